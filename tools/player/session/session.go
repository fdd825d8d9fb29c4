package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"vole/audio"
	"vole/cart/host/console"
	"vole/cart/host/netplay"
	"vole/cart/host/timeline"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/player"
	"vole/tools/player/notice"
	"vole/tools/player/saves"
	"vole/tools/player/settings"
)

// Host is what a session uses of the program around it.
type Host struct {
	Storage  player.Storage
	Captures player.Captures
	// KeepsCrashes has a replay of each crash stored, for a user who has a terminal.
	KeepsCrashes bool
	Settings     *settings.Settings
	Notices      *notice.Board
	Jobs         *Jobs
	// Output receives what the cart prints, which is untrusted.
	Output io.Writer
	// Supervisor decides on a long tick, on the session's goroutine. If it is nil, a tick has [console.TickLimit].
	Supervisor console.Supervisor
	// StateRoom, unless it is 0, is the most bytes that a state with a snapshot may take. A larger one keeps only its replay.
	StateRoom int
}

// LongWait is how long a tick takes before the player is told where the cart is working.
const LongWait = time.Second

func (h *Host) supervisor() console.Supervisor {
	if h.Supervisor == nil {
		return console.Limit(context.Background(), console.TickLimit)
	}
	return h.Supervisor
}

// Options say how a run begins. The zero value is a new game with the user's save.
type Options struct {
	// Input is played back until it ends or the player takes over.
	Input *replay.Log
	// Without Input: Seed, if given, is used in place of a random one, and
	// Values are start values, each as name=value.
	Seed   *uint64
	Values []string
}

// Session is a cart being played. One goroutine uses it.
type Session struct {
	Host
	cart     *player.Cart
	options  Options
	timeline *timeline.Timeline // nil if the cart failed to start
	setup    machine.Setup      // of the timeline
	fault    error
	visit    *netplay.Guest // owns the timeline, in another computer's game

	paused, watching bool
	halted           bool // rewinding has come to an end, and the player has been told
	back, forward    int  // ticks for which those keys have been held
	goal             int  // the tick that a long seek is heading for, or 0
	times            [TimesKept]console.Times
	sampling         sampling
	fields           fields

	saves       saves.Folder
	writer      *saves.Writer
	stored      stored
	toldUnsaved bool // that a run which skipped ahead isn't saved
	recordStart int  // the first tick of the recording, or -1
	granted     int  // screenshots that the cart has asked for
	reloading   reloading
}

// New starts a cart with its saves. If that fails, the session has a Problem.
func New(host Host, cart *player.Cart, folder saves.Folder, options Options) *Session {
	s := &Session{Host: host, cart: cart, options: options, recordStart: -1}
	s.openSaves(folder)
	s.tellNotes(nil)
	if !s.Guest() && folder.Displaced() {
		s.Notices.Tell("Another build has saved since this one. Its save is under Saves in the menu.")
	}
	if options.Input != nil {
		s.warnOfMismatch(options.Input)
		s.Notices.Show("Playing the replay. Press a button to take over.")
	}
	s.Restart()
	return s
}

// Cart returns the cart.
func (s *Session) Cart() *player.Cart { return s.cart }

// Guest reports whether the session began with a replay, or is of another computer's game.
func (s *Session) Guest() bool { return s.options.Input != nil || s.visit != nil }

// Hardware returns the cart's hardware, or nil if it failed to start. It holds
// until the session is next used.
func (s *Session) Hardware() *machine.Hardware {
	switch {
	case s.timeline == nil:
		return nil
	case s.visit != nil:
		return s.visit.Shown().Hardware()
	}
	return s.timeline.Console().Hardware()
}

// Problem returns what has stopped the game, or nil: a build that failed, or the cart's fault.
func (s *Session) Problem() error {
	if s.reloading.failure != nil {
		return s.reloading.failure
	}
	return s.fault
}

// Restart starts the cart afresh, from the user's latest save.
func (s *Session) Restart() {
	seed := uint64(rand.Uint32()) // short enough to type
	if s.options.Seed != nil {
		seed = *s.options.Seed
	}
	s.restart(seed)
}

func (s *Session) restart(seed uint64) {
	log := s.options.Input
	if !s.Guest() {
		log = &replay.Log{Setup: machine.Setup{Seed: seed, Save: s.loadSave(), Values: s.options.Values}}
	}
	s.begin(log)
	s.paused, s.watching = false, s.Guest()
}

// begin replaces the timeline with one at the start of a log.
func (s *Session) begin(log *replay.Log) {
	s.end()
	s.setup = log.Setup
	var err error
	s.timeline, err = timeline.New(s.cart.Supervised(s.supervisor()), log, s.Output)
	if err != nil {
		log = log.Clone()
		log.Resize(0)
		s.fail(err, log)
	}
}

// end finishes with the timeline.
func (s *Session) end() {
	s.stopRecording()
	if s.CatchingUp() { // whatever starts next is of the new build
		s.become(s.reloading.next.cart)
	}
	s.abandonCatchUp()
	if s.timeline != nil && s.visit == nil {
		s.timeline.Close()
	}
	s.timeline, s.fault, s.goal, s.stored, s.fields = nil, nil, 0, stored{}, fields{}
}

// Close ends the session, and reports whether the save is on the disk. Captures go on in Jobs.
func (s *Session) Close() (saved bool) {
	s.end()
	return s.writer.Close()
}

// run runs one tick, and returns its sound unless it failed.
func (s *Session) run(tick func() error) *audio.Block {
	s.settle(s.sampled(tick))
	if s.fault != nil {
		return nil
	}
	c := s.timeline.Console()
	s.times[s.timeline.Now()%TimesKept] = c.Times()
	return c.Sound()
}

// settle takes note of how a tick or a seek ended.
func (s *Session) settle(err error) {
	s.fault = nil
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		s.goal = 0
		s.fail(err, s.logTo(s.timeline.Now()+1))
	}
}

// logTo returns the run's log, cut at a tick.
func (s *Session) logTo(tick int) *replay.Log {
	log := s.timeline.Log()
	log.Resize(tick)
	return log
}

// text returns a log as a replay of this cart.
func (s *Session) text(log *replay.Log) func() []byte {
	log.Title, log.Digest = s.cart.Title, s.cart.Digest
	return log.Text
}

// tellNotes passes on the notes of the cart's build that an earlier build didn't have.
func (s *Session) tellNotes(earlier []string) {
	notes := slices.DeleteFunc(slices.Clone(s.cart.Notes), func(note string) bool { return slices.Contains(earlier, note) })
	for _, note := range notes {
		s.Notices.Print("%s", note)
	}
	if len(notes) == 1 {
		s.Notices.Show("%s", notes[0])
	} else if len(notes) > 1 {
		s.Notices.Show("The build has %d notes on the assets; the terminal has them.", len(notes))
	}
}

// carriedNote returns what to say of a replay of this run, if the game came from another build.
func (s *Session) carriedNote() string {
	if s.timeline == nil || s.timeline.First() == 0 {
		return ""
	}
	return fmt.Sprintf("The game was carried into this build at tick %d, so its replay may play differently.", s.timeline.First())
}

func (s *Session) warnOfMismatch(log *replay.Log) {
	if mismatch := s.cart.Mismatch(log); mismatch != "" {
		s.Notices.Warn("Note: %s", mismatch)
	}
}
