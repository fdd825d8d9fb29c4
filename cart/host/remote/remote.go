// Package remote joins a linked-in cart in one process to a player in another.
//
// It is how vole debug works: the debugger holds a process that has only the
// cart and the chips in it, and so needs no C compiler or library, while the
// vole command shows the window.
package remote

import (
	"encoding/gob"
	"errors"
	"io"
	"net"
	"os"

	"vole/audio"
	"vole/cart"
	"vole/cart/host/console"
	"vole/cart/host/linked"
	"vole/machine"
)

// ErrGone is the error of a console whose process has ended.
var ErrGone = errors.New("the cart's process has ended")

// A client sends a machine.Setup and then a machine.Input for each tick, and gets a reply to each.
type reply struct {
	Pages map[int][]byte // that changed, by address; empty for zeros
	Sound audio.Block
	Times console.Times
	Fault *console.Fault
}

// Serve listens at a socket file until its first connection closes, and runs a
// cart for each later one.
func Serve(start cart.New, socket string) error {
	os.Remove(socket) // a killed process leaves it behind
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return err
	}
	defer listener.Close()
	first, err := listener.Accept()
	if err != nil {
		return err
	}
	go func() {
		for connection, err := listener.Accept(); err == nil; connection, err = listener.Accept() {
			go serve(start, connection)
		}
	}()
	_, err = io.Copy(io.Discard, first)
	return err
}

func serve(start cart.New, connection net.Conn) {
	defer connection.Close()
	requests, replies := gob.NewDecoder(connection), gob.NewEncoder(connection)
	var setup machine.Setup
	if requests.Decode(&setup) != nil {
		return
	}
	c, err := linked.NewAlone(start, setup)
	for sent := (*console.Snapshot)(nil); ; {
		r := reply{Pages: map[int][]byte{}, Sound: *c.Sound(), Times: c.Times()}
		r.Fault, _ = errors.AsType[*console.Fault](err)
		now := console.Capture(c.Hardware().Bytes(), sent)
		now.Changes(sent, func(address int, page *[console.PageSize]byte) {
			if r.Pages[address] = nil; page != nil {
				r.Pages[address] = page[:]
			}
		})
		var in machine.Input
		if sent = now; replies.Encode(&r) != nil || requests.Decode(&in) != nil {
			return
		}
		err = c.Tick(in)
	}
}

// client is a console whose cart is in another process. It has no snapshots.
type client struct {
	connection net.Conn
	requests   *gob.Encoder
	replies    *gob.Decoder
	hardware   machine.Hardware
	last       reply
}

// Boot returns the function that starts the cart which is served at a socket file.
func Boot(socket string) console.Boot {
	return func(setup machine.Setup, _ io.Writer) (console.Console, error) {
		connection, err := net.Dial("unix", socket)
		if err != nil {
			return nil, ErrGone
		}
		c := &client{connection: connection, requests: gob.NewEncoder(connection), replies: gob.NewDecoder(connection)}
		if err := c.receive(c.requests.Encode(setup)); err != nil {
			c.Close()
			return nil, err
		}
		return c, nil
	}
}

func (c *client) receive(sendError error) error {
	if c.last = (reply{}); sendError != nil || c.replies.Decode(&c.last) != nil {
		return ErrGone
	}
	for address, data := range c.last.Pages {
		page := c.hardware.Bytes()[address:][:console.PageSize]
		clear(page[copy(page, data):])
	}
	if c.last.Fault != nil {
		return c.last.Fault
	}
	return nil
}

func (c *client) Tick(in machine.Input) error { return c.receive(c.requests.Encode(&in)) }

func (c *client) Hardware() *machine.Hardware { return &c.hardware }

func (c *client) Sound() *audio.Block { return &c.last.Sound }

func (c *client) Times() console.Times { return c.last.Times }

func (c *client) SetOutput(io.Writer) {}

func (c *client) Snapshot(*console.Snapshot) *console.Snapshot { return nil }

func (c *client) Restore(*console.Snapshot) error { return errors.ErrUnsupported }

func (c *client) ReadSnapshot([]byte) (*console.Snapshot, error) { return nil, errors.ErrUnsupported }

func (c *client) Close() { c.connection.Close() }
