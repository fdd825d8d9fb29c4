package connect

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"vole/tools/player"
	"vole/tools/player/room"
	"vole/tools/player/room/wire"
	"vole/tools/serve"
)

// patience is how long a busy machine may take over anything.
const patience = 90 * time.Second

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func hostOn(t *testing.T, network player.Network, server string) player.Room {
	t.Helper()
	r, err := network.Host(t.Context(), server)
	check(t, err)
	t.Cleanup(r.Close)
	return r
}

func join(t *testing.T, network player.Network, link string) player.Room {
	t.Helper()
	r, err := network.Join(t.Context(), link)
	check(t, err)
	t.Cleanup(r.Close)
	return r
}

// expect returns the next event, which must be of a kind. It passes over packets, unless it waits for one.
func expect(t *testing.T, r player.Room, kind player.RoomEventKind) player.RoomEvent {
	t.Helper()
	for timeout := time.After(patience); ; {
		select {
		case event, open := <-r.Events():
			if open && event.Kind == kind {
				return event
			}
			if !open || event.Kind != player.PacketArrived {
				t.Fatalf("waiting for an event of kind %d, got kind %d (%v); open is %v", kind, event.Kind, event.Err, open)
			}
		case <-timeout:
			t.Fatalf("no event of kind %d came", kind)
		}
	}
}

// watched is a network that counts the packets that it sends through the server.
type watched struct {
	room.Network
	relayed  atomic.Int64
	messages []string // that arrived while it waited for packets
}

type watchedSocket struct {
	room.Socket
	network *watched
}

func watch() *watched {
	w := new(watched)
	w.Dial = func(ctx context.Context, address string) (room.Socket, error) {
		socket, err := Dial(ctx, address)
		return watchedSocket{socket, w}, err
	}
	return w
}

func (s watchedSocket) Write(message []byte) error {
	for frame, rest, err := wire.Next(message); err == nil; frame, rest, err = wire.Next(rest) {
		if frame.Kind == wire.Packet {
			s.network.relayed.Add(1)
		}
	}
	return s.Socket.Write(message)
}

// untilEchoed sends packets to a peer who returns them, until ten in a row have come
// back that were all sent directly or all through the server.
func (w *watched) untilEchoed(t *testing.T, r player.Room, to player.Peer, directly bool) {
	t.Helper()
	for row, start := 0, time.Now(); row < 10; time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatalf("packets never went the way that they should; directly is %v", directly)
		}
		before, packet := w.relayed.Load(), []byte(time.Now().String())
		r.Send(to, packet)
		if w.arrives(r, packet) && (w.relayed.Load() == before) == directly {
			row++
		} else {
			row = 0
		}
	}
}

func (w *watched) arrives(r player.Room, packet []byte) bool {
	for timeout := time.After(time.Second); ; {
		select {
		case event, open := <-r.Events():
			if event.Kind == player.MessageArrived {
				w.messages = append(w.messages, string(event.Data))
			}
			if !open || bytes.Equal(event.Data, packet) {
				return open
			}
		case <-timeout:
			return false
		}
	}
}

// echo returns to each peer all that it sends.
func echo(r player.Room) {
	for event := range r.Events() {
		if event.Kind == player.PacketArrived {
			r.Send(event.Peer, event.Data)
		}
		if event.Kind == player.MessageArrived {
			r.SendReliable(event.Peer, event.Data)
		}
	}
}

var onLoopback = Network{Listen: "127.0.0.1:0"}

func TestPacketsFindADirectPath(t *testing.T) {
	t.Parallel()
	host := hostOn(t, onLoopback, "")
	go echo(host)
	network := watch()
	network.untilEchoed(t, join(t, network, host.Link()), player.HostPeer, true)
}

func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{byte(size)}).Read(data)
	return data
}

func TestMessagesArriveWholeAndInOrderBeforeARemoval(t *testing.T) {
	t.Parallel()
	host := hostOn(t, onLoopback, "")
	guest := join(t, onLoopback, host.Link())
	number := expect(t, host, player.PeerJoined).Peer
	sizes := []int{0, 1, wire.MaxData, wire.MaxData + 1, 5 << 20, 7}
	for _, size := range sizes {
		host.SendReliable(number, noise(size))
	}
	for _, size := range sizes {
		if got := expect(t, guest, player.MessageArrived).Data; !bytes.Equal(got, noise(size)) {
			t.Fatalf("the message of %d bytes differs, and has %d", size, len(got))
		}
	}
	guest.SendReliable(player.HostPeer, noise(player.MaxGuestMessage+1))
	guest.SendReliable(player.HostPeer, noise(player.MaxGuestMessage))
	if got := expect(t, host, player.MessageArrived); got.Peer != number || len(got.Data) != player.MaxGuestMessage {
		t.Errorf("the host got %d bytes from %d", len(got.Data), got.Peer)
	}

	host.SendReliable(number, []byte("goodbye"))
	host.Remove(number)
	expect(t, guest, player.MessageArrived)
	if err := expect(t, guest, player.RoomFailed).Err; !errors.Is(err, wire.Removed) {
		t.Error(err)
	}
	expect(t, host, player.PeerLeft)
	if _, open := <-guest.Events(); open {
		t.Error("an event follows the failure")
	}
}

