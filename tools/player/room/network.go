package room

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"

	"vole/tools/player"
	"vole/tools/player/room/wire"
)

// Network is a [player.Network] over a shell's sockets.
type Network struct {
	// Dial opens a WebSocket. The context bounds only the call.
	Dial func(ctx context.Context, address string) (Socket, error)
	// Server is where Host goes when it is given no other.
	Server string
}

// Socket is a WebSocket for binary messages. One goroutine reads and another writes.
type Socket interface {
	// Read waits for a message, which is the caller's to keep.
	Read() ([]byte, error)
	// Write doesn't keep the message.
	Write(message []byte) error
	// Close ends a Read or a Write that waits. It may be called twice.
	Close()
	// NewPath makes a direct path to a peer, which isn't open yet. It may ask the STUN server at
	// the URI stun, if that isn't "", and calls receive with each datagram.
	NewPath(peer netip.Addr, stun string, receive func([]byte)) (Path, error)
}

// Path is a WebRTC connection with one data channel, which is unordered, never
// resends, and was negotiated beforehand as number 0. Descriptions are SDP.
type Path interface {
	// Describe returns the answer to an offer or, for "", an offer. It waits for
	// its candidates, but no longer than a second.
	Describe(offer string) (string, error)
	// Accept takes the answer to this path's offer.
	Accept(answer string) error
	// Send drops the datagram rather than wait.
	Send(datagram []byte)
	Close()
}

// Host opens a room on a server.
func (n Network) Host(ctx context.Context, address string) (player.Room, error) {
	server, err := ParseServer(cmp.Or(address, n.Server))
	if err != nil {
		return nil, err
	}
	return n.enter(ctx, server, wire.Open, string(server))
}

// Join enters the room that a link names.
func (n Network) Join(ctx context.Context, link string) (player.Room, error) {
	server, secret, err := ParseLink(link)
	if err != nil {
		return nil, err
	}
	return n.enter(ctx, server, wire.Join, secret)
}

func (n Network) enter(ctx context.Context, server Server, greeting wire.Kind, text string) (player.Room, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, wire.Silence, errors.New("it doesn't answer"))
	defer cancel()
	socket, err := n.Dial(ctx, server.Socket())
	if err != nil {
		return nil, fmt.Errorf("can't reach %s: %w", server, cmp.Or(context.Cause(ctx), err))
	}
	r := start(socket, server, greeting == wire.Open)
	r.outbox.Add(wire.Frame{Kind: greeting, Data: append([]byte{wire.Version}, text...)})
	select {
	case err = <-r.entered:
	case <-ctx.Done():
		err = fmt.Errorf("can't reach %s: %w", server, context.Cause(ctx))
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}
