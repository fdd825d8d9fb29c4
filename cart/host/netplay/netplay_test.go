package netplay_test

import (
	"bytes"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"vole/audio"
	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/cart/host/netplay"
	"vole/cart/host/netplay/simulation"
	"vole/cart/host/timeline"
	"vole/machine"
	"vole/machine/replay"
)

var hours = flag.Float64("hours", 0.1, "of invented time, for TestRandomGamesEndAsTheirLogsDo")

// Run all ten hours with: go test ./cart/host/netplay -run RandomGames -v -hours 10
func TestRandomGamesEndAsTheirLogsDo(t *testing.T) {
	ticks, games, rollbacks := 0, 0, 0
	for ; float64(ticks) < *hours*3600*machine.TicksPerSecond; games++ {
		g := play(t, toyKind{}, simulation.Bad, uint64(games), 3)
		for range 30 {
			g.fidget()
			g.disturb()
			g.Pass(4 * time.Second)
		}
		g.Network = simulation.Bad
		g.agree()
		for _, c := range g.Guests {
			if count(c.Notices, netplay.Diverged) > 0 {
				t.Fatalf("game %d needed a repair", games)
			}
			rollbacks += c.Status().Rollbacks
		}
		ticks += g.Run.Now()
	}
	t.Logf("%d games, %d ticks, %d rollbacks", games, ticks, rollbacks)
}

// disturb has one random thing happen.
func (g *game) disturb() {
	present := slices.DeleteFunc(slices.Clone(g.Guests), func(c *simulation.Computer) bool { return c.Gone })
	c, brief := present[g.Random.IntN(len(present))], time.Duration(g.Random.IntN(3000))*time.Millisecond
	switch g.Random.IntN(12) {
	case 0:
		g.Leave(c)
		g.Pass(brief)
		g.Join()
	case 1:
		c.Asleep = true
		g.Pass(brief)
		c.Asleep = false
	case 2:
		g.Asleep = true
		g.Pass(brief)
		g.Asleep = false
	case 3:
		c.Clock = 0.98 + 0.04*g.Random.Float64()
	case 4:
		g.Network.Loss = 1
		g.Pass(brief)
		g.Network = simulation.Bad
	case 5:
		g.Network = simulation.Network{RoundTrip: 100*time.Millisecond + brief/5, Jitter: 100 * time.Millisecond, Loss: 0.3}
	case 6:
		_ = g.Run.Seek(g.t.Context(), g.Run.Now()-g.Random.IntN(100)) // as a loaded state does
	case 7:
		g.Network = simulation.Bad
	}
}

func TestPlayOnABadNetworkIsSmooth(t *testing.T) {
	for _, clock := range []float64{1, 0.99, 1.01} {
		g := play(t, toyKind{sounds: clock == 1}, simulation.Bad, 1, 3)
		c := g.Guests[1]
		c.Clock = clock
		g.fidget()
		g.Pass(15 * time.Second)

		var own machine.Input
		hands, ticks, shown, uneven, unseen, loudest := c.Hands, 0, c.Status().Shown, 0, 0, 0
		var last audio.Frame
		var pressed []machine.Button
		c.Hands = func() machine.Input {
			own = hands()
			return own
		}
		c.After = func(sound *audio.Block) {
			now := c.Status().Shown
			if now != shown+1 {
				uneven++
			}
			if c.Guest.Shown().(*toy).Input[2] != own.Pads[0].Buttons {
				unseen++
			}
			for _, frame := range sound {
				if step := int(frame.L) - int(last.L); ticks > 0 {
					loudest = max(loudest, step, -step)
				}
				last = frame
			}
			ticks, shown, pressed = ticks+1, now, append(pressed, own.Pads[0].Buttons)
		}
		first, hostTicks, before := shown, g.Run.Now(), c.Status()
		g.Pass(time.Minute)
		c.After = nil
		hostTicks = g.Run.Now() - hostTicks
		g.Pass(time.Second)

		late, log := 0, g.Run.Log()
		for i, buttons := range pressed {
			if log.At(first + i).Pads[2].Buttons != buttons {
				late++
			}
		}
		after := c.Status()
		t.Logf("clock %v: %d ticks, %d of them late at the host; %d rollbacks of %.1f ticks", clock, ticks, late,
			after.Rollbacks-before.Rollbacks, float64(after.Replayed-before.Replayed)/float64(after.Rollbacks-before.Rollbacks))
		if hostTicks != 3600 || ticks < 3595 || ticks > 3605 || uneven > 0 {
			t.Errorf("in a minute the host ran %d ticks and the guest %d, of which %d didn't follow the last", hostTicks, ticks, uneven)
		}
		if unseen > 0 || late > ticks/50 {
			t.Errorf("the guest's buttons didn't show at once in %d ticks, and reached the host late in %d", unseen, late)
		}
		if steepest := 10000*0.038 + 60; float64(loudest) > steepest || after.Rollbacks == before.Rollbacks {
			t.Errorf("the sound has a step of %d, where the tone's steepest is %.0f", loudest, steepest)
		}
	}
}

