package studio_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"vole/audio"
	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/studio/score"
)

func TestDesigningAnEffect(t *testing.T) {
	u := newUser(t, nil)
	u.do("key Ctrl+N\nclick Effect\nkey Enter")
	seen := map[string]bool{u.read("assets/effect.mml"): true}
	for _, script := range []string{
		"click Laser", "click Laser", "click Mutate", "click \"Wave noise\"", "drag Decay 20 50 70 50", "click Note 80 50", "click Length 80 50",
		"drag Wave 10 10 60 90", "click \"Lower steps\"", "drag Envelope 5 5 20 5",
	} {
		u.Deck.Stop()
		u.do(script + "\nkey Ctrl+S")
		if text := u.read("assets/effect.mml"); seen[text] || !u.Audible() {
			t.Fatalf("%s changed nothing, or wasn't heard:\n%s", script, text)
		}
		seen[u.read("assets/effect.mml")] = true
	}
	u.expectBuilds()
}

// newSong starts a user on a new song. Its order list has eight bars in three voices.
func newSong(t *testing.T) user {
	u := newUser(t, nil)
	u.do("key Ctrl+N\nclick Song\nkey Enter\ncells 8 3")
	return u
}

// compose runs a script, saves, and expects some parts in the song.
func (u user) compose(script string, parts ...string) {
	u.Helper()
	u.do(script + "\nkey Ctrl+S")
	u.expectDialog("")
	u.expect("assets/song.mml", parts...)
}

func TestComposing(t *testing.T) {
	u := newSong(t)
	u.compose("key Z X C Q", "*tune1 = l8 o5 c d e > c r2 | r1")
	u.compose("key Ctrl+A Up Ctrl+C\nclick @bell\nclick \"Voice bass\"\nkey Ctrl+V\nclick \"Raise tempo\"\nclick \"Song's loop\" 4 1",
		"t121 m4/4\nbar 5: $\n", "*tune1 = l8 o5 c+ d+ f > c+", "tune:  @bell *tune1", "*bass1 = l8 o5 r2 c+")
	before := u.read("assets/song.mml")
	u.compose("key Escape\ncells 100 100\ndrag \"Piano roll\" 50 50 55 50")
	if u.read("assets/song.mml") == before || !u.Audible() {
		t.Fatal("the new note wasn't written, or wasn't heard")
	}
	u.compose("drag \"Piano roll\" 52 50 52 40\nright \"Piano roll\" 52 40")
	if got := u.read("assets/song.mml"); got != before {
		t.Fatalf("moved and erased, the note left\n%s\nin place of\n%s", got, before)
	}
	u.expectBuilds()
}

func TestTypingRestsAndLongNotes(t *testing.T) {
	u := newSong(t)
	u.do("key Z")
	for _, key := range []machine.Key{machine.KeyPeriod, machine.KeyComma, machine.KeyX, machine.KeyC, machine.KeyBackspace, machine.KeyV} {
		u.Handle(input.Event{Kind: input.KeyDown, Key: key})
	}
	u.compose("", "*tune1 = l8 o5 c4 r d f r4. | r1")
	u.compose("key Ctrl+A\ncells 15 1\nclick Volume 8 0", "*tune1 = l8 o5 c4 r d f r4. | r1", "tune:  @lead v9 *tune1")
}

func TestResizingAPattern(t *testing.T) {
	u := newSong(t)
	u.compose("cells 64 3\ndrag Song 31 0 44 0", "*tune1 = l8 o5 r1 | r1 | r1 | r1 | r1 | r1\n", "@lead *tune1 *tune2\n")
	u.compose("key Ctrl+Z\ndrag Song 31 1 12 1", "*bass2 = l8 o2 r1 | r1\n", "@bass *bass2 r1 | r1 *bass1\n")
}

