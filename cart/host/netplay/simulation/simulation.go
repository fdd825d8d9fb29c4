// Package simulation plays a game of package netplay over an invented network,
// in invented time, for tests and benchmarks. A seed decides all that happens.
package simulation

import (
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"vole/audio"
	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/cart/host/netplay"
	"vole/cart/host/timeline"
	"vole/machine"
	"vole/machine/replay"
)

// Tick is the time of one tick.
const Tick = time.Second / machine.TicksPerSecond

// Network says how bad the path between the host and each guest is.
type Network struct {
	RoundTrip time.Duration
	Jitter    time.Duration // each trip one way takes up to this much more or less, halved
	Loss      float64       // the share of packets that is lost; a fifth as many arrive twice
}

// Bad is the network on which a game should still play well.
var Bad = Network{RoundTrip: 150 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.05}

// Computer is the host's or a guest's.
type Computer struct {
	// Hands gives each tick's input. It can be nil.
	Hands func() machine.Input
	// After is called after each tick with its sound, which can be nil. It can be nil itself.
	After func(*audio.Block)
	// Clock is the speed of its clock, and Asleep stops its ticks, as in a hidden tab.
	Clock   float64
	Asleep  bool
	Notices []netplay.Notice

	// The rest is for a guest.
	Guest    *netplay.Guest
	Peer     netplay.Peer
	Gone     bool
	Up, Down Traffic // of packets, to the host and from it

	local    time.Duration // its clock at its last tick
	inbox    []func()      // what has arrived since
	reliable [2]time.Duration
}

// Traffic counts packets.
type Traffic struct{ Packets, Bytes int }

// Game is a host, its guests and the network between them.
type Game struct {
	Network Network
	Now     time.Duration
	Random  *rand.Rand
	// Load is what guests start carts with. It is at first the host's boot.
	Load netplay.Loader

	// These are the host's. Replace File and Run for a reload.
	Computer
	Host   *netplay.Host
	File   *cartfile.Cart
	Run    *timeline.Timeline
	Paused bool

	Guests []*Computer
	events []event // latest first
}

type event struct {
	at time.Duration
	do func()
}

// New starts a game that has no guests yet.
func New(boot console.Boot, network Network, seed uint64) (*Game, error) {
	run, err := timeline.New(boot, &replay.Log{Setup: machine.Setup{Seed: seed}}, nil)
	if err != nil {
		return nil, err
	}
	g := &Game{Network: network, Random: rand.New(rand.NewPCG(seed, 0)), Run: run, File: &cartfile.Cart{Code: []byte("code")}}
	g.Load = func([]byte) (console.Boot, error) { return boot, nil }
	g.Clock, g.Host = 1, netplay.NewHost(wire{g, nil}, atOnce, g.tell)
	g.every(&g.Computer, g.tickHost)
	return g, nil
}

func atOnce(job func()) { job() }

func (c *Computer) tell(n netplay.Notice) { c.Notices = append(c.Notices, n) }

func (g *Game) tickHost(own machine.Input) (sound *audio.Block) {
	g.Host.Follow(g.File, g.Run)
	if !g.Paused && g.Run.Tick(g.Host.Input(own, g.local)) == nil {
		sound = g.Run.Console().Sound()
	}
	g.Host.Publish(g.File, g.Run, g.local)
	return sound
}

// Join adds a guest.
func (g *Game) Join() *Computer {
	c := &Computer{Clock: 1, Peer: netplay.Peer(len(g.Guests) + 1), local: time.Duration(g.Random.Int64N(int64(time.Hour)))}
	g.Guests = append(g.Guests, c)
	g.Host.Joined(c.Peer, g.local)
	c.Guest = netplay.NewGuest(wire{g, c}, atOnce, func(file []byte) (console.Boot, error) { return g.Load(file) }, c.tell)
	g.every(c, func(own machine.Input) *audio.Block {
		c.Guest.Poll(c.local)
		return c.Guest.Tick(own, c.local)
	})
	return c
}

// Leave ends a guest's connection.
func (g *Game) Leave(c *Computer) {
	c.Gone = true
	c.Guest.Close()
	g.Host.Left(c.Peer)
}

// Close frees every console.
func (g *Game) Close() {
	for _, c := range g.Guests {
		c.Guest.Close()
	}
	g.Run.Close()
}

