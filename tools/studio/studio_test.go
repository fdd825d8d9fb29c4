package studio_test

import (
	"strings"
	"testing"

	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/studio"
	"vole/tools/studio/picture"
)

func TestShortcutsFollowTheLayout(t *testing.T) {
	u := newUser(t, nil)
	u.do(newSprite + "click Picture 0 0")
	// On a French keyboard Z is where a US one has W.
	u.Handle(input.Event{Kind: input.KeyDown, Key: machine.KeyZ, Letter: 'w', Modifiers: input.Control})
	if len(u.Library.Dirty()) == 0 {
		t.Error("Ctrl+W undid")
	}
	u.Handle(input.Event{Kind: input.KeyDown, Key: machine.KeyW, Letter: 'z', Modifiers: input.Control})
	if len(u.Library.Dirty()) != 0 {
		t.Error("Ctrl+Z didn't undo")
	}
}

func TestRenamingKeepsTheCartOnTheDiskWhole(t *testing.T) {
	u := newUser(t, nil)
	u.do(newSprite + "key N Ctrl+S\nclick \"Raise frame time\"\nkey F2")
	if !strings.Contains(u.UI.Asking().Text, "also saves your edits to cart.toml") {
		t.Errorf("it says %q", u.UI.Asking().Text)
	}
	u.do("type walker\nkey Enter")
	u.expect("cart.toml", "walker.png")
	u.do("click \"Delete the file\"")
	u.expectBuilds()
	u.do("key Ctrl+Z")
	u.expect("cart.toml", "walker.png", "frame_ticks = [6, 7]")
	u.expectPixels("assets/walker.png", "........ ........ ........ ........")
}

func TestWorkIsNeverLost(t *testing.T) {
	u := newUser(t, nil)
	u.do(newSprite + "click \"Colour 1\"\nclick Picture 0 0\nwait")
	u.expectPixels("assets/hero.png", ".... .... .... ....")

	u = u.start()
	u.expectDialog("Unsaved edits were found")
	u.do("click Restore")
	u.Handle(input.Event{Kind: input.Close})
	u.do("click Cancel")
	if u.Request() != studio.Nothing {
		t.Fatal("it quit without an answer")
	}

	u.write("assets/hero.png", picture.Blank(2, 1, nil))
	u.do("wait\nkey Enter Escape Ctrl+S")
	u.expectDialog("Changed in two places")
	u.do("click \"Take theirs\"")
	u.expectPixels("assets/hero.png", "..")
	u.do("key Ctrl+Z Ctrl+Q Enter")
	u.expectPixels("assets/hero.png", "b... .... .... ....")
	if u.Request() != studio.Quit {
		t.Fatal("it didn't quit")
	}

	u = u.start()
	u.do("click Picture\nkey Ctrl+Q")
	u.Handle(input.Event{Kind: input.Close})
	u = u.start()
	u.do("click Restore\nkey Ctrl+Q\nclick \"Don't save\"")
	u.start().expectDialog("")
	u.expectPixels("assets/hero.png", "b... .... .... ....")
}

func TestUndoShowsWhereAnEditOfTheSettingsWasMade(t *testing.T) {
	u := newUser(t, sprites("other.png"))
	u.do(newSprite + "key N Ctrl+S .\nopen other.png\nkey Ctrl+Z")
	if news, _ := u.UI.Status(); !strings.HasSuffix(news, " in hero.png") || u.Run(`point "Frame 1"`) != nil {
		t.Errorf("it says %q, or shows another file", news)
	}
}
