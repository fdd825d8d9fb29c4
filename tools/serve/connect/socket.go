package connect

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/url"

	"github.com/coder/websocket"

	"vole/tools/player/room"
	"vole/tools/player/room/wire"
)

// httpClient follows no redirect, since that would lead to a host that the user didn't name.
var httpClient = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

type socket struct {
	socket     *websocket.Conn
	connection net.Conn
}

// Dial opens a WebSocket to a meeting server.
func Dial(ctx context.Context, address string) (room.Socket, error) {
	s := new(socket)
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) { s.connection = got.Conn }})
	opened, response, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: httpClient}) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, explain(response, err)
	}
	opened.SetReadLimit(wire.MaxBatch)
	s.socket = opened
	return s, nil
}

// explain returns the cause of a failed Dial, without the layers that it came through.
func explain(response *http.Response, err error) error {
	switch {
	case response == nil:
	case response.StatusCode == http.StatusTooManyRequests:
		return errors.New("it has too many connections from your address")
	case response.StatusCode/100 == 3:
		return errors.New("it redirects to another address, which Vole doesn't follow; should this one start with https?")
	default:
		return fmt.Errorf("it isn't a Vole server, or its proxy doesn't pass WebSockets on (HTTP status %d)", response.StatusCode)
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}

func (s *socket) Read() ([]byte, error) {
	_, message, err := s.socket.Read(context.Background())
	return message, err
}

func (s *socket) Write(message []byte) error {
	return s.socket.Write(context.Background(), websocket.MessageBinary, message)
}

func (s *socket) Close() { _ = s.socket.CloseNow() }
