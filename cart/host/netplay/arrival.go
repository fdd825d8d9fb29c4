package netplay

import (
	"errors"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/timeline"
)

// arrival is a guest's part in getting the cart and the state. Both are slow to
// take in, and a browser starts a console only in the background, so each is a job.
type arrival struct {
	build int // the number of the host's latest cart
	// The latest of each that no job has begun on. A cart makes any earlier state useless.
	cart, state []byte
	job         chan prepared // nil unless one is running
	boot        console.Boot  // of a cart that has loaded, until its consoles have started
}

// prepared is what a job gives: a cart's boot, or else a state, with new consoles if they were needed.
type prepared struct {
	boot  console.Boot
	state state
	run   *timeline.Timeline
	ahead console.Console
	err   error
}

func (p prepared) close() {
	if p.run != nil {
		p.run.Close()
	}
	if p.ahead != nil {
		p.ahead.Close()
	}
}

// Message takes in a reliable message.
func (g *Guest) Message(data []byte, now time.Duration) {
	r, a := reader{rest: data}, &g.arrival
	switch kind := r.byte(); {
	case g.err != nil:
	case !g.messages.spend(now, messagesPerSecond) || len(r.rest) == 0:
		g.fail(errGarbled)
	case kind == goodbyeMessage:
		g.err = errors.New(string(r.rest[:min(len(r.rest), maxReason)]))
	case kind == cartMessage:
		a.build = r.count()
		g.syncing, a.cart, a.state = true, r.rest, nil
	case kind == stateMessage:
		g.syncing, a.state = true, r.rest
	default:
		g.fail(errGarbled)
	}
}

// Poll goes on with taking in a cart or a state. It is the only call that can
// replace [Guest.Confirmed], which is then of the cart that was loaded last.
func (g *Guest) Poll(now time.Duration) {
	a := &g.arrival
	switch {
	case g.err != nil:
	case a.job == nil:
		g.startJob()
	case len(a.job) > 0:
		done := <-a.job
		a.job = nil
		if err := g.finishJob(done, now); err != nil {
			g.fail(err)
		}
	}
}

func (g *Guest) startJob() {
	a, job := &g.arrival, make(chan prepared, 1)
	switch cart, state, boot := a.cart, a.state, a.boot; {
	case cart != nil:
		a.cart, a.job = nil, job
		g.background(func() {
			boot, err := g.load(cart)
			job <- prepared{boot: boot, err: err}
		})
	case state != nil && boot == nil && g.run == nil:
		g.fail(errGarbled)
	case state != nil:
		a.state, a.boot, a.job = nil, nil, job
		g.background(func() { job <- prepare(state, boot) })
	}
}

// prepare reads a state, and starts two consoles for it unless boot is nil.
func prepare(message []byte, boot console.Boot) (p prepared) {
	r := reader{rest: message}
	p.state, p.err = r.state()
	if p.err == nil && boot != nil {
		p.run, p.err = timeline.New(boot, p.state.log, nil)
	}
	if p.run != nil {
		p.ahead, p.err = boot(p.state.log.Setup, nil)
	}
	return p
}

func (g *Guest) finishJob(done prepared, now time.Duration) error {
	a := &g.arrival
	switch {
	case done.err != nil:
		done.close()
		return done.err
	case done.boot != nil:
		a.boot = done.boot
		if a.cart == nil {
			g.askForState(false)
		}
		return nil
	case done.run != nil:
		g.closeConsoles()
		g.run, g.rollback.ahead = done.run, done.ahead
		g.rollback.reset(g.run)
	}
	snapshot, err := g.run.Console().ReadSnapshot(done.state.snapshot)
	if err != nil {
		return err
	}
	log := done.state.log
	if err := g.run.Jump(log, timeline.Moment{Snapshot: snapshot, Tick: log.Len(), Carried: done.state.first > 0}, false); err != nil {
		return err
	}
	g.rollback.reset(g.run)
	g.epoch, g.log, g.heard, g.syncing = done.state.epoch, log, now, a.cart != nil || a.state != nil
	g.first, g.next, g.checks, g.clock = log.Len(), log.Len(), checks{}, clock{}
	return nil
}

func (g *Guest) askForState(diverged bool) {
	message := append(appendNumbers([]byte{readyMessage}, g.arrival.build), 0)
	if diverged {
		message[len(message)-1] = 1
	}
	g.wire.SendReliable(HostPeer, message)
	g.syncing = true
}
