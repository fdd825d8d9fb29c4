package browser

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"syscall/js"

	"vole/tools/player"
	"vole/tools/player/room"
	"vole/tools/player/room/wire"
)

// backlog is how many messages may wait for the room. A browser can't slow their
// sender, so more than this ends the connection.
const backlog = 1024

// Network returns the page's network, or nil if the page names no server. In the
// page that a server gives its guests, link is the game to join.
func Network(script js.Value) (network player.Network, link string) {
	server, err := room.ParseServer(script.Get("server").String())
	if err != nil {
		return nil, ""
	}
	dial := func(ctx context.Context, address string) (room.Socket, error) {
		if address != server.Socket() {
			return nil, errors.New("this page plays only through " + string(server) + "; open the link in a tab of its own")
		}
		return open(ctx, script, address)
	}
	return room.Network{Dial: dial, Server: string(server)}, script.Get("link").String()
}

type socket struct {
	script, object js.Value
	messages       chan []byte
	ended          chan struct{}
	end            func()
}

// open connects. The script calls back with true when it is open, with each message, and last with false.
func open(ctx context.Context, script js.Value, address string) (room.Socket, error) {
	s := &socket{script: script, messages: make(chan []byte, backlog), ended: make(chan struct{})}
	opened := make(chan struct{})
	var listener js.Func
	s.end = sync.OnceFunc(func() {
		s.object.Call("close")
		listener.Release()
		close(s.ended)
	})
	listener = callback(func(value js.Value) {
		switch {
		case !value.Truthy():
			s.end()
		case value.Type() == js.TypeBoolean:
			close(opened)
		case value.Length() > wire.MaxBatch || len(s.messages) == backlog:
			s.end()
		default:
			s.messages <- BytesFrom(value)
		}
	})
	s.object = script.Call("openSocket", address, listener)
	select {
	case <-opened:
		return s, nil
	case <-s.ended:
	case <-ctx.Done():
		s.end()
	}
	return nil, errors.New("it doesn't answer, or the browser forbids the connection")
}

func (s *socket) Read() ([]byte, error) {
	select {
	case message := <-s.messages:
		return message, nil
	case <-s.ended:
	}
	if len(s.messages) > 0 {
		return <-s.messages, nil
	}
	return nil, errors.New("the socket is closed")
}

func (s *socket) Write(message []byte) error {
	s.object.Call("send", BytesTo(message))
	return nil
}

func (s *socket) Close() { s.end() }

type path struct {
	object   js.Value
	listener js.Func
}

var errNoPath = errors.New("the browser refuses a direct path")

func (s *socket) NewPath(_ netip.Addr, stun string, receive func([]byte)) (room.Path, error) {
	listener := callback(func(datagram js.Value) { receive(BytesFrom(datagram)) })
	object := s.script.Call("openPath", stun, listener)
	if object.IsNull() {
		listener.Release()
		return nil, errNoPath
	}
	return path{object, listener}, nil
}

func (p path) Describe(offer string) (string, error) {
	result := make(chan string, 1)
	done := callback(func(description js.Value) { result <- description.String() })
	defer done.Release()
	p.object.Call("describe", offer).Call("then", done)
	if description := <-result; description != "" {
		return description, nil
	}
	return "", errNoPath
}

func (p path) Accept(answer string) error {
	p.object.Call("accept", answer)
	return nil
}

func (p path) Send(datagram []byte) { p.object.Call("send", BytesTo(datagram)) }

func (p path) Close() {
	p.object.Call("close")
	p.listener.Release()
}

func callback(do func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		do(arguments[0])
		return nil
	})
}

// BytesFrom returns a copy of a Uint8Array.
func BytesFrom(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// BytesTo returns a copy of data as a Uint8Array.
func BytesTo(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
