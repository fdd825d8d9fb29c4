package room

import (
	"time"

	"vole/tools/player"
	"vole/tools/player/room/wire"
)

const (
	beatInterval = 100 * time.Millisecond
	// A direct path that is silent for so long counts as broken, until it is heard again.
	pathSilence = 3 * beatInterval
	// More datagrams than this between two beats are dropped.
	maxDatagrams = 100
)

// The bits of a datagram's first byte.
const (
	hearsYou  = 1 << iota // the sender has lately had a datagram from the receiver
	hasPacket             // the rest is a packet
)

// direct is the direct path to a peer. WebRTC takes seconds to notice that a path
// has broken, so each end sends something at every beat, and says if it hears the other.
type direct struct {
	path      Path // nil until it is made
	signalled bool // the peer has sent its offer or answer
	closed    bool

	heard     time.Time
	isHeard   bool // as the peer's latest datagram said
	sent      bool // since the last beat
	datagrams int  // that have arrived since the last beat
}

func (d *direct) hears() bool { return time.Since(d.heard) < pathSilence }

// send sends a packet if the path works both ways, and reports whether it does.
func (d *direct) send(packet []byte) bool {
	if d.path == nil || !d.isHeard || !d.hears() {
		return false
	}
	d.path.Send(append([]byte{hearsYou | hasPacket}, packet...))
	d.sent = true
	return true
}

func (d *direct) beat() {
	if d.path != nil && !d.sent {
		var flags byte
		if d.hears() {
			flags = hearsYou
		}
		d.path.Send([]byte{flags})
	}
	d.sent, d.datagrams = false, 0
}

func (d *direct) close() {
	if d.path != nil {
		go d.path.Close() // which may wait for a call of receive, and that for the mutex
	}
	d.path, d.closed = nil, true
}

// fromPath takes in a datagram.
func (r *room) fromPath(p *peer, datagram []byte) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	d := &p.direct
	d.datagrams++
	switch {
	case d.closed || p.leaving || d.datagrams > maxDatagrams:
	case len(datagram) == 0 || len(datagram) > 1+player.MaxPacket:
		d.close()
	default:
		d.heard, d.isHeard = time.Now(), datagram[0]&hearsYou != 0
		if datagram[0]&hasPacket != 0 {
			r.reportPacket(p, datagram[1:])
		}
	}
}

// openPath makes the path to a peer, and sends the answer to its offer or, for "", an
// offer. If any step fails, packets simply stay with the server.
func (r *room) openPath(p *peer, offer string) {
	if !p.address.IsValid() {
		return
	}
	path, err := r.socket.NewPath(p.address, r.stun, func(datagram []byte) { r.fromPath(p, datagram) })
	if err != nil {
		return
	}
	description, err := path.Describe(offer)
	signal := signalOf(description)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	p.direct.path = path
	if err != nil || p.direct.closed || len(signal) > wire.MaxData {
		p.direct.close()
		return
	}
	r.outbox.Add(wire.Frame{Kind: wire.Signal, Peer: int(p.number), Data: []byte(signal)})
}

// signalled takes in a peer's offer or answer, under the mutex, and reports whether it is the first.
func (r *room) signalled(p *peer, signal string) bool {
	if p.direct.signalled {
		return false
	}
	p.direct.signalled = true
	description, ok := descriptionOf(signal, p.address, r.hosting)
	switch {
	case !ok:
	case r.hosting:
		go r.openPath(p, description)
	case p.direct.path != nil:
		go func(path Path) { _ = path.Accept(description) }(p.direct.path)
	}
	return true
}
