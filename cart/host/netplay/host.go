package netplay

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"vole/cart/host/cartfile"
	"vole/cart/host/timeline"
	"vole/machine"
	"vole/machine/replay"
)

const (
	// MaxGuests is the most guests in a game, players and spectators together.
	MaxGuests = 15

	releaseAfter  = 500 * time.Millisecond // of silence, a guest's buttons are let go
	dropAfter     = 20 * time.Second       // of silence, a guest who isn't loading is dropped
	loadLimit     = 10 * time.Minute       // for a guest to fetch and start a cart or a state
	stateInterval = time.Second            // the least time between two states for one guest
)

// Host runs a game for guests. One goroutine uses it. Sixty times a second, call
// [Host.Follow], then run a tick with [Host.Input] unless the game is held, and
// then call [Host.Publish].
type Host struct {
	wire       Wire
	background Background
	tell       func(Notice)

	file  *cartfile.Cart
	build int // counts the files
	cart  func() ([]byte, error)

	run   *timeline.Timeline // nil while there is nothing to play
	ticks int                // that it had run when it was last published
	check checksum
	beats int // calls of Publish

	seats  seats
	guests []*visitor // in order of arrival
}

// visitor is a guest as the host knows it.
type visitor struct {
	peer              Peer
	stage             stage
	seats             seats
	heard             time.Duration
	packets, messages allowance
	sending           atomic.Bool // a cart or a state is being made for it
	nextState         time.Duration

	build     int // the last that it was sent
	epoch     int // counts the states that it was sent
	confirmed int // ticks whose input it has
	offset    int
	present   bool // its input has arrived, at some time

	expected int          // the first tick whose input hasn't arrived
	early    []timedInput // for ticks to come
	due      backlog
}

type timedInput struct {
	tick int
	in   machine.Input
}

// stage is how far a guest has come.
type stage uint8

const (
	greeting   stage = iota // its hello hasn't come
	needsCart               // the host is to send it
	loading                 // until it is ready
	needsState              // the host is to send it
	starting                // until its first packet of the epoch
	playing
)

// NewHost returns a host with no guests, whose first player has the first pad.
func NewHost(wire Wire, background Background, tell func(Notice)) *Host {
	return &Host{wire: wire, background: background, tell: tell, seats: seats{1}}
}

// GuestStatus is what there is to show of a guest.
type GuestStatus struct {
	Peer    Peer
	Pads    []int // from 1; none for a spectator
	Playing bool  // it has the game, and isn't still loading
}

// Guests lists the guests, in order of arrival.
func (h *Host) Guests() (list []GuestStatus) {
	for _, v := range h.guests {
		if v.stage != greeting {
			list = append(list, GuestStatus{v.peer, v.seats.pads(), v.stage == playing})
		}
	}
	return list
}

func (h *Host) find(peer Peer) *visitor {
	if i := slices.IndexFunc(h.guests, func(v *visitor) bool { return v.peer == peer }); i >= 0 {
		return h.guests[i]
	}
	return nil
}

// Joined takes in a guest that has connected.
func (h *Host) Joined(peer Peer, now time.Duration) {
	h.guests = append(h.guests, &visitor{peer: peer, heard: now})
	if len(h.guests) > MaxGuests {
		h.Remove(peer, "The game is full.")
	}
}

// Left forgets a guest whose connection has ended, and frees its pads.
func (h *Host) Left(peer Peer) { h.forget(peer, "") }

// Remove sends a guest away, with a sentence that says why.
func (h *Host) Remove(peer Peer, reason string) { h.expel(peer, reason, "") }

// expel has one reason for the guest, and one for the host's user.
func (h *Host) expel(peer Peer, reason, why string) {
	if h.find(peer) != nil {
		h.wire.SendReliable(peer, append([]byte{goodbyeMessage}, reason...))
		h.wire.Remove(peer)
		h.forget(peer, why)
	}
}

func (h *Host) forget(peer Peer, why string) {
	v := h.find(peer)
	if v == nil {
		return
	}
	h.guests = slices.DeleteFunc(h.guests, func(other *visitor) bool { return other == v })
	if v.stage != greeting {
		h.tell(Notice{Kind: Left, Peer: peer, Pad: int(v.seats[0]), Why: why})
	} else if why != "" {
		h.tell(Notice{Kind: Refused, Peer: peer, Why: why})
	}
}

