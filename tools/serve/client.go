package serve

import (
	"bytes"
	"context"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"vole/tools/player/room/wire"
)

// lastWords is how long a client who is sent away has to read what is left for it.
const lastWords = 5 * time.Second

// client is the host or a guest of a game, or a connection that hasn't yet said which.
type client struct {
	connection *limitedConnection
	address    netip.Addr
	outbox     *wire.Outbox
	unanswered atomic.Int32 // pings
	dismissed  atomic.Bool

	// The client's own reader sets these, once.
	game   *game
	number int // 0 for the host
}

// attend serves a WebSocket until it ends.
func (s *Server) attend(socket *websocket.Conn, connection *limitedConnection, address netip.Addr) {
	c := &client{connection: connection, address: address, outbox: wire.NewOutbox(&s.queued)}
	s.mutex.Lock()
	s.clients[c] = true
	s.mutex.Unlock()

	// Closing the connection ends both goroutines, so neither needs a context, which would cost time at each message.
	ctx := context.Background()
	socket.SetReadLimit(wire.MaxBatch)
	go func() {
		c.outbox.Drain(func(batch []byte) error { return socket.Write(ctx, websocket.MessageBinary, batch) })
		socket.Close(websocket.StatusNormalClosure, "")
	}()
	var batch bytes.Buffer
	for {
		_, message, err := socket.Reader(ctx)
		if err == nil {
			batch.Reset()
			_, err = batch.ReadFrom(message)
		}
		if err != nil {
			break
		}
		s.receive(c, batch.Bytes())
	}
	s.leave(c)
	c.outbox.Close()
	connection.Close()
	s.mutex.Lock()
	delete(s.clients, c)
	s.mutex.Unlock()
}

// receive acts on a batch from a client.
func (s *Server) receive(c *client, batch []byte) {
	if c.game != nil {
		c.unanswered.Store(0)
	}
	for first := true; len(batch) > 0 && !c.dismissed.Load(); first = false {
		if !first { // which was charged as it was read
			c.connection.charge(frameCost)
		}
		frame, rest, err := wire.Next(batch)
		batch = rest
		switch {
		case err != nil:
			c.dismiss(wire.BrokeRules)
		case frame.Kind == wire.Ping:
		case c.game == nil:
			s.greet(c, frame)
		case !c.game.receive(c, frame):
			c.dismiss(wire.BrokeRules)
		}
	}
	if c.dismissed.Load() {
		s.leave(c)
	}
}

// dismiss hangs up after the frames that wait, and says why.
func (c *client) dismiss(reason wire.Reason) {
	if !c.dismissed.Swap(true) {
		c.outbox.Add(wire.Frame{Kind: wire.Goodbye, Data: []byte{byte(reason)}})
		c.outbox.Close()
		time.AfterFunc(lastWords, func() { c.connection.Close() })
	}
}
