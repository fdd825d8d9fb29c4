package room

import (
	"image"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"vole/tools/player"
	"vole/tools/player/room/wire"
)

const (
	// Packets may fill half of the events' buffer, which leaves room for the others.
	eventBuffer = 1024
	// A guest who is removed has this many beats to take what is on its way.
	farewellBeats = int(5 * time.Second / beatInterval)
)

// room is a [player.Room]. One goroutine reads its socket, one writes it, and one keeps time.
type room struct {
	socket  Socket
	server  Server
	hosting bool
	outbox  *wire.Outbox
	events  chan player.RoomEvent
	entered chan error    // gets one value: whether Host or Join has succeeded
	closed  chan struct{} // by Close, or when the room has failed
	close   func()

	// The reader sets these before the room is entered.
	inside     bool
	link, stun string
	code       *image.Gray

	mutex  sync.Mutex
	peers  map[player.Peer]*peer
	silent int // beats since the server was heard
}

// peer is another computer. The room's mutex guards it.
type peer struct {
	number  player.Peer
	address netip.Addr // invalid if no direct path may be tried
	stream  stream
	direct  direct
	// leaving is set by Remove, and farewell counts the beats that the guest has left.
	leaving  bool
	farewell int
}

func start(socket Socket, server Server, hosting bool) *room {
	r := &room{
		socket: socket, server: server, hosting: hosting, outbox: wire.NewOutbox(new(atomic.Int64)),
		events: make(chan player.RoomEvent, eventBuffer), entered: make(chan error, 1), closed: make(chan struct{}),
		peers: map[player.Peer]*peer{},
	}
	r.close = sync.OnceFunc(func() {
		close(r.closed)
		r.outbox.Close()
		time.AfterFunc(time.Second, socket.Close) // in case the last frames can't be written
	})
	go func() {
		r.outbox.Drain(socket.Write)
		// After a failed write, the reader may still find the server's reason.
		<-r.closed
		socket.Close()
	}()
	go r.read()
	go r.keepTime()
	return r
}

func (r *room) Link() string                    { return r.link }
func (r *room) Code() *image.Gray               { return r.code }
func (r *room) Events() <-chan player.RoomEvent { return r.events }
func (r *room) Close()                          { r.close() }

func (r *room) Send(to player.Peer, data []byte) {
	r.with(to, func(p *peer) {
		if len(data) <= player.MaxPacket && !p.direct.send(data) {
			r.outbox.Add(wire.Frame{Kind: wire.Packet, Peer: int(to), Data: data})
		}
	})
}

func (r *room) SendReliable(to player.Peer, data []byte) {
	r.with(to, func(p *peer) {
		if len(data) <= maxMessage(r.hosting) {
			p.stream.queue = append(p.stream.queue, data)
			r.flush(p)
		}
	})
}

func maxMessage(fromHost bool) int {
	if fromHost {
		return player.MaxHostMessage
	}
	return player.MaxGuestMessage
}

func (r *room) Remove(guest player.Peer) {
	if r.hosting {
		r.with(guest, r.remove)
	}
}

func (r *room) Lock(locked bool) {
	frame := wire.Frame{Kind: wire.Lock, Data: []byte{0}}
	if locked {
		frame.Data[0] = 1
	}
	if r.hosting {
		r.outbox.Add(frame)
	}
}

// with calls do, under the mutex, if the peer is here to stay.
func (r *room) with(number player.Peer, do func(*peer)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if p := r.peers[number]; p != nil && !p.leaving {
		do(p)
	}
}

func (r *room) remove(p *peer) {
	p.leaving, p.farewell = true, farewellBeats
	r.flush(p)
}

// flush sends the parts that the peer has room for, and after the last of them a removal that waits.
func (r *room) flush(p *peer) {
	now := time.Now()
	for frame, ok := p.stream.next(now); ok; frame, ok = p.stream.next(now) {
		frame.Peer = int(p.number)
		r.outbox.Add(frame)
	}
	if p.farewell > 0 && len(p.stream.queue) == 0 {
		p.farewell = 0
		r.outbox.Add(wire.Frame{Kind: wire.Remove, Peer: int(p.number)})
	}
}

// keepTime counts beats, and not the clock, so that a computer that was busy or asleep blames nobody for its silence.
func (r *room) keepTime() {
	ticker := time.NewTicker(beatInterval)
	defer ticker.Stop()
	for {
		select {
		case <-r.closed:
			return
		case <-ticker.C:
		}
		if r.beat() > int(wire.Silence/beatInterval) {
			r.socket.Close()
			return
		}
	}
}

func (r *room) beat() (silent int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, p := range r.peers {
		p.direct.beat()
		if p.farewell == 1 {
			p.stream.queue = nil
			r.flush(p)
		}
		p.farewell = max(p.farewell-1, 0)
	}
	r.silent++
	return r.silent
}
