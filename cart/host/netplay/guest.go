package netplay

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"vole/audio"
	"vole/cart/host/console"
	"vole/cart/host/timeline"
	"vole/machine"
	"vole/machine/replay"
)

const (
	// maxLead is the most ticks that a guest's input is ahead of those confirmed.
	maxLead = 64
	// repeated is the most ticks of its own input that a guest puts in a packet.
	repeated = 12
	// A guest that has fallen so many ticks behind asks for the state, in place of running them.
	maxBehind = 20 * machine.TicksPerSecond
	// maxRepairs is how often in a row a guest has its state repaired before it gives up.
	maxRepairs = 5
	// After so long with no new tick, the guest says that it is waiting.
	stallAfter = time.Second
)

// Loader makes the contents of a .cart file, which is untrusted, ready to boot. It runs in the background.
type Loader func(file []byte) (console.Boot, error)

// Guest plays in a host's game. One goroutine uses it. Sixty times a second,
// pass in what has arrived, then call [Guest.Poll], and then [Guest.Tick].
type Guest struct {
	wire       Wire
	background Background
	load       Loader
	tell       func(Notice)

	err               error
	packets, messages allowance

	arrival arrival

	epoch    int  // 0 before the first state
	syncing  bool // a cart or a state is on its way
	log      *replay.Log
	heard    time.Duration // when the log last grew
	run      *timeline.Timeline
	rollback rollback
	checks   checks
	repairs  int // since the last checksum that agreed

	seats   seats
	clock   clock
	pending backlog
	own     [maxLead]machine.Input // of tick n at n%maxLead
	first   int                    // own has the ticks from first up to next
	next    int
	beats   int
	urgent  int // ticks in which a packet goes out at once, as a button has changed
}

// NewGuest greets the host.
func NewGuest(wire Wire, background Background, load Loader, tell func(Notice)) *Guest {
	wire.SendReliable(HostPeer, hello())
	return &Guest{wire: wire, background: background, load: load, tell: tell, syncing: true}
}

// Err returns why the game has ended, or nil. Its text can be untrusted.
func (g *Guest) Err() error { return g.err }

// Confirmed returns the run as far as the host has confirmed it, or nil before
// the game has come. A new build has a new timeline. Only the guest may move it.
func (g *Guest) Confirmed() *timeline.Timeline { return g.run }

// Shown returns the console that the player should see, or nil before the game has come.
func (g *Guest) Shown() console.Console { return g.rollback.shown }

// Status is what there is to show of a guest's game.
type Status struct {
	Pads     []int // from 1
	Watching bool  // the host has said that it has no pad
	Syncing  bool  // a cart or a state is on its way
	Stalled  bool  // the host has paused, or can't be heard
	Shown    int   // ticks that the shown console has run
	Delay    int   // ticks from a press until it shows, beyond the usual
	// Rollbacks counts the wrong predictions, and Replayed the ticks that were run again for them.
	Rollbacks, Replayed int
	// Speed is how fast the caller should tick, with 1 for 60 a second. It is never far from that.
	Speed float64
}

// Status returns the present status.
func (g *Guest) Status(now time.Duration) Status {
	r := &g.rollback
	return Status{
		Pads: g.seats.pads(), Watching: g.clock.count > 0 && g.seats == seats{},
		Syncing: g.syncing, Stalled: !g.syncing && now-g.heard > stallAfter,
		Shown: r.ticks, Delay: r.delay, Rollbacks: r.count, Replayed: r.replayed, Speed: cmp.Or(g.clock.speed, 1),
	}
}

// Close frees the consoles.
func (g *Guest) Close() {
	if job := g.arrival.job; job != nil {
		g.background(func() { (<-job).close() })
	}
	g.arrival = arrival{}
	g.closeConsoles()
}

func (g *Guest) closeConsoles() {
	if g.run != nil {
		g.run.Close()
		g.rollback.close()
	}
	g.run = nil
}

func (g *Guest) fail(err error) {
	if g.err == nil {
		g.err = fmt.Errorf("can't play the host's game: %w", err)
	}
}

// Packet takes in a packet.
func (g *Guest) Packet(data []byte, now time.Duration) {
	if g.err != nil || g.syncing || !g.packets.spend(now, packetsPerSecond) {
		return
	}
	r := reader{rest: data}
	header := r.hostHeader()
	if !r.failed && header.epoch != g.epoch {
		return
	}
	if r.failed || header.from > g.log.Len() {
		g.fail(errGarbled)
		return
	}
	had, latest := g.log.Len(), header.from
	r.inputs(g.log.At(header.from-1), header.from, func(tick int, in *machine.Input) {
		latest = tick + 1
		if tick == g.log.Len() && tick < replay.MaxTicks {
			g.log.Append(*in)
		}
	})
	if r.failed {
		g.fail(errGarbled)
		return
	}
	if g.log.Len() > had {
		g.heard = now
	}
	if latest >= had { // it wasn't overtaken
		g.clock.observe(header.offset)
		g.takeSeats(header.seats)
	}
	g.checks.theirs.keep(header.check)
	if g.log.Len()-g.run.Now() > maxBehind {
		g.askForState(false)
	}
}