func TestArrangingPatterns(t *testing.T) {
	u := newSong(t)
	u.compose("key Z\ndrag Song 5 0 1 0", "tune:  @lead *tune2 *tune1\n")
	u.compose("key Left", "tune:  @lead *tune2 *tune1\n") // it is first already
	u.compose("key Right", "tune:  @lead *tune1 *tune2\n")
	u.compose("double Song 1 0\ntype verse\nkey Enter", "*verse = l8 o5 c r", "@lead *verse *tune2\n")
	u.compose("hold Ctrl+\ndrag Song 1 0 5 0\nhold", "@lead *verse *verse\n")
	u.compose("key Up Up", "@lead *verse k2 *verse\n")
	u.compose("click \"Make its own\"\nkey Q", "*verse = l8 o5 c r", "*verse2 = l8 o5 a+ r", "@lead *verse k2 *verse2\n")
	u.compose("right Song 2 2", "drums: [*beat1]2 r1 [*beat1]5\n")
	u.compose("click Song 2 2\nclick \"New pattern\"\ntype fill\nkey Enter", "*fill = l8 @kick o4 r1\n", "drums: [*beat1]2 *fill [*beat1]5\n")
	u.compose("click *tune2\nclick \"Delete the pattern\"\ndrag \"Song's bars\" 0 1 3 1\nclick Repeat", "@lead *verse *verse k2 *verse2\n", "[*bass1]3\n")
	if text := u.read("assets/song.mml"); strings.Contains(text, "tune2") {
		t.Errorf("the unused pattern is still in\n%s", text)
	}

	// A pattern is dragged from the list to the last bar of the drums.
	u.do("cells 12 3")
	from, _ := u.UI.Find("*fill")
	to, _ := u.UI.Find("Song")
	u.dragAcross(from.Centered(0, 0).Min, to.Max.Sub(image.Pt(3, 3)))
	u.compose("", "[*beat1]4 *fill\n")
	u.compose("click Song 0 0\nclick \"Copy the pattern\"\ntype outro\nkey Enter", "*outro = l8 o5 c r", "*verse2 k0 *outro\n")
	u.compose("click \"Write out\"", "*verse2 k0 l8 o5 c r")
	u.compose("key Ctrl+G\ntype coda\nkey Enter", "*coda = l8 o5 c r", " *coda\n")
	u.expectBuilds()
}

func (u user) dragAcross(from, to image.Point) {
	u.Handle(input.Event{Kind: input.PointerDown, X: from.X, Y: from.Y, Button: machine.Click})
	u.Handle(input.Event{Kind: input.PointerMove, X: to.X, Y: to.Y})
	u.Handle(input.Event{Kind: input.PointerUp, X: to.X, Y: to.Y, Button: machine.Click})
}

func TestBarsTemposAndMetres(t *testing.T) {
	u := newSong(t)
	u.compose("click Metre\ntype 3/4\nkey Enter", "t120 m3/4\n", "*tune1 = l8 o5 r2. | r2. | r2. | r2.\n", "[*beat1]8")
	u.compose("key Z\nclick \"Song's tempos\" 4 1\ntype 90.5\nkey Enter\nclick \"Song's loop\" 6 1", "bar 5: t90.50\nbar 7: $\n")
	u.compose("click \"Song's bars\" 4 1\nkey Insert", "bar 6: t90.50\nbar 8: $\n", "*tune1 r2. *tune2")
	u.compose("key Shift+Delete", "bar 5: t90.50\nbar 7: $\n", "*tune1 *tune2", "[*beat1]8")
	u.compose("drag \"Song's bars\" 4 1 7 1\ndrag Song 5 1 1 1", "t90.50 m3/4\nbar 5: t120\n", "*tune2 *tune1")
	u.compose("right \"Song's tempos\" 4 1", "t90.50 m3/4\nbar 7: $\n")
	u.do("click Metre\ntype 3/5\nkey Enter")
	u.expectDialog("From bar 1")
}

func TestAPassageInAnotherMetre(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/song.mml": []byte("t120\na: c1 | d1 | e1\nb: [c2]6\n")})
	u.compose("cells 3 1\ndrag \"Song's bars\" 1 0 2 0\nkey Insert\nclick Metre\ntype 3/4\nkey Up\ntype 90\nkey Enter",
		"t120\nbar 2: m3/4 t90\nbar 4: m4/4 t120\na: c1 | r2. | r2. | d1 | e1\n")
}

func TestSelectingAcrossVoices(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/song.mml": []byte("a: l1 c | d | r | r\nb: l1 e | f | r | r\nc: l1 r | r | r | r\n")})
	u.compose("cells 4 3\ndrag Song 0 0 1 1\nkey Up Up", "a: l1 d | e | r | r\nb: l1 f+ | g | r | r\n")
	u.compose("drag Song 0 0 2 1", "a: l1 r | r | r | r\nb: l1 r | r | d | e\nc: l1 r | r | f+ | g\n")
	u.compose("key Ctrl+X\nclick Song 1 0\nkey Ctrl+V", "a: l1 r | d | e | r\nb: l1 r | f+ | g | r\nc: l1 r | r | r | r\n")
	u.compose("key Delete", "a: l1 r | r | r | r\nb: l1 r | r | r | r\n")
}

