package serve

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/pion/stun/v4"
	"golang.org/x/time/rate"

	"vole/tools/player/room/wire"
)

const patience = 90 * time.Second

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, options Options) *Server {
	t.Parallel()
	options.Listen = "127.0.0.1:0"
	s, err := Start(options)
	check(t, err)
	t.Cleanup(s.Close)
	return s
}

// caller speaks the protocol frame by frame.
type caller struct {
	t      *testing.T
	socket *websocket.Conn
	unread []byte
}

func call(t *testing.T, s *Server, forwardedFor ...string) (*caller, error) {
	options := &websocket.DialOptions{HTTPHeader: http.Header{"X-Forwarded-For": forwardedFor}}
	socket, _, err := websocket.Dial(t.Context(), "ws://"+s.Address().String()+"/socket", options) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(wire.MaxBatch)
	t.Cleanup(func() { _ = socket.CloseNow() })
	return &caller{t: t, socket: socket}, nil
}

func greeting(kind wire.Kind, text string) wire.Frame {
	return wire.Frame{Kind: kind, Data: append([]byte{wire.Version}, text...)}
}

var opening = greeting(wire.Open, "http://127.0.0.1/")

func greet(t *testing.T, s *Server, frame wire.Frame, forwardedFor ...string) *caller {
	t.Helper()
	c, err := call(t, s, forwardedFor...)
	check(t, err)
	c.send(frame)
	return c
}

func openGame(t *testing.T, s *Server, forwardedFor ...string) (host *caller, secret string) {
	t.Helper()
	host = greet(t, s, opening, forwardedFor...)
	return host, string(host.expect(wire.Welcome).Data[2:][:wire.SecretSize])
}

func (c *caller) admit(s *Server, secret string) (guest *caller) {
	c.t.Helper()
	guest = greet(c.t, s, greeting(wire.Join, secret))
	guest.expect(wire.Welcome)
	guest.expect(wire.Joined)
	c.expect(wire.Joined)
	return guest
}

func (c *caller) send(frame wire.Frame) {
	c.t.Helper()
	check(c.t, c.socket.Write(c.t.Context(), websocket.MessageBinary, frame.Append(nil)))
}

// expect returns the next frame but for pings, which must be of a kind.
func (c *caller) expect(kind wire.Kind) (frame wire.Frame) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), patience)
	defer cancel()
	var err error
	for frame.Kind = wire.Ping; frame.Kind == wire.Ping; {
		if len(c.unread) == 0 {
			_, c.unread, err = c.socket.Read(ctx)
			check(c.t, err)
		}
		frame, c.unread, err = wire.Next(c.unread)
		check(c.t, err)
	}
	if frame.Kind != kind {
		c.t.Fatalf("got %v, want a frame of kind %d", frame, kind)
	}
	return frame
}

func (c *caller) expectGoodbye(want wire.Reason) {
	c.t.Helper()
	if got := wire.Reason(c.expect(wire.Goodbye).Data[0]); got != want {
		c.t.Errorf("the server says %q, want %q", got, want)
	}
}

func TestFramesStayInTheirGame(t *testing.T) {
	s := start(t, Options{})
	host, secret := openGame(t, s)
	first, second := host.admit(s, secret), host.admit(s, secret)
	otherHost, otherSecret := openGame(t, s)
	stranger := otherHost.admit(s, otherSecret)

	otherHost.send(wire.Frame{Kind: wire.Packet, Peer: 2, Data: []byte("to a guest of another game")})
	otherHost.send(wire.Frame{Kind: wire.Remove, Peer: 2})
	otherHost.send(wire.Frame{Kind: wire.Packet, Peer: 1})
	stranger.expect(wire.Packet)
	first.send(wire.Frame{Kind: wire.Packet, Peer: 2, Data: []byte("as another guest, or to it")})
	if from := host.expect(wire.Packet).Peer; from != 1 {
		t.Errorf("the first guest passes for number %d", from)
	}
	first.send(wire.Frame{Kind: wire.Remove, Peer: 2})
	first.expectGoodbye(wire.BrokeRules)
	if left := host.expect(wire.Left).Peer; left != 1 {
		t.Errorf("guest %d has left", left)
	}
	host.send(wire.Frame{Kind: wire.LastPart, Peer: 2})
	second.expect(wire.LastPart) // and nothing before it
}