// Status returns a guest's.
func (c *Computer) Status() netplay.Status { return c.Guest.Status(c.local) }

// every runs a computer's ticks. As in the player, it takes in what has arrived just before each.
func (g *Game) every(c *Computer, tick func(machine.Input) *audio.Block) {
	period := Tick
	if c.Guest != nil {
		period = time.Duration(float64(Tick) / c.Status().Speed)
	}
	g.at(g.Now+time.Duration(float64(period)/c.Clock), func() {
		if c.Gone {
			return
		}
		c.local += period
		if !c.Asleep {
			c.step(tick)
		}
		g.every(c, tick)
	})
}

func (c *Computer) step(tick func(machine.Input) *audio.Block) {
	for _, arrive := range c.inbox {
		arrive()
	}
	c.inbox = c.inbox[:0]
	var own machine.Input
	if c.Hands != nil {
		own = c.Hands()
	}
	sound := tick(own)
	if c.After != nil {
		c.After(sound)
	}
}

func (g *Game) at(when time.Duration, do func()) {
	i := sort.Search(len(g.events), func(i int) bool { return g.events[i].at <= when })
	g.events = slices.Insert(g.events, i, event{when, do})
}

// Pass lets some time go by.
func (g *Game) Pass(d time.Duration) {
	end := g.Now + d
	for last := len(g.events) - 1; g.events[last].at <= end; last = len(g.events) - 1 {
		e := g.events[last]
		g.events, g.Now = g.events[:last], e.at
		e.do()
	}
	g.Now = end
}

// wire is one computer's end of the network: a guest's, or with none the host's.
type wire struct {
	*Game
	guest *Computer
}

// ends returns the guest at one end of a path, and the computer that receives.
func (w wire) ends(to netplay.Peer) (guest, receiver *Computer) {
	if w.guest != nil {
		return w.guest, &w.Computer
	}
	return w.Guests[to-1], w.Guests[to-1]
}

func (w wire) trip() time.Duration {
	return w.Network.RoundTrip/2 + time.Duration((w.Random.Float64()-0.5)*float64(w.Network.Jitter))
}

func (w wire) Send(to netplay.Peer, data []byte) {
	guest, receiver := w.ends(to)
	traffic, arrive := &guest.Down, func() { guest.Guest.Packet(data, guest.local) }
	if w.guest != nil {
		traffic, arrive = &guest.Up, func() { w.Host.Packet(guest.Peer, data, w.local) }
	}
	traffic.Packets++
	traffic.Bytes += len(data)
	copies := 1
	if luck := w.Random.Float64(); luck < w.Network.Loss || len(data) > netplay.MaxPacket {
		copies = 0
	} else if luck > 1-w.Network.Loss/5 {
		copies = 2
	}
	for range copies {
		w.at(w.Now+w.trip(), func() { receiver.inbox = append(receiver.inbox, arrive) })
	}
}

// SendReliable takes a second for each megabyte, and a round trip more when the message is lost.
func (w wire) SendReliable(to netplay.Peer, data []byte) {
	guest, receiver := w.ends(to)
	last, arrive := &guest.reliable[0], func() { guest.Guest.Message(data, guest.local) }
	if w.guest != nil {
		last, arrive = &guest.reliable[1], func() { w.Host.Message(guest.Peer, data, w.local) }
	}
	delay := w.trip() + time.Duration(len(data))*time.Microsecond
	if w.Random.Float64() < w.Network.Loss {
		delay += w.Network.RoundTrip
	}
	*last = max(*last+1, w.Now+delay)
	w.at(*last, func() { receiver.inbox = append(receiver.inbox, arrive) })
}

// Remove leaves the path open, so that a test can see the host ignore what still comes.
func (w wire) Remove(netplay.Peer) {}

// Fidget returns hands that change their buttons about six times a second, and
// with sticks also move the left one in every tick.
func Fidget(random *rand.Rand, sticks bool) func() machine.Input {
	var in machine.Input
	return func() machine.Input {
		pad := &in.Pads[0]
		if random.IntN(10) == 0 {
			pad.Buttons ^= 1 << random.IntN(6)
		}
		if sticks {
			pad.Left = machine.Stick{X: int8(random.IntN(255) - 127), Y: int8(random.IntN(255) - 127)}
		}
		return in
	}
}