func TestTheDrumGrid(t *testing.T) {
	u := newSong(t)
	// The rows, from the top, are crash, openhat, hat, tom, clap, snare and kick.
	u.compose("click \"Voice drums\"\nkey [ [\ncells 8 7\ndrag \"Marker's bar\" 1 2 3 2\nclick \"Marker's bar\" 0 6\nclick \"Marker's bar\" 4 5",
		"*beat1 = l8 @kick o4 c @hat c c c @snare c r4.\n", "[*beat1]8")
	u.compose("click \"Marker's bar\" 1 2\ndrag \"Marker's bar\" 3 2 3 1", "*beat1 = l8 @kick o4 c r @hat c @openhat c @snare c r4.\n")
	u.compose("rightdrag \"Marker's bar\" 0 1 7 1\nkey Escape Home Z V", "*beat1 = l8 @kick o4 c @tom c @hat c r @snare c r4.\n")
	for _, drum := range []string{"kick", "snare", "hat"} {
		if _, found := u.UI.Find("Drum " + drum); !found {
			t.Errorf("there is no row for %s", drum)
		}
	}
}

func TestTwoDrumsOnOneStep(t *testing.T) {
	u := newSong(t)
	const hats = "*beat1 = l8 @hat o4 c c c c c c c c\n"
	u.compose("click \"Voice drums\"\nkey [ [\ncells 8 7\ndrag \"Marker's bar\" 0 2 7 2", hats)
	before := u.read("assets/song.mml")
	u.compose("drag \"Marker's bar\" 0 6 1 6 2 6 0 6", hats, "*beat1b = l8 @kick o4 c r", "drums2: @kick [*beat1b]8\n")
	u.compose("click \"Marker's bar\" 4 5", hats, "*beat1b = l8 @kick o4 c r4. @snare c r4.\n")
	// Both voices are edited in the one grid.
	u.compose("click \"Marker's bar\" 7 2\nclick \"Marker's bar\" 6 6", "*beat1 = l8 @hat o4 c c c c c c c r\n", "@snare c r @kick c r\n")
	u.do("key Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+S")
	if got := u.read("assets/song.mml"); got != before {
		t.Errorf("undoing left\n%s", got)
	}
}

func TestADrumWithNoVoiceToGoToSaysWhatItReplaced(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/song.mml": []byte("x: @hat l8 c c r2. | r1\n" + strings.Repeat("c1\n", 7))})
	u.do("key [ [\ncells 8 7\nclick \"Marker's bar\" 0 6")
	if status, _ := u.UI.Status(); !strings.Contains(status, "The kick took the place of the hat") {
		t.Errorf("it says %q", status)
	}
}

func TestTypedDrumsDontTakeTheLengthOfATunesNote(t *testing.T) {
	u := newSong(t)
	u.compose("cells 16 100\ndrag \"Marker's bar\" 0 50 11 50\nclick \"Voice drums\"\nkey Z X", "*beat1 = l8 @kick o4 c @snare c r")
}

func TestDeletingAPatternThatIsPlayed(t *testing.T) {
	u := newSong(t)
	u.do("click *beat1\nclick \"Delete the pattern\"")
	u.expectDialog("Delete the pattern")
	u.compose("key Enter", "| r1\n\n; The order", "drums: [r1]8\n")
}

func TestUndoingShowsWhereTheEditWas(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/song.mml": []byte("a: [c1]40\nb: @hat c1\n")})
	u.do("key Z End\nclick \"Voice b\"\nkey Tab Ctrl+Z\ncells 100 100\npoint \"Piano roll\" 1 50")
	if !strings.Contains(u.UI.Place, "bar 1 beat 1") {
		t.Errorf("the roll starts at %q", u.UI.Place)
	}
}

func TestChangesOfTempoAreShownAtTheirBars(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/song.mml": []byte("t120\nbar 2: t130 m3/4\nbar 3: t140\na: [c1]32\n")})
	u.compose("cells 320 1\nright \"Song's tempos\" 13 0", "t120\nbar 2: r2. t140\na:")
}

func TestPastingMoreVoicesThanThereAreSaysSo(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/big.mml": []byte("c1 c1\nd1\ne1\n"), "assets/song.mml": []byte("r1 r1\nr1\n")})
	u.do("open big.mml\ndrag \"Song's bars\" 5 50 95 50\nkey Ctrl+C\nopen song.mml\nkey Ctrl+V")
	if status, _ := u.UI.Status(); !strings.Contains(status, "first 2 of 3 voices") {
		t.Errorf("it says %q", status)
	}
}

func TestPastedNotesScrollIntoView(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/song.mml": []byte("high: o8 c1 [r1]40\nlow: o1 c1\n")})
	u.do("key Ctrl+A Ctrl+C\nclick \"Voice low\"\nkey End Home Ctrl+V Ctrl+Z End Ctrl+V Ctrl+V Ctrl+V Ctrl+V Ctrl+V Ctrl+V")
	roll, _ := u.UI.Find("Piano roll")
	for y := roll.Min.Y; y < roll.Max.Y; y += 3 {
		for x := roll.Min.X + 5; x < roll.Max.X; x += 40 {
			u.Handle(input.Event{Kind: input.PointerMove, X: x, Y: y})
			u.Draw()
			if strings.HasPrefix(u.UI.Place, "@square  C8, bar 47") {
				return
			}
		}
	}
	t.Error("the last note that was pasted doesn't show")
}