func (h *Host) expelGarbled(v *visitor) {
	h.expel(v.peer, "The host couldn't understand your Vole.", errGarbled.Error())
}

// freePad returns the number of the first pad that nobody has, or 0.
func (h *Host) freePad() uint8 {
	for number := uint8(1); number <= machine.Players; number++ {
		has := func(v *visitor) bool { return slices.Contains(v.seats[:], number) }
		if !slices.Contains(h.seats[:], number) && !slices.ContainsFunc(h.guests, has) {
			return number
		}
	}
	return 0
}

// Message takes in a reliable message.
func (h *Host) Message(from Peer, data []byte, now time.Duration) {
	v, r := h.find(from), reader{rest: data}
	if v == nil {
		return
	}
	v.heard = now
	switch kind := r.byte(); {
	case !v.messages.spend(now, messagesPerSecond):
		h.expelGarbled(v)
	case kind == helloMessage && v.stage == greeting:
		if reason := objection(&r); reason != "" {
			h.expel(from, reason, "its Vole is another release than yours")
			return
		}
		v.stage, v.seats[0] = needsCart, h.freePad()
		h.tell(Notice{Kind: Arrived, Peer: from, Pad: int(v.seats[0])})
	case kind == readyMessage && v.stage != greeting:
		build, diverged := r.count(), r.byte() != 0
		if !r.finished() {
			h.expelGarbled(v)
			return
		}
		if diverged && v.stage == playing && h.run != nil {
			h.tell(Notice{Kind: Diverged, Peer: from, Pad: int(v.seats[0]), Log: h.log()})
		}
		if build == v.build && v.stage != needsCart {
			v.stage = needsState
		}
	default:
		h.expelGarbled(v)
	}
}

// Packet takes in a packet.
func (h *Host) Packet(from Peer, data []byte, now time.Duration) {
	v, r := h.find(from), reader{rest: data}
	if v == nil || !v.packets.spend(now, packetsPerSecond) {
		return
	}
	header := r.guestHeader()
	if !r.failed && (v.stage < starting || header.epoch != v.epoch) {
		return
	}
	r.inputs(machine.Input{}, header.from, func(tick int, in *machine.Input) {
		if tick >= v.expected && tick <= h.ticks+maxLead {
			v.early, v.expected, v.present = append(v.early, timedInput{tick, *in}), tick+1, true
			v.takeUpTo(h.ticks - 1)
		}
	})
	if r.failed || header.confirmed > h.ticks {
		h.expelGarbled(v)
		return
	}
	v.stage, v.heard = playing, now
	v.confirmed, v.offset = max(v.confirmed, header.confirmed), h.ticks-header.clock
}

// takeUpTo makes the inputs for a tick and those before it due.
func (v *visitor) takeUpTo(tick int) {
	taken := 0
	for ; taken < len(v.early) && v.early[taken].tick <= tick; taken++ {
		v.due.add(&v.early[taken].in)
	}
	v.early = slices.Delete(v.early, 0, taken)
}

// Input returns the input of the next tick, given that of the host's own
// computer. The pointer, the keys and the cart's menu are the host's. A player
// who has no pad gets a free one by pressing Start.
func (h *Host) Input(own machine.Input, now time.Duration) machine.Input {
	in := own
	in.Pads = [machine.Players]machine.PadState{}
	for pad := range in.Devices.Pads {
		in.Devices.Pads[pad] = machine.PadDevice{Device: machine.NoDevice}
	}
	h.seats.place(&in, &own)
	h.seat(HostPeer, &h.seats, &own)
	takesText := h.run != nil && h.run.Console().Hardware().TakesText()
	for _, v := range h.guests {
		v.takeUpTo(h.ticks)
		if v.stage != playing || now-v.heard > releaseAfter {
			v.due.release()
		}
		theirs := v.due.take()
		theirs = v.seats.share(&theirs, takesText)
		if v.present {
			v.seats.place(&in, &theirs)
			addTyping(&in, &theirs)
			h.seat(v.peer, &v.seats, &theirs)
		}
	}
	return in
}