func TestGuestsComeAndGo(t *testing.T) {
	t.Parallel()
	host := hostOn(t, onLoopback, "")
	if code := host.Code(); code == nil || code.Rect.Dx() != 29 || code.GrayAt(0, 0).Y != 0 || code.GrayAt(1, 1).Y != 255 {
		t.Errorf("the QR code is %v", code)
	}
	join(t, onLoopback, host.Link()).Close()
	expect(t, host, player.PeerJoined)
	expect(t, host, player.PeerLeft)
	guest := join(t, onLoopback, " "+strings.ToLower(host.Link())+"\r\n")
	if number := expect(t, host, player.PeerJoined).Peer; number != 2 || guest.Link() != host.Link() {
		t.Errorf("the second guest is number %d, with the link %s", number, guest.Link())
	}

	lock := func(locked bool) {
		host.Lock(locked)
		host.SendReliable(2, nil) // which follows the lock through the server
		expect(t, guest, player.MessageArrived)
	}
	lock(true)
	if _, err := onLoopback.Join(t.Context(), host.Link()); !errors.Is(err, wire.Locked) {
		t.Error(err)
	}
	lock(false)
	join(t, onLoopback, host.Link())

	server, _, _ := room.ParseLink(host.Link())
	if _, err := onLoopback.Join(t.Context(), server.Link(strings.Repeat("A", wire.SecretSize))); !errors.Is(err, wire.NoSuchGame) {
		t.Error(err)
	}
	if _, err := onLoopback.Host(t.Context(), string(server)); !errors.Is(err, wire.ServerFull) {
		t.Errorf("a stranger hosts on the host's own server: %v", err)
	}
	host.Close()
	if err := expect(t, guest, player.RoomFailed).Err; !errors.Is(err, wire.HostLeft) {
		t.Error(err)
	}
}

func TestBehindAProxyAndUnderAPath(t *testing.T) {
	t.Parallel()
	server, err := serve.Start(serve.Options{Listen: "127.0.0.1:0", Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}})
	check(t, err)
	defer server.Close()
	target, _ := url.Parse(URL(server))
	requests := make(chan string, 10)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := httputil.DumpRequest(r, false)
		requests <- string(request)
		http.StripPrefix("/games/vole", httputil.NewSingleHostReverseProxy(target)).ServeHTTP(w, r)
	}))
	defer proxy.Close()

	host := hostOn(t, Network{Server: proxy.URL + "/games/vole"}, "")
	go echo(host)
	secret, isUnder := strings.CutPrefix(host.Link(), proxy.URL+"/games/vole/#")
	network := watch()
	network.untilEchoed(t, join(t, network, host.Link()), player.HostPeer, true)
	if logged := <-requests + <-requests; !isUnder || strings.Contains(logged, secret) {
		t.Errorf("the link is %s, and the proxy saw\n%s", host.Link(), logged)
	}
}

func TestAnotherKindOfServerIsExplained(t *testing.T) {
	t.Parallel()
	var followed atomic.Bool
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		followed.CompareAndSwap(false, r.URL.Path == "/elsewhere")
		if strings.HasPrefix(r.URL.Path, "/moved/") {
			http.Redirect(w, r, "/elsewhere", http.StatusFound)
		}
	}))
	defer site.Close()
	for path, want := range map[string]string{"/": "isn't a Vole server", "/moved": "redirects"} {
		if _, err := onLoopback.Host(t.Context(), site.URL+path); err == nil || !strings.Contains(err.Error(), want) || followed.Load() {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestTheLinkHasTheHomeNetworksAddress(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	at := netip.MustParseAddr
	all := []attachment{
		{"wlan0", up, at("192.168.1.20")},
		{"eth1", up, at("203.0.113.5")},
		{"wlan0", up, at("fd00::20")},
		{"vEthernet (WSL)", up, at("172.20.0.1")},
	}
	useless := []attachment{{"lo", up, at("127.0.0.1")}, {"eth0", net.FlagUp, at("10.0.0.2")}, {"eth2", up, at("169.254.3.4")}}
	for i, want := range all {
		var reversed []attachment
		for _, a := range all[i:] {
			reversed = append([]attachment{a}, reversed...)
		}
		if got, err := likeliest(append(reversed, useless...)); got != want.address {
			t.Errorf("got %v (%v), want %v", got, err, want.address)
		}
	}
	if got, err := likeliest(useless); err == nil {
		t.Errorf("with no network, got %v", got)
	}
}