func TestLimitsOnGamesAndGuests(t *testing.T) {
	s := start(t, Options{Limits: Limits{Games: 2, GamesPerAddress: 1}, Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}})
	host, secret := openGame(t, s, "2001:db8::1")
	greet(t, s, opening, "2001:db8::2").expectGoodbye(wire.TooManyGames)
	greet(t, s, opening, "192.0.2.9, 2001:db8::1").expectGoodbye(wire.TooManyGames)
	openGame(t, s, "192.0.2.1")
	greet(t, s, opening, "192.0.2.2").expectGoodbye(wire.ServerFull)
	greet(t, s, wire.Frame{Kind: wire.Join, Data: []byte{wire.Version + 1}}).expectGoodbye(wire.OtherVersion)

	var guest *caller
	for range maxGuests {
		guest = host.admit(s, secret)
	}
	greet(t, s, greeting(wire.Join, secret)).expectGoodbye(wire.GameFull)
	check(t, host.socket.CloseNow())
	guest.expectGoodbye(wire.HostLeft)
	greet(t, s, greeting(wire.Join, secret)).expectGoodbye(wire.NoSuchGame)
	openGame(t, s, "2001:db8::1") // in the place that it has given up
}

func TestForwardedAddressesCountOnlyFromAProxy(t *testing.T) {
	s := start(t, Options{Limits: Limits{ConnectionsPerAddress: 2}})
	host, secret := openGame(t, s, "192.0.2.1")
	greet(t, s, greeting(wire.Join, secret), "192.0.2.2")
	if address := string(host.expect(wire.Joined).Data); address != "127.0.0.1" {
		t.Errorf("the guest is introduced as %s", address)
	}
	if _, err := call(t, s, "192.0.2.3"); err == nil || !strings.Contains(err.Error(), "429") {
		t.Errorf("a third connection gets %v", err)
	}
}

func TestAGuestWhoDoesNotReadHoldsNobodyUp(t *testing.T) {
	s := start(t, Options{})
	host, secret := openGame(t, s)
	host.admit(s, secret)
	reader := host.admit(s, secret)
	for range 24 << 20 / wire.MaxData { // more than the system's buffers and the outbox hold
		host.send(wire.Frame{Kind: wire.Part, Peer: 1, Data: make([]byte, wire.MaxData)})
		if queued := s.queued.Load(); queued > maxQueued+wire.MaxBatch {
			t.Fatalf("the server holds %d bytes", queued)
		}
	}
	host.send(wire.Frame{Kind: wire.Packet, Peer: 2})
	reader.expect(wire.Packet)
	if left := host.expect(wire.Left).Peer; left != 1 {
		t.Errorf("guest %d has left", left)
	}
}

func TestAGuestIsLimitedInRateAndSize(t *testing.T) {
	s := start(t, Options{})
	host, secret := openGame(t, s)
	guest, began := host.admit(s, secret), time.Now()
	for range 2 * guestRate / wire.MaxData { // a second's worth more than it may send at once
		guest.send(wire.Frame{Kind: wire.Part, Data: make([]byte, wire.MaxData)})
		host.expect(wire.Part)
	}
	if took := time.Since(began); took < time.Second*9/10 {
		t.Errorf("it was all relayed in %v", took)
	}
	_ = guest.socket.Write(t.Context(), websocket.MessageBinary, make([]byte, wire.MaxBatch+1))
	host.expect(wire.Left)
}

