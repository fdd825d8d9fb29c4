package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/gfx"
	"vole/machine"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/input"
)

func TestThePlayerIsAskedWhoseSaveItIs(t *testing.T) {
	storage := folders.Storage(t.TempDir())
	open := func(title string) *user {
		c := counterCart()
		c.Title = title
		return sitDown(t, Config{Cart: c, Storage: storage})
	}
	u := open("Counter")
	u.tap("z z v")
	_ = u.Close()

	for title, c := range map[string]struct {
		answer  string
		presses uint8
	}{"Copycat": {"z", 0}, "Stranger": {"escape", 0}, "Counter II": {"down z", 2}} {
		u = open(title)
		if u.session != nil || u.menu == nil {
			t.Fatalf("%s started unasked", title)
		}
		u.tap(c.answer)
		u.wantPresses(gfx.Color(c.presses))
		open(title).wantPresses(gfx.Color(c.presses))
	}
}

func TestASaveAndAReplayGoToAnotherComputer(t *testing.T) {
	u := sitDown(t, Config{Cart: counterCart()})
	u.tap("z z z v z f4 escape down down down down enter enter") // the menu's Saves, then Export
	u.jobs.Wait()
	other := sitDown(t, Config{Cart: counterCart()})
	other.tap("z v")
	open := func(extension string) {
		files, _ := filepath.Glob(filepath.Join(u.config.Captures.(folders.Folders).Captures, "counter-*"+extension))
		other.Open(filepath.Base(files[0]), func() ([]byte, error) { return os.ReadFile(files[0]) })
		other.wait(30)
	}
	open(".replay")
	other.wantPresses(4)
	other.tap("escape up up enter") // back to their own game
	other.wantPresses(1)
	open(".save")
	other.wantPresses(3)
	if len(other.session.KeptSaves()) != 1 {
		t.Error("the save that the import displaced wasn't kept")
	}
	other.Open("notes.save", func() ([]byte, error) { return []byte("hello"), nil })
	other.wantPresses(3)
	if !strings.Contains(other.notes.String(), "notes.save: the save is damaged") {
		t.Errorf("printed %q", &other.notes)
	}
}

func TestAShippedGameIsThePlayers(t *testing.T) {
	c := counterCart()
	c.NoRewind, c.NoStates = true, true
	u := sitDown(t, Config{Cart: c, Shipped: true})
	u.tap("f1 f2 z f3")
	u.Handle(input.Event{Kind: input.KeyDown, Key: rewindKey})
	u.wait(20)
	u.wantPresses(1)
	if layers := len(u.Scene().Layers); layers != 1 {
		t.Errorf("it shows %d layers", layers)
	}

	u.Handle(input.Event{Kind: input.FocusLost}) // as a window can while it opens
	u.wait(firstLook)
	u.Handle(input.Event{Kind: input.FocusGained})
	if u.Wishes().Away || u.session.Status().Now < firstLook-1 {
		t.Error("it waits at the start")
	}
	u.Handle(input.Event{Kind: input.FocusLost})
	u.Handle(input.Event{Kind: input.FocusGained})
	before := u.session.Status().Now
	u.wait(20)
	if u.session.Status().Now != before || !u.Wishes().Away {
		t.Error("it plays on without the focus")
	}
	u.tap("z") // only brings it back
	u.tap("z")
	u.wantPresses(2)
}

func TestRebindingTellsWhoLostTheKey(t *testing.T) {
	u := sitDown(t, Config{Cart: counterCart()})
	u.tap("escape up up up enter down down down down down enter f") // player 1's A takes player 2's
	if !strings.Contains(u.notes.String(), "F was player 2's A, which now has Z.") || u.settings.Bindings[1][4].Keys[0] != machine.KeyZ {
		t.Errorf("printed %q", &u.notes)
	}
}
