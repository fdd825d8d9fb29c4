package room

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"vole/tools/player"
	"vole/tools/player/room/wire"
)

const secret = "ABCDEFGHIJKLMNOPQRST"

func TestLinksAsPeopleGiveThem(t *testing.T) {
	for link, want := range map[string]string{
		"http://192.168.1.5:7373/#" + secret:                       "ws://192.168.1.5:7373/socket",
		" HTTPS://Example.org#" + strings.ToLower(secret) + "\r\n": "wss://example.org/socket",
		"https://example.org/Games/vole#" + secret:                 "wss://example.org/Games/vole/socket",
		"http://[fd00::1]:80/#" + secret:                           "ws://[fd00::1]:80/socket",

		"https://example.org/":                  "",
		"https://example.org/#" + secret[1:]:    "",
		"example.org/#" + secret:                "",
		"https://me@example.org/#" + secret:     "",
		"https://example.org/; a *#" + secret:   "",
		"https://example.org/\x1b[2J#" + secret: "",
		"https://:80/#" + secret:                "",
	} {
		server, got, err := ParseLink(link)
		if (err != nil) != (want == "") || err == nil && (server.Socket() != want || got != secret) {
			t.Errorf("%q gives %q, %q, %v", link, server, got, err)
		}
	}
}

func FuzzLink(f *testing.F) {
	f.Add("https://example.org:1/a/#" + secret)
	f.Fuzz(func(t *testing.T, link string) {
		server, secret, err := ParseLink(link)
		if err != nil {
			return
		}
		if again, _, _ := ParseLink(server.Link(secret)); again != server || strings.ContainsAny(server.Socket(), " \"';,*<\n\x1b") {
			t.Errorf("it gives %q, and then %q", server, again)
		}
	})
}

func TestAServerPointsAtNothingNearerThanItself(t *testing.T) {
	all := "203.0.113.7 2001:db8::7 10.0.0.7 100.64.0.7 fd00::7 127.0.0.1 ::1 ::ffff:10.0.0.7 169.254.1.1 224.0.0.251 255.255.255.255 0.0.0.0 0.1.2.3 fe80::1 ff02::1"
	for server, want := range map[Server]string{
		"https://example.org/":  "203.0.113.7 2001:db8::7",
		"http://203.0.113.1/":   "203.0.113.7 2001:db8::7",
		"http://10.0.0.1:7373/": "203.0.113.7 2001:db8::7 10.0.0.7 100.64.0.7 fd00::7",
		"http://[::1]:7373/":    "203.0.113.7 2001:db8::7 127.0.0.1 ::1",
	} {
		var got []string
		for address := range strings.FieldsSeq(all) {
			if server.mayIntroduce(netip.MustParseAddr(address)) {
				got = append(got, address)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s may introduce %s", server, got)
		}
	}
}

func FuzzSignal(f *testing.F) {
	f.Add("name password AB:CD 5000 53 6000")
	f.Add("name password\r\na=candidate:1\t1\tudp\t1\t192.0.2.1\t5000\ttyp\thost AB:CD 5000")
	f.Fuzz(func(t *testing.T, signal string) {
		description, ok := descriptionOf(signal, netip.MustParseAddr("203.0.113.7"), true)
		if !ok {
			return
		}
		candidates := strings.Count(description, "a=candidate:")
		if candidates > maxPorts || candidates != strings.Count(description, " 203.0.113.7 ") || strings.Contains(description, " 53 typ") {
			t.Error(description)
		}
		if _, ok := descriptionOf(signalOf(description), netip.MustParseAddr("203.0.113.7"), true); !ok {
			t.Errorf("its own description gives no signal:\n%s", description)
		}
	})
}

// The line carries so many bytes a second, with a round trip of 150 ms.
func TestALargeMessageFillsTheLineWithoutQueuing(t *testing.T) {
	const size, trip = 4 << 20, 150 * time.Millisecond
	for speed, within := range map[int]time.Duration{250_000: 20 * time.Second, 1_250_000: 4 * time.Second, 12_500_000: 1200 * time.Millisecond} {
		s := stream{queue: [][]byte{make([]byte, size)}}
		var now, free, waits time.Duration // free is when the line has sent all that it has
		var receipts []time.Duration
		for {
			for frame, ok := s.next(time.Time{}.Add(now)); ok; frame, ok = s.next(time.Time{}.Add(now)) {
				waits += max(free-now, 0)
				free = max(free, now) + time.Duration(len(frame.Data))*time.Second/time.Duration(speed)
				receipts = append(receipts, free+trip)
			}
			if len(receipts) == 0 {
				break
			}
			now, receipts = receipts[0], receipts[1:]
			s.acknowledge(time.Time{}.Add(now))
		}
		if wait := waits / (size / wire.MaxData); now > within || wait > 150*time.Millisecond {
			t.Errorf("at %d bytes a second it takes %v, and a packet waits %v on average", speed, now, wait)
		}
	}
}

// script is a socket on which the test is the server.
type script struct {
	incoming chan []byte
	closed   chan struct{}
	once     sync.Once
	mutex    sync.Mutex
	written  []wire.Frame
}

func (s *script) Read() ([]byte, error) {
	select {
	case batch := <-s.incoming:
		return batch, nil
	case <-s.closed:
		return nil, io.EOF
	}
}

func (s *script) Write(batch []byte) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for frame, rest, err := wire.Next(bytes.Clone(batch)); err == nil; frame, rest, err = wire.Next(rest) {
		s.written = append(s.written, frame)
	}
	return nil
}