// traffic returns the bytes that a guest sends in a second, and that the host sends it, with four players.
func traffic(t testing.TB, sticks bool) (up, down int) {
	const headers, seconds = 93, 10 // of IP, UDP, DTLS and SCTP
	g := play(t, toyKind{}, simulation.Bad, 1, 3)
	g.Hands = simulation.Fidget(g.Random, sticks)
	for _, c := range g.Guests {
		c.Hands, c.Up, c.Down = simulation.Fidget(g.Random, sticks), simulation.Traffic{}, simulation.Traffic{}
	}
	g.Pass(seconds * time.Second)
	rate := func(t simulation.Traffic) int { return (t.Bytes + headers*t.Packets) / seconds }
	return rate(g.Guests[0].Up), rate(g.Guests[0].Down)
}

func TestAPeerSendsUnderTenKilobytesASecond(t *testing.T) {
	if up, down := traffic(t, true); min(up, down) == 0 || max(up, down) >= 10000 {
		t.Errorf("with four sticks in motion, %d bytes go up each second and %d down", up, down)
	}
}

func BenchmarkTraffic(b *testing.B) {
	for _, sticks := range []bool{false, true} {
		b.Run(fmt.Sprint("sticks=", sticks), func(b *testing.B) {
			up, down := traffic(b, sticks)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(up)/1000, "kB/s-up")
			b.ReportMetric(float64(down)/1000, "kB/s-down")
		})
	}
}

func (g *game) wantPads(want string) {
	g.t.Helper()
	var got []string
	for _, guest := range g.Host.Guests() {
		got = append(got, fmt.Sprint(guest.Peer, guest.Pads))
		if own := g.Guests[guest.Peer-1].Status().Pads; !slices.Equal(own, guest.Pads) {
			g.t.Errorf("guest %d believes that it has %v", guest.Peer, own)
		}
	}
	present := ""
	for _, pad := range g.latest().Devices.Pads {
		present += map[bool]string{true: "-", false: "x"}[pad.Device == machine.NoDevice]
	}
	if text := strings.Join(append(got, present), ", "); text != want {
		g.t.Fatalf("the pads are %s; want %s", text, want)
	}
}

func TestPadsGoInOrderOfArrival(t *testing.T) {
	g := play(t, toyKind{}, simulation.Bad, 1, 1)
	g.wantPads("1 [2], xx--")
	g.Guests[0].Hands = holding(1, machine.Start)
	g.Pass(time.Second)
	g.wantPads("1 [2 3], xxx-")

	for range 2 {
		c := g.Join()
		g.Pass(2 * time.Second)
		if status := c.Status(); status.Syncing || status.Shown < g.Run.Now()-20 {
			t.Errorf("two seconds after joining: %+v, with the host at %d", status, g.Run.Now())
		}
	}
	g.wantPads("1 [2 3], 2 [4], 3 [], xxxx")
	g.fidget()
	g.Pass(3 * time.Second)
	if status := g.Guests[2].Status(); !status.Watching || status.Rollbacks > 0 {
		t.Errorf("the spectator: %+v", status)
	}

	g.Leave(g.Guests[0])
	g.Pass(time.Second)
	g.wantPads("2 [4], 3 [], x--x")
	g.Join()
	g.Pass(2 * time.Second)
	g.Guests[2].Hands = holding(0, machine.Start)
	g.Pass(time.Second)
	g.wantPads("2 [4], 3 [3], 4 [2], xxxx")
	g.agree()
}

