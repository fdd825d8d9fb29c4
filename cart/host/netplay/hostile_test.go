package netplay_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/cart/host/netplay"
	"vole/cart/host/netplay/simulation"
	"vole/cart/host/timeline"
	"vole/machine"
	"vole/machine/replay"
)

// pair is a host and a guest between which a test carries the bytes itself.
type pair struct {
	host            *netplay.Host
	guest           *netplay.Guest
	file            *cartfile.Cart
	run             *timeline.Timeline
	now             time.Duration
	toHost, toGuest mail
	notices         []netplay.Notice
}

type letter struct {
	reliable bool
	data     []byte
}

type mail struct{ waiting, sent []letter }

func (m *mail) Send(_ netplay.Peer, data []byte) { m.waiting = append(m.waiting, letter{false, data}) }
func (m *mail) SendReliable(_ netplay.Peer, data []byte) {
	m.waiting = append(m.waiting, letter{true, data})
}
func (m *mail) Remove(netplay.Peer) {}

func (m *mail) deliver(to func(letter)) {
	letters := m.waiting
	m.waiting, m.sent = nil, append(m.sent, letters...)
	for _, l := range letters {
		to(l)
	}
}

func newPair(takesText bool) *pair {
	kind, atOnce := &toyKind{takesText: takesText}, func(job func()) { job() }
	toyMachines[1].Step(typist{})
	p := &pair{file: &cartfile.Cart{Code: []byte("code")}}
	tell := func(n netplay.Notice) { p.notices = append(p.notices, n) }
	p.run, _ = timeline.New(kind.boot, &replay.Log{}, nil)
	p.host = netplay.NewHost(&p.toGuest, atOnce, tell)
	p.host.Joined(1, 0)
	p.guest = netplay.NewGuest(&p.toHost, atOnce, func([]byte) (console.Boot, error) { return kind.boot, nil }, tell)
	return p
}

func (p *pair) tellHost(l letter) {
	if l.reliable {
		p.host.Message(1, l.data, p.now)
	} else {
		p.host.Packet(1, l.data, p.now)
	}
}

func (p *pair) tellGuest(l letter) {
	if l.reliable {
		p.guest.Message(l.data, p.now)
	} else {
		p.guest.Packet(l.data, p.now)
	}
}

func (p *pair) pass(ticks int) *pair {
	for range ticks {
		p.now += simulation.Tick
		p.toHost.deliver(p.tellHost)
		p.host.Follow(p.file, p.run)
		_ = p.run.Tick(p.host.Input(machine.Input{}, p.now)) // it takes three pads to trip a toy
		p.host.Publish(p.file, p.run, p.now)
		p.toGuest.deliver(p.tellGuest)
		in := holding(0, machine.Button(p.run.Now()&7))()
		in.Type("é")
		p.guest.Poll(p.now)
		p.guest.Tick(in, p.now)
	}
	return p
}

// addSeeds gives the fuzzer all that one side really sends, for each moment of joining.
func addSeeds(f *testing.F, sent []letter) {
	for i, l := range sent {
		f.Add(uint8(2*i), l.reliable, l.data)
		f.Add(uint8(20), l.reliable, l.data)
	}
}

func FuzzWhatAGuestSends(f *testing.F) {
	addSeeds(f, newPair(true).pass(24).toHost.sent)
	f.Fuzz(func(t *testing.T, when uint8, reliable bool, data []byte) {
		takesText := when&1 == 0
		p := newPair(takesText).pass(int(when % 32))
		p.tellHost(letter{reliable, data})
		p.pass(70)
		log := p.run.Log()
		read, err := replay.Parse("the log", log.Text())
		if err != nil {
			t.Fatal(err)
		}
		for tick := range log.Len() {
			in := log.At(tick)
			if read.At(tick) != in {
				t.Fatalf("tick %d is %+v, and comes back from the log as %+v", tick, in, read.At(tick))
			}
			typed := in.Keys != machine.Keys{} || in.Typed() != ""
			if in.Pads[0] != (machine.PadState{}) || in.Pointer != (machine.PointerState{}) || in.MenuItem != 0 || typed && !takesText {
				t.Fatalf("the guest has reached beyond its pads: %+v", in)
			}
		}
	})
}

func FuzzWhatAHostSends(f *testing.F) {
	addSeeds(f, newPair(true).pass(24).toGuest.sent)
	f.Fuzz(func(t *testing.T, when uint8, reliable bool, data []byte) {
		p := newPair(false).pass(int(when % 32))
		p.tellGuest(letter{reliable, data})
		p.pass(70)
		for _, l := range p.toHost.sent {
			if len(l.data) > netplay.MaxPacket {
				t.Fatalf("the guest has sent %q", l.data)
			}
		}
		p.guest.Close()
	})
}

func TestAnotherConsoleIsRefusedBeforeItGetsTheCart(t *testing.T) {
	for want, change := range map[string]func(hello []byte){
		"newer":       func(hello []byte) { hello[1] -= 2 },
		"older":       func(hello []byte) { hello[1] += 2 },
		"differently": func(hello []byte) { hello[2]++ },
	} {
		p := newPair(false)
		change(p.toHost.waiting[0].data)
		p.pass(5)
		if err := p.guest.Err(); err == nil || !strings.Contains(err.Error(), want) || len(p.toGuest.sent) != 1 || count(p.notices, netplay.Refused) != 1 {
			t.Errorf("%s: %v, after %d messages", want, err, len(p.toGuest.sent))
		}
	}
}

func TestAskingAgainAndAgainCostsTheHostLittle(t *testing.T) {
	p := newPair(false).pass(20)
	ready := p.toHost.sent[1]
	for range 30 { // ten times a second
		p.tellHost(ready)
		p.pass(6)
	}
	states := slices.DeleteFunc(p.toGuest.sent, func(l letter) bool { return !l.reliable || l.data[0] != 'S' })
	if len(states) > 5 || len(p.host.Guests()) != 1 {
		t.Errorf("%d states went out in three seconds", len(states))
	}
	for range 30 {
		p.tellHost(ready)
	}
	if len(p.host.Guests()) != 0 {
		t.Error("a flood of messages is put up with")
	}
}

// A guest names its own keys, and a log that couldn't be read back would keep every later guest out.
func TestAnyKeyLabelSurvivesTheLog(t *testing.T) {
	var log replay.Log
	for label := 0; label < 1<<16; {
		var in machine.Input
		for bit := range in.Devices.Pads[1].Labels {
			in.Devices.Pads[1].Labels[bit] = machine.KeyLabel(label)
			label++
		}
		log.Append(in)
	}
	read, err := replay.Parse("the log", log.Text())
	if err != nil {
		t.Fatal(err)
	}
	for tick := range log.Len() {
		if read.At(tick) != log.At(tick) {
			t.Fatalf("%x come back as %x", log.At(tick).Devices.Pads[1].Labels, read.At(tick).Devices.Pads[1].Labels)
		}
	}
}