func (s *script) Close() { s.once.Do(func() { close(s.closed) }) }

func (s *script) NewPath(netip.Addr, string, func([]byte)) (Path, error) {
	return nil, errors.ErrUnsupported
}

func (s *script) hasRemoved() bool {
	synctest.Wait()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.written[len(s.written)-1].Kind == wire.Remove
}

// enter returns a host's room with one guest, or a guest's.
func enter(t *testing.T, hosting bool) (player.Room, *script) {
	s := &script{incoming: make(chan []byte, 2), closed: make(chan struct{})}
	network := Network{Dial: func(context.Context, string) (Socket, error) { return s, nil }}
	call, joined := network.Join, wire.Frame{Kind: wire.Joined, Data: []byte("203.0.113.7")}
	address := "https://example.org/#" + secret
	if hosting {
		call, joined.Peer, address = network.Host, 1, "https://example.org"
	}
	s.incoming <- joined.Append(wire.Frame{Kind: wire.Welcome, Data: []byte("\x00\x00" + secret)}.Append(nil))
	r, err := call(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	synctest.Wait()
	return r, s
}

func TestASilentServerEndsTheRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, s := enter(t, false)
		time.Sleep(wire.Silence / 2)
		s.incoming <- wire.Frame{Kind: wire.Ping}.Append(nil)
		start := time.Now()
		if event := <-r.Events(); !errors.Is(event.Err, errLost) || time.Since(start).Round(time.Second) != wire.Silence {
			t.Errorf("after %v: %v", time.Since(start), event)
		}
	})
}

func TestAGuestCannotPutOffItsRemoval(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, s := enter(t, true)
		r.SendReliable(1, make([]byte, 1<<20))
		r.Remove(1)
		if s.hasRemoved() {
			t.Error("it is removed before its messages")
		}
		time.Sleep(6 * time.Second)
		if !s.hasRemoved() {
			t.Error("it stays by sending no receipts")
		}
	})
}

func TestAGuestWhoSendsTooMuchIsRemoved(t *testing.T) {
	for _, frame := range []wire.Frame{
		{Kind: wire.Packet, Peer: 1, Data: make([]byte, player.MaxPacket+1)},
		{Kind: wire.Part, Peer: 1, Data: make([]byte, player.MaxGuestMessage)},
		{Kind: wire.Signal, Peer: 1},
		{Kind: wire.Receipt, Peer: 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			r, s := enter(t, true)
			s.incoming <- frame.Append(frame.Append(nil))
			if !s.hasRemoved() || len(r.Events()) != 1 {
				t.Errorf("two frames of kind %d are taken", frame.Kind)
			}
		})
	}
}

// Whatever the server sends, the events keep the promises of player.Room.
func FuzzRoom(f *testing.F) {
	for kind := range wire.Signal + 1 {
		f.Add(true, wire.Frame{Kind: kind, Peer: 1, Data: []byte("a b C 5000")}.Append(nil))
		f.Add(false, wire.Frame{Kind: kind, Data: []byte{1}}.Append(nil))
	}
	f.Fuzz(func(t *testing.T, hosting bool, batch []byte) {
		synctest.Test(t, func(t *testing.T) {
			r, s := enter(t, hosting)
			s.incoming <- batch
			present, failed := map[player.Peer]bool{player.HostPeer: !hosting}, false
			for event := range r.Events() {
				newcomer := event.Kind == player.PeerJoined
				if failed || event.Kind != player.RoomFailed && present[event.Peer] == newcomer || len(event.Data) > maxMessage(!hosting) {
					t.Fatalf("%v comes out of turn", event)
				}
				present[event.Peer], failed = event.Kind != player.PeerLeft, event.Kind == player.RoomFailed
			}
			if !failed {
				t.Error("the room ends without a reason")
			}
		})
	})
}