// seat gives pads to the players at one computer who are asking for one.
func (h *Host) seat(peer Peer, s *seats, own *machine.Input) {
	for player, pad := range own.Pads {
		if s[player] != 0 || pad.Buttons&machine.Start == 0 {
			continue
		}
		s[player] = h.freePad()
		if s[player] != 0 {
			h.tell(Notice{Kind: Seated, Peer: peer, Pad: int(s[player])})
		}
	}
}

// Publish is Follow, and then tells the guests what has happened.
func (h *Host) Publish(file *cartfile.Cart, run *timeline.Timeline, now time.Duration) {
	h.Follow(file, run)
	h.beats++
	for _, v := range slices.Clone(h.guests) {
		patience := loadLimit
		if v.stage == greeting || v.stage == playing {
			patience = dropAfter
		}
		switch {
		case v.stage == needsCart || v.stage == needsState:
			v.heard = now // it is the guest who waits
			h.supply(v, now)
		case now-v.heard > patience:
			h.expel(v.peer, "The host heard nothing from you for too long. Join again.", "it stopped answering")
		case v.stage == playing && h.beats%2 == 0:
			h.sendInputs(v)
		}
	}
}

// Follow notes where the run has got to. If it has done anything but go on by a
// tick, the guests will get its state anew, after the file if that is new too.
// run is nil while there is nothing to play.
func (h *Host) Follow(file *cartfile.Cart, run *timeline.Timeline) {
	if file != h.file {
		h.file, h.cart = file, sync.OnceValues(func() ([]byte, error) { return file.WithoutSource().Encode() })
		h.build++
		h.fallBack(needsCart)
	}
	ticks := 0
	if run != nil {
		ticks = run.Now()
	}
	switch {
	case run != h.run || ticks < h.ticks || ticks > h.ticks+1:
		h.check = checksum{}
		h.fallBack(needsState)
	case ticks > h.ticks && ticks%checkEvery == 0:
		h.check = checksumOf(run.Console(), ticks)
	}
	h.run, h.ticks = run, ticks
}

// fallBack returns the guests to an earlier stage.
func (h *Host) fallBack(to stage) {
	for _, v := range h.guests {
		v.stage = min(v.stage, to)
	}
}

// log returns the log of the ticks that have been published.
func (h *Host) log() *replay.Log {
	log := h.run.Log()
	log.Resize(h.ticks)
	return log
}

// supply sends a guest the cart or the state that it needs, if it can yet.
func (h *Host) supply(v *visitor, now time.Duration) {
	if h.run == nil || v.sending.Load() {
		return
	}
	if v.stage == needsCart {
		v.stage, v.build = loading, h.build
		cart, start := h.cart, appendNumbers([]byte{cartMessage}, h.build)
		h.sendLater(v, func() ([]byte, error) {
			file, err := cart()
			return append(start, file...), err
		})
		return
	}
	if now < v.nextState {
		return
	}
	v.nextState = now + stateInterval
	snapshot := h.run.Console().Snapshot(nil)
	if snapshot == nil { // the cart has failed, and the guest waits for a restart or a reload
		return
	}
	v.epoch++
	v.stage, v.confirmed, v.expected, v.early = starting, h.ticks, h.ticks, nil
	s := state{epoch: v.epoch, first: h.run.First(), log: h.log()}
	h.sendLater(v, func() (message []byte, err error) {
		s.snapshot, err = snapshot.MarshalBinary()
		if err != nil {
			return nil, err
		}
		return s.encode()
	})
}

func (h *Host) sendLater(v *visitor, encode func() ([]byte, error)) {
	v.sending.Store(true)
	h.background(func() {
		defer v.sending.Store(false)
		message, err := encode()
		if err != nil {
			message = append([]byte{goodbyeMessage}, "The host can't send the game: "+err.Error()...)
		}
		h.wire.SendReliable(v.peer, message)
	})
}

func (h *Host) sendInputs(v *visitor) {
	log := h.run.Log()
	header := hostHeader{epoch: v.epoch, from: v.confirmed, offset: v.offset, seats: v.seats, check: h.check}
	h.wire.Send(v.peer, appendInputs(header.append(nil), log.At(v.confirmed-1), v.confirmed, h.ticks, log.At))
}