func TestItServesThePageAndNoFile(t *testing.T) {
	s := start(t, Options{Page: func(context.Context) ([]byte, error) { return []byte("the page"), nil }})
	for path, want := range map[string]int{"/": 200, "/games/vole/": 200, "/serve.go": 404, "/../serve/serve.go": 404, "/%2e%2e/doc.go": 404, "/socket": 426} {
		response, err := http.Get("http://" + s.Address().String() + path)
		check(t, err)
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if response.StatusCode != want || (want == 200) != (string(body) == "the page") {
			t.Errorf("%s gives %d %q", path, response.StatusCode, body)
		}
	}
}

func TestSTUNAnswersOnlyThoseWhoAreConnected(t *testing.T) {
	s := start(t, Options{STUN: "127.0.0.1:0"})
	asker, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(s.STUNAddress()))
	check(t, err)
	defer asker.Close()
	ask := func(wait time.Duration) (mapped stun.XORMappedAddress, err error) {
		_, err = asker.Write(stun.MustBuild(stun.TransactionID, stun.BindingRequest).Raw)
		check(t, errors.Join(err, asker.SetReadDeadline(time.Now().Add(wait))))
		answer := &stun.Message{Raw: make([]byte, 1500)}
		if _, err := answer.ReadFrom(asker); err != nil {
			return mapped, err
		}
		err = mapped.GetFrom(answer)
		return mapped, err
	}
	if mapped, err := ask(300 * time.Millisecond); err == nil {
		t.Errorf("a stranger is told %v", mapped)
	}
	openGame(t, s)
	if mapped, err := ask(patience); mapped.String() != asker.LocalAddr().String() {
		t.Errorf("a client at %v is told %v (%v)", asker.LocalAddr(), mapped, err)
	}
}

func FuzzSTUN(f *testing.F) {
	f.Add(stun.MustBuild(stun.TransactionID, stun.BindingRequest, stun.Fingerprint).Raw)
	f.Fuzz(func(t *testing.T, datagram []byte) {
		if answer := bindingAnswer(datagram, netip.MustParseAddrPort("127.0.0.1:5000")); len(answer) > 2*len(datagram) {
			t.Errorf("%d bytes get an answer of %d", len(datagram), len(answer))
		}
	})
}

// Whatever a guest, a newcomer and another game's host say, a game's other guest hears none of it and stays.
func FuzzClients(f *testing.F) {
	for kind := range wire.Signal + 1 {
		batch := wire.Frame{Kind: kind, Peer: 2, Data: []byte{1}}.Append(nil)
		f.Add(batch, batch, batch)
	}
	f.Add([]byte{}, opening.Append(nil), []byte{})
	f.Fuzz(func(t *testing.T, fromGuest, fromNewcomer, fromOtherHost []byte) {
		s := &Server{options: Options{Limits: DefaultLimits}, games: map[string]*game{}}
		enter := func(batch []byte) *client {
			end, _ := net.Pipe()
			c := &client{connection: &limitedConnection{Conn: end, limiter: rate.NewLimiter(rate.Inf, 0), release: func() {}}, outbox: wire.NewOutbox(&s.queued)}
			s.receive(c, batch)
			return c
		}
		open := func(secret string) *client { // without a QR code, which takes most of the time
			c := enter(nil)
			c.game = &game{secret: secret, host: c, release: func() {}, queued: &s.queued, guests: map[int]*client{}}
			s.games[secret] = c.game
			return c
		}
		host := open(rand.Text())
		joining := greeting(wire.Join, host.game.secret).Append(nil)
		guest, bystander := enter(joining), enter(joining)
		before := bystander.outbox.Size()
		s.receive(guest, fromGuest)
		enter(fromNewcomer)
		s.receive(open("another"), fromOtherHost)
		if bystander.outbox.Size() != before || host.dismissed.Load() || host.game.locked {
			t.Error("the game was disturbed")
		}
	})
}