func TestPromptsNameTheGuestsOwnKeys(t *testing.T) {
	g := play(t, toyKind{}, simulation.Bad, 1, 1)
	g.Guests[0].Hands = func() (in machine.Input) {
		in.Devices.Pads[0].Device = machine.Keyboard
		return in
	}
	g.Pass(time.Second)
	m := machine.New(0)
	m.Hardware().Latch(g.latest())
	if got := m.Pad(1).Prompt("↑"); got != "↑" {
		t.Errorf("up is %q for a guest on the second pad", got)
	}
	g.agree()
}

func TestAGuestsKeysAndTextStayAtHomeUnlessTheCartTakesText(t *testing.T) {
	for _, takesText := range []bool{false, true} {
		g := play(t, toyKind{takesText: takesText}, simulation.Bad, 1, 1)
		letters, quiet := "secret", g.Guests[0].Up
		g.Guests[0].Hands = func() (in machine.Input) {
			in.Keys.Set(machine.KeyS, true)
			in.Keys.Set(machine.KeyBackspace, true)
			in.Pads[1].Buttons, in.Pointer.X, in.MenuItem = machine.Down, 9, 1
			if letters != "" {
				in.Type(letters[:1])
				letters = letters[1:]
			}
			return in
		}
		g.Pass(time.Second)
		typed, log := "", g.Run.Log()
		for tick := range log.Len() {
			in := log.At(tick)
			typed += in.Typed()
		}
		want := machine.Input{Devices: g.latest().Devices}
		want.Keys.Set(machine.KeyBackspace, takesText)
		if g.latest() != want || typed != map[bool]string{true: "secret"}[takesText] {
			t.Errorf("the game has %q and %+v", typed, g.latest())
		}
		sent := g.Guests[0].Up
		if each := (sent.Bytes - quiet.Bytes) / (sent.Packets - quiet.Packets); !takesText && each > 20 {
			t.Errorf("packets of %d bytes have more than idle pads in them", each)
		}
		g.agree()
	}
}

func TestASleepingGuestHoldsNobodyUp(t *testing.T) {
	g := play(t, toyKind{}, simulation.Bad, 1, 2)
	sleeper, other := g.Guests[0], g.Guests[1]
	sleeper.Hands = holding(0, machine.Right)
	g.Pass(time.Second)
	sleeper.Asleep = true
	host, shown := g.Run.Now(), other.Status().Shown
	g.Pass(10 * time.Second)
	if g.Run.Now()-host != 600 || other.Status().Shown-shown < 598 || g.latest().Pads[1].Buttons != 0 {
		t.Errorf("the host ran %d ticks, the other guest %d, and the sleeper holds %v", g.Run.Now()-host, other.Status().Shown-shown, g.latest().Pads[1])
	}
	sleeper.Asleep = false
	g.Pass(3 * time.Second)
	if g.latest().Pads[1].Buttons != machine.Right || sleeper.Status().Shown < g.Run.Now() || sleeper.Status().Delay > 0 {
		t.Errorf("awake again: %+v, with the host at %d", sleeper.Status(), g.Run.Now())
	}
	sleeper.Asleep = true
	g.Pass(25 * time.Second)
	g.wantPads("2 [3], x-x-")
}

func TestATapThatArrivesLateStillCounts(t *testing.T) {
	g := play(t, toyKind{}, simulation.Network{RoundTrip: 50 * time.Millisecond}, 1, 1)
	g.Network.RoundTrip = 400 * time.Millisecond
	g.Pass(simulation.Tick)
	g.Guests[0].Hands = holding(0, machine.A)
	g.Pass(simulation.Tick)
	g.Guests[0].Hands = nil
	g.Pass(2 * time.Second)
	if text := g.Run.Log().Text(); bytes.Count(text, []byte("2:a")) != 1 {
		t.Errorf("the log is\n%s", text)
	}
}

