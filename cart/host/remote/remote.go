// Package remote joins a cart in one process to whatever plays it in another.
//
// It is how vole debug works: the debugger holds a process that has only the
// cart and the chips in it, and so needs no C compiler or library, while the
// vole command shows the window. It also works the other way round, where the
// vole command holds the sandbox for a cart's go test.
package remote

import (
	"bytes"
	"encoding/gob"
	"errors"
	"io"
	"net"
	"os"

	"vole/audio"
	"vole/cart"
	"vole/cart/host/console"
	"vole/cart/host/linked"
	"vole/cart/host/state"
	"vole/machine"
)

// ErrGone is the error of a console whose process has ended.
var ErrGone = errors.New("the cart's process has ended")

// A client sends a machine.Setup and then requests, and gets a reply to each.
type request struct {
	Input machine.Input // of a tick to run
	// Export asks for the game's state in place of a tick.
	Export  bool
	Purpose state.Purpose
}

type reply struct {
	Pages   map[int][]byte // that changed, by address; empty for zeros
	Sound   audio.Block
	Times   console.Times
	Printed []byte
	State   []byte
	Fault   *console.Fault
	Error   string // that is no fault
}

// Serve listens at a socket file, and serves a linked-in cart as [ServeOn] does.
func Serve(start cart.New, socket string) error {
	os.Remove(socket) // a killed process leaves it behind
	listener, err := net.Listen("unix", socket)
	if err != nil {
		return err
	}
	return ServeOn(listener, func(setup machine.Setup, _ io.Writer) (console.Console, error) {
		return linked.NewAlone(start, setup)
	})
}

// ServeOn listens until its first connection closes, and runs a cart for each later one.
func ServeOn(listener net.Listener, boot console.Boot) error {
	defer listener.Close()
	first, err := listener.Accept()
	if err != nil {
		return err
	}
	go func() {
		for connection, err := listener.Accept(); err == nil; connection, err = listener.Accept() {
			go serve(boot, connection)
		}
	}()
	_, err = io.Copy(io.Discard, first)
	return err
}

func serve(boot console.Boot, connection net.Conn) {
	defer connection.Close()
	requests, replies := gob.NewDecoder(connection), gob.NewEncoder(connection)
	var setup machine.Setup
	if requests.Decode(&setup) != nil {
		return
	}
	var printed bytes.Buffer
	send := func(r reply, err error) bool {
		r.Printed = printed.Next(printed.Len())
		if !errors.As(err, &r.Fault) && err != nil {
			r.Error = err.Error()
		}
		return replies.Encode(&r) == nil
	}
	c, err := boot(setup, &printed)
	if err != nil {
		send(reply{}, err)
		return
	}
	defer c.Close()
	var sent *console.Snapshot
	for exported := []byte(nil); ; {
		r := reply{Pages: map[int][]byte{}, Sound: *c.Sound(), Times: c.Times(), State: exported}
		now := console.Capture(c.Hardware().Bytes(), sent)
		now.Changes(sent, func(address int, page *[console.PageSize]byte) {
			r.Pages[address] = nil
			if page != nil {
				r.Pages[address] = page[:]
			}
		})
		sent = now
		var asked request
		if !send(r, err) || requests.Decode(&asked) != nil {
			return
		}
		if asked.Export {
			exported, err = c.(console.Inspected).Export(asked.Purpose)
		} else {
			exported, err = nil, c.Tick(asked.Input)
		}
	}
}

// client is a console whose cart is in another process. It has no snapshots.
type client struct {
	connection net.Conn
	requests   *gob.Encoder
	replies    *gob.Decoder
	output     io.Writer
	hardware   machine.Hardware
	last       reply
}

// Exporter is what a console from [Boot] can do of [console.Inspected].
type Exporter interface {
	Export(state.Purpose) ([]byte, error)
}

// Boot returns the function that starts the cart which is served at a socket file.
func Boot(socket string) console.Boot {
	return func(setup machine.Setup, output io.Writer) (console.Console, error) {
		connection, err := net.Dial("unix", socket)
		if err != nil {
			return nil, ErrGone
		}
		c := &client{connection: connection, requests: gob.NewEncoder(connection), replies: gob.NewDecoder(connection), output: output}
		if err := c.receive(c.requests.Encode(setup)); err != nil {
			c.Close()
			return nil, err
		}
		return c, nil
	}
}

func (c *client) receive(sendError error) error {
	c.last = reply{}
	if sendError != nil || c.replies.Decode(&c.last) != nil {
		return ErrGone
	}
	for address, data := range c.last.Pages {
		page := c.hardware.Bytes()[address:][:console.PageSize]
		clear(page[copy(page, data):])
	}
	if c.output != nil && len(c.last.Printed) > 0 {
		_, _ = c.output.Write(c.last.Printed) // an output that fails is no fault of the cart's
	}
	switch {
	case c.last.Fault != nil:
		return c.last.Fault
	case c.last.Error != "":
		return errors.New(c.last.Error)
	}
	return nil
}

func (c *client) Tick(in machine.Input) error {
	return c.receive(c.requests.Encode(&request{Input: in}))
}

func (c *client) Export(purpose state.Purpose) ([]byte, error) {
	err := c.receive(c.requests.Encode(&request{Export: true, Purpose: purpose}))
	return c.last.State, err
}

func (c *client) Hardware() *machine.Hardware { return &c.hardware }

func (c *client) Sound() *audio.Block { return &c.last.Sound }

func (c *client) Times() console.Times { return c.last.Times }

func (c *client) SetOutput(output io.Writer) { c.output = output }

func (c *client) Snapshot(*console.Snapshot) *console.Snapshot { return nil }

func (c *client) Restore(*console.Snapshot) error { return errors.ErrUnsupported }

func (c *client) ReadSnapshot([]byte) (*console.Snapshot, error) { return nil, errors.ErrUnsupported }

func (c *client) Close() { c.connection.Close() }