func TestCyclingPlaysOnlyThePattern(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/song.mml": []byte("t1000\n*a = c1\n*b = d1\nx: *a *b *a\ny: e1^1^1\n")})
	u.do("cells 3 2\nclick Song 1 0\nkey Shift+Space")
	for range 40 {
		audible := u.Audible()
		if at, _ := u.Deck.Position(); !audible || at/audio.WholeNote != 1 {
			t.Fatalf("it has got to beat %d", at/audio.Beat)
		}
	}
}

func TestALongNoteCarriesOnThroughAnEdit(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/song.mml": []byte("x: c1^1^1\ny: r1 r1 r1\n")})
	u.do("key Space")
	for range 25 {
		u.Audible()
	}
	before, _ := u.Deck.Position()
	u.do("key End Insert")
	if at, playing := u.Deck.Position(); !playing || at < before || at > before+audio.Beat/8 || !u.Audible() {
		t.Errorf("the music went from %d to %d, or fell silent", before, at)
	}
}

func TestDrawingAnInstrument(t *testing.T) {
	u := newSong(t)
	u.compose("click \"New instrument\"\ntype reed\nkey Enter", "@reed = lead\n", "tune:  @reed *tune1")
	u.compose("cells 32 100\ndrag Wave 0 0 15 99 31 99\nclick \"Lower steps\"", "@reed = wave(15 13 11 9 7 5 3 1 0 0 0 0 0 0 0 0) ")
	u.compose("cells 100 100\ndrag Envelope 3 3 34 3\ndrag Envelope 75 95 99 95", "attack=3000", "release=3000")
	u.compose("drag Envelope 50 50 99 99", "decay=3000 sustain=0")
	u.expectBuilds()
}

// TestAMonkeyComposing drags, with every modifier, and presses the music editor's keys. With VOLE_LONG set it goes on for longer.
func TestAMonkeyComposing(t *testing.T) {
	jig, err := os.ReadFile("../../carts/flappy/assets/music/jig.mml")
	if err != nil {
		t.Fatal(err)
	}
	keys := strings.Fields("Ctrl+G Ctrl+J Ctrl+U Insert Shift+Delete Delete Backspace Left Right Up Shift+Down Enter Enter Enter Escape " +
		"Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+Z Home End PageUp PageDown Shift+Space Tab [ ] + - Z X Q")
	seeds := 4
	if os.Getenv("VOLE_LONG") != "" {
		seeds = 80
	}
	starter := newSong(t).read("assets/song.mml")
	for seed := range seeds {
		source := []string{starter, string(jig)}[seed%2]
		u, random := newUser(t, map[string][]byte{"assets/song.mml": []byte(source)}), rand.New(rand.NewPCG(uint64(seed), 9))
		u.do("key Ctrl+B")
		for range 250 {
			names := u.UI.Names()
			if _, composing := u.UI.Find("Order list"); composing && random.IntN(3) > 0 {
				names = []string{"Order list", "Order list", "Bars", "Pattern"}
			}
			if _, drumming := u.UI.Find("Drum grid"); drumming && random.IntN(2) == 0 {
				names = []string{"Drum grid"}
			}
			script := fmt.Sprintf("hold %s\n%s %q", []string{"", "", "Shift+", "Ctrl+"}[random.IntN(4)],
				[]string{"drag", "drag", "drag", "double", "rightdrag"}[random.IntN(5)], names[random.IntN(len(names))])
			for range 1 + random.IntN(3) {
				script += fmt.Sprint(" ", random.IntN(100), " ", random.IntN(100))
			}
			if random.IntN(2) == 0 {
				script = "key " + keys[random.IntN(len(keys))]
			}
			u.do(script)
			if status, _ := u.UI.Status(); strings.Contains(status, "text editor") {
				t.Fatalf("seed %d: %s: %s\n%s", seed, script, status, u.Library.File("assets/song.mml").Document.(*score.Score).Source())
			}
		}
		for u.UI.Asking() != nil {
			u.UI.Dismiss(u.UI.Asking())
		}
		u.do("key Ctrl+S")
		u.expectBuilds()
		for u.Library.History.CanUndo() {
			_, err := u.Library.Undo()
			u.must(err)
		}
		u.do("key Ctrl+S")
		if u.read("assets/song.mml") != source {
			t.Fatalf("seed %d: undoing everything gave\n%s", seed, u.read("assets/song.mml"))
		}
	}
}
