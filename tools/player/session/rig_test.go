package session

import (
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"vole/cart"
	"vole/cart/host/cartfile"
	"vole/cart/host/linked"
	"vole/gfx"
	"vole/machine"
	"vole/tools/player"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/notice"
	"vole/tools/player/saves"
	"vole/tools/player/settings"
)

// walker moves right by stride. A saves its place, B panics if it is fragile, X asks for
// a screenshot, and Y gives it a function, after which it has no snapshots.
type walker struct {
	x, stride int
	fragile   bool
	delay     time.Duration
	hook      func()
}

func (w *walker) Update(m *machine.Machine) {
	pad := m.Pad(0)
	if pad.Held(machine.Right) {
		w.x += w.stride
	}
	if pad.Held(machine.A) {
		m.Save(w.x)
	}
	if pad.Held(machine.B) && w.fragile {
		panic("tripped")
	}
	if pad.Held(machine.X) {
		m.Screenshot()
	}
	if pad.Held(machine.Y) {
		w.hook = func() {}
	}
	time.Sleep(w.delay)
}

func (w *walker) Draw(s *gfx.Canvas) { s.Clear(gfx.Color(w.x)) }

func build(digest string, w walker) *player.Cart {
	return &player.Cart{
		Header: cartfile.Header{Manifest: cartfile.Manifest{Title: "Walker", ID: "walker"}},
		Name:   "my walker", Digest: digest,
		Boot: linked.Boot(func(m *machine.Machine) cart.Game {
			game := w
			m.Load(&game.x)
			return &game
		}),
	}
}

// rig is a user's computer, with a session on it.
type rig struct {
	*Session
	t        *testing.T
	home     string
	host     Host
	terminal strings.Builder
}

func newRig(t *testing.T) *rig {
	home, chosen := t.TempDir(), settings.Default()
	r := &rig{t: t, home: home}
	files := folders.Folders{Home: home, Data: filepath.Join(home, "data"), Captures: filepath.Join(home, "captures")}
	r.host = Host{
		Storage: files.Storage(), Captures: files, KeepsCrashes: true,
		Settings: &chosen, Notices: &notice.Board{Terminal: &r.terminal}, Jobs: NewJobs(), Output: io.Discard,
	}
	r.start(Options{})
	t.Cleanup(r.quit)
	return r
}

// start quits, and runs the cart again.
func (r *rig) start(options Options) {
	r.startAs(build("01", walker{stride: 1, fragile: true}), options)
}

func (r *rig) startAs(c *player.Cart, options Options) {
	r.quit()
	folder, _ := saves.Find(r.host.Storage, c)
	r.Session = New(r.host, c, folder, options)
}

func (r *rig) quit() {
	if r.Session != nil {
		r.Close()
	}
	r.Session = nil
	r.host.Jobs.Wait()
}

func (r *rig) hold(buttons machine.Button, ticks int) {
	for range ticks {
		r.Tick(Controls{Input: machine.Input{Pads: [4]machine.PadState{{Buttons: buttons}}}})
	}
}

// use holds the transport's keys, and waits for any seek to end.
func (r *rig) use(c Controls, ticks int) {
	for range ticks {
		r.Tick(c)
		r.arrive()
	}
}

func (r *rig) arrive() {
	for r.goal > 0 {
		r.Tick(Controls{Back: r.back > 0})
	}
}

func (r *rig) reload(c *player.Cart, meanwhile func()) {
	r.Reload(player.Reload{Cart: c})
	meanwhile()
	for r.CatchingUp() {
		time.Sleep(time.Millisecond)
		r.Poll()
	}
	r.arrive()
}

func (r *rig) want(tick, x int) {
	r.t.Helper()
	if now, at := r.Status().Now, int(r.Hardware().Graphics.Screen[0]); now != tick || at != x || r.Problem() != nil {
		r.t.Fatalf("at %d in tick %d (%v); want %d in tick %d", at, now, r.Problem(), x, tick)
	}
}

func (r *rig) files(pattern string) []string {
	r.host.Jobs.Wait()
	found, _ := filepath.Glob(filepath.Join(r.home, pattern))
	return found
}
