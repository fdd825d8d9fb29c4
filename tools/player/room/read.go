package room

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"math"
	"net/netip"
	"strconv"
	"time"

	"vole/tools/player"
	"vole/tools/player/room/wire"
)

const (
	// maxPeers is more than a server lets into a game.
	maxPeers = 32
	// maxUnsent is more than their windows hold. It stops a server that asks for answers and doesn't read them.
	maxUnsent = (maxPeers + 1) * wire.MaxWindow
)

var (
	errLost        = errors.New("the connection to the game was lost")
	errHostAtFault = errors.New("the host sent something that this Vole doesn't understand")
)

// read takes in what the server sends, and winds the room up when that ends.
func (r *room) read() {
	var err error
	for err == nil {
		err = r.readBatch()
	}
	r.mutex.Lock()
	for _, p := range r.peers {
		p.direct.close()
	}
	clear(r.peers)
	r.mutex.Unlock()
	if r.inside {
		r.report(player.RoomEvent{Kind: player.RoomFailed, Err: err})
	} else {
		r.entered <- err
	}
	r.Close()
	close(r.events)
}

func (r *room) readBatch() error {
	batch, err := r.socket.Read()
	if err != nil || r.outbox.Size() > maxUnsent {
		return errLost
	}
	r.mutex.Lock()
	r.silent = 0
	r.mutex.Unlock()
	for len(batch) > 0 && err == nil {
		var frame wire.Frame
		frame, batch, err = wire.Next(batch)
		if err == nil {
			err = r.handle(frame)
		}
	}
	return err
}

// report waits until there is room for an event. Only the reader calls it, and not under the mutex.
func (r *room) report(event player.RoomEvent) {
	select {
	case <-r.closed:
		return
	default:
	}
	select {
	case r.events <- event:
	case <-r.closed:
	}
}

// reportPacket is called under the mutex, so that no packet follows its peer's leaving.
func (r *room) reportPacket(from *peer, data []byte) {
	if len(r.events) < eventBuffer/2 {
		select {
		case r.events <- player.RoomEvent{Kind: player.PacketArrived, Peer: from.number, Data: bytes.Clone(data)}:
		default:
		}
	}
}

func (r *room) handle(frame wire.Frame) error {
	number := player.Peer(frame.Peer)
	switch {
	case frame.Kind == wire.Ping:
		r.outbox.Add(wire.Frame{Kind: wire.Ping})
	case frame.Kind == wire.Goodbye && len(frame.Data) == 1:
		return wire.Reason(frame.Data[0])
	case frame.Kind == wire.Welcome && r.link == "":
		return r.welcome(frame.Data)
	case r.link == "" || r.hosting == (number == player.HostPeer):
		return wire.ErrMalformed
	case frame.Kind == wire.Joined:
		return r.joined(number, string(frame.Data))
	case frame.Kind == wire.Left && r.hosting:
		r.left(number)
	case frame.Kind >= wire.Packet:
		message, err := r.fromPeer(number, frame)
		if message != nil {
			r.report(player.RoomEvent{Kind: player.MessageArrived, Peer: number, Data: message})
		}
		return err
	default:
		return wire.ErrMalformed
	}
	return nil
}

func (r *room) welcome(data []byte) error {
	if len(data) < 2+wire.SecretSize {
		return wire.ErrMalformed
	}
	port, secret, modules := binary.BigEndian.Uint16(data), string(data[2:2+wire.SecretSize]), data[2+wire.SecretSize:]
	if !isSecret(secret) {
		return wire.ErrMalformed
	}
	r.link = r.server.Link(secret)
	if port != 0 {
		r.stun = "stun:" + r.server.host() + ":" + strconv.Itoa(int(port))
	}
	if side := int(math.Sqrt(float64(len(modules)))); side > 0 {
		r.code = &image.Gray{Pix: bytes.Clone(modules), Stride: side, Rect: image.Rect(0, 0, side, side)}
	}
	if r.hosting {
		r.inside = true
		r.entered <- nil
	}
	return nil
}

func (r *room) joined(number player.Peer, address string) error {
	p := &peer{number: number}
	if parsed, err := netip.ParseAddr(address); err == nil && r.server.mayIntroduce(parsed) {
		p.address = parsed
	}
	r.mutex.Lock()
	fits := r.peers[number] == nil && len(r.peers) < maxPeers
	if fits {
		r.peers[number] = p
	}
	r.mutex.Unlock()
	switch {
	case !fits:
		return wire.ErrMalformed
	case r.hosting:
		r.report(player.RoomEvent{Kind: player.PeerJoined, Peer: number})
	default:
		r.inside = true
		r.entered <- nil
		go r.openPath(p, "")
	}
	return nil
}

func (r *room) left(number player.Peer) {
	r.mutex.Lock()
	p := r.peers[number]
	if p != nil {
		p.direct.close()
		delete(r.peers, number)
	}
	r.mutex.Unlock()
	if p != nil {
		r.report(player.RoomEvent{Kind: player.PeerLeft, Peer: number})
	}
}

// fromPeer takes in a relayed frame, and returns the message that it completes, if any.
// A guest who breaks the protocol is removed, and a host who does ends the room.
func (r *room) fromPeer(number player.Peer, frame wire.Frame) (message []byte, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	p := r.peers[number]
	if p == nil || p.leaving && frame.Kind != wire.Receipt {
		return nil, nil
	}
	var ok bool
	switch frame.Kind {
	case wire.Packet:
		ok = len(frame.Data) <= player.MaxPacket
		if ok {
			r.reportPacket(p, frame.Data)
		}
	case wire.Receipt:
		ok = p.stream.acknowledge(time.Now())
		r.flush(p)
	case wire.Signal:
		ok = r.signalled(p, string(frame.Data))
	default:
		message, ok = p.stream.receive(frame, maxMessage(!r.hosting))
		r.outbox.Add(wire.Frame{Kind: wire.Receipt, Peer: frame.Peer})
	}
	if !ok && !r.hosting {
		return nil, errHostAtFault
	}
	if !ok && !p.leaving {
		r.remove(p)
	}
	return message, nil
}