// takeSeats only adds: no player loses a pad while the guest stays, so a packet with fewer is an old one.
func (g *Guest) takeSeats(s seats) {
	for player, number := range s {
		if number != 0 && g.seats[player] == 0 {
			g.seats[player] = number
			g.tell(Notice{Kind: Seated, Pad: int(number)})
		}
	}
}

// Tick is a sixtieth of a second, in which this computer's players gave an
// input. It returns the sound to play, if any, which holds until the next call.
func (g *Guest) Tick(own machine.Input, now time.Duration) *audio.Block {
	if g.err != nil || g.syncing {
		return g.rollback.silence()
	}
	own = g.seats.share(&own, g.Shown().Hardware().TakesText())
	g.pending.add(&own)
	g.schedule(now)
	g.send(now)

	goal := g.rollback.goal(g.next, g.log.Len(), g.seats != seats{})
	g.confirm(goal)
	if g.err != nil || g.syncing {
		return g.rollback.silence()
	}
	return g.rollback.show(g.run, goal, g.log.Len(), g.inputAt)
}

// schedule gives this computer's input to the next tick; or to none or several, to get in step with the host.
func (g *Guest) schedule(now time.Duration) {
	confirmed := g.log.Len()
	if g.next < confirmed {
		g.first, g.next = confirmed, confirmed
	}
	// The oldest input in own must outlast the prediction of its tick.
	for range min(g.clock.ticksDue(g.next, now), confirmed+maxLead-1-g.next) {
		in := g.pending.take()
		before := &g.own[(g.next+maxLead-1)%maxLead]
		for player := range in.Pads {
			if in.Pads[player].Buttons != before.Pads[player].Buttons {
				g.urgent = 2
			}
		}
		g.own[g.next%maxLead] = in
		g.next++
	}
}

func (g *Guest) send(now time.Duration) {
	g.beats++
	if g.beats%2 != 0 && g.urgent == 0 {
		return
	}
	g.urgent = max(g.urgent-1, 0)
	header := guestHeader{epoch: g.epoch, clock: ticksIn(now), confirmed: g.log.Len()}
	header.from = max(header.confirmed, g.first, g.next-repeated)
	own := func(tick int) machine.Input { return g.own[tick%maxLead] }
	g.wire.Send(HostPeer, appendInputs(header.append(nil), machine.Input{}, header.from, g.next, own))
}

// inputAt returns a tick's input: the host's word for it, or else a prediction.
func (g *Guest) inputAt(tick int) machine.Input {
	in := g.log.At(tick)
	if tick < g.log.Len() || tick < g.first {
		return in
	}
	own := &g.own[tick%maxLead]
	g.seats.place(&in, own)
	addTyping(&in, own)
	return in
}

// confirm runs the confirmed console toward a tick, and compares its checksums with the host's.
func (g *Guest) confirm(goal int) {
	failed := false
	for budget := g.rollback.catchUp(); budget > 0 && g.run.Now() < min(goal, g.log.Len()); budget-- {
		// The host confirms only ticks that it has run to their end.
		failed = g.run.Tick(g.log.At(g.run.Now())) != nil
		if failed {
			break
		}
		g.rollback.ran(g.run.Console())
		if g.run.Now()%checkEvery == 0 {
			g.checks.ours.keep(checksumOf(g.run.Console(), g.run.Now()))
		}
	}
	agreed, differed := g.checks.compare()
	switch {
	case (failed || differed) && g.repairs == maxRepairs:
		g.fail(errors.New("it keeps coming out differently on this computer"))
	case failed || differed:
		g.repairs++
		g.tell(Notice{Kind: Diverged, Log: g.run.Log()})
		g.askForState(true)
	case agreed:
		g.repairs = 0
	}
}

// checks are the latest checksums of both sides.
type checks struct {
	ours, theirs recentChecks
	compared     int // the ticks of the last pair
}

type recentChecks [8]checksum

func (r *recentChecks) keep(c checksum) {
	if c.ticks > 0 {
		r[c.ticks/checkEvery%len(r)] = c
	}
}

// compare looks at the pairs that are new.
func (c *checks) compare() (agreed, differed bool) {
	since := c.compared
	for i, ours := range c.ours {
		if ours.ticks > since && ours.ticks == c.theirs[i].ticks {
			c.compared = max(c.compared, ours.ticks)
			agreed, differed = true, differed || ours != c.theirs[i]
		}
	}
	return agreed && !differed, differed
}