func TestASlowCartPredictsLess(t *testing.T) {
	g := play(t, toyKind{cost: 3 * time.Millisecond}, simulation.Bad, 1, 1)
	g.fidget()
	g.Pass(5 * time.Second)
	c := g.Guests[0]
	before := c.Status()
	g.Pass(10 * time.Second)
	after := c.Status()
	if after.Replayed-before.Replayed > 3*(after.Rollbacks-before.Rollbacks) || after.Shown-before.Shown < 595 || after.Delay == 0 {
		t.Errorf("it went from %+v to %+v", before, after)
	}
	g.agree()
}

func TestAMismatchIsRepairedAndLeavesAReplay(t *testing.T) {
	g := play(t, toyKind{}, simulation.Bad, 1, 2)
	g.fidget()
	c := g.Guests[0]
	c.Guest.Confirmed().Console().(*toy).Sum++
	g.Pass(2 * time.Second)
	for _, notices := range [][]netplay.Notice{g.Notices, c.Notices} {
		if last := notices[len(notices)-1]; count(notices, netplay.Diverged) != 1 || last.Log.Len() < 180 {
			t.Fatalf("the notices are %+v", notices)
		}
	}
	g.agree()
}

func TestAGuestThatAlwaysDiffersGivesUp(t *testing.T) {
	g := play(t, toyKind{}, simulation.Bad, 1, 0)
	g.Load = func([]byte) (console.Boot, error) { return (&toyKind{salt: 1}).boot, nil }
	c := g.Join()
	g.Pass(15 * time.Second)
	if err := c.Guest.Err(); err == nil || !strings.Contains(err.Error(), "differently") {
		t.Error(err)
	}
}

func TestAFaultInAPredictionIsHarmless(t *testing.T) {
	g := play(t, toyKind{}, simulation.Bad, 1, 2)
	g.Hands, g.Guests[0].Hands = holding(0, machine.Y), holding(0, machine.Y)
	g.Pass(time.Second)
	g.Hands, g.Guests[1].Hands = nil, holding(0, machine.Y) // it still believes that the host holds Y
	g.Pass(2 * time.Second)
	if count(g.Notices, netplay.Diverged) > 0 {
		t.Error("a repair was asked for")
	}
	g.agree()
}

func TestAReloadReachesTheGuests(t *testing.T) {
	g := play(t, toyKind{}, simulation.Bad, 1, 2)
	g.fidget()
	loaded := ""
	for _, code := range []string{"second", "third"} { // the third comes while the second is on its way
		g.kind = &toyKind{salt: uint64(len(code))}
		g.File = &cartfile.Cart{Header: cartfile.Header{Manifest: cartfile.Manifest{Title: code}}, Code: []byte(code)}
		g.Run, _ = timeline.New(g.kind.boot, &replay.Log{}, nil)
		g.Load = func(data []byte) (console.Boot, error) {
			file, err := cartfile.Decode("the cart", data)
			loaded = file.Title
			return (&toyKind{salt: uint64(len(file.Code))}).boot, err
		}
		g.Pass(400 * time.Millisecond)
	}
	g.Pass(3 * time.Second)
	g.wantPads("1 [2], 2 [3], xxx-")
	if loaded != "third" || count(g.Notices, netplay.Diverged) > 0 {
		t.Errorf("the guests have the %s build, and the host was told %+v", loaded, g.Notices)
	}
	g.agree()
}

func TestARemovedGuestIsToldAndIgnored(t *testing.T) {
	g := play(t, toyKind{}, simulation.Bad, 1, 1)
	g.Guests[0].Hands = holding(0, machine.A)
	g.Host.Remove(1, "Go home.")
	g.Pass(time.Second)
	g.wantPads("x---")
	if err := g.Guests[0].Guest.Err(); err == nil || err.Error() != "Go home." || g.latest().Pads[1].Buttons != 0 {
		t.Error(err)
	}
}

func TestAGameHasRoomForSoManyGuests(t *testing.T) {
	g := play(t, toyKind{}, simulation.Bad, 1, netplay.MaxGuests+1)
	if err := g.Guests[netplay.MaxGuests].Guest.Err(); len(g.Host.Guests()) != netplay.MaxGuests || err == nil {
		t.Error(len(g.Host.Guests()), err)
	}
}
