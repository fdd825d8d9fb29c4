package studio_test

import (
	"testing"
)

func TestComposing(t *testing.T) {
	u := newUser(t, nil)
	u.do("key Ctrl+N\nclick Effect\nkey Enter")
	seen := map[string]bool{u.read("assets/effect.mml"): true}
	for _, script := range []string{"click Laser", "click Laser", "click Mutate", "click \"Wave noise\"", "drag Decay 20 50 70 50", "click Note 80 50", "click Length 80 50"} {
		u.Deck.Stop()
		u.do(script + "\nkey Ctrl+S")
		if text := u.read("assets/effect.mml"); seen[text] || !u.Audible() {
			t.Fatalf("%s changed nothing, or wasn't heard:\n%s", script, text)
		}
		seen[u.read("assets/effect.mml")] = true
	}

	u.do("key Ctrl+N\nclick Song\nkey Enter\nkey Z X C Q Ctrl+S")
	u.expect("assets/song.mml", "tune:  l8 @lead o5 c d e > c r2 < | r1")
	u.do("key Ctrl+A Up Ctrl+C\nclick @bell\nclick \"Voice bass\"\nkey Ctrl+V\nclick \"Raise tempo\"\nclick \"Loop point\" 20 50\nkey Ctrl+S")
	u.expect("assets/song.mml", "t121\n", "l8 @bell o5 c+ d+ f > c+", " $ ", "bass:  l8 @lead o5 r2 c+")
	before := u.read("assets/song.mml")
	u.do("key Escape\ndrag \"Piano roll\" 50 50 55 50\nkey Ctrl+S")
	if u.read("assets/song.mml") == before || !u.Audible() {
		t.Fatal("the new note wasn't written, or wasn't heard")
	}
	u.do("drag \"Piano roll\" 52 50 52 40\nright \"Piano roll\" 52 40\nkey Ctrl+S")
	if got := u.read("assets/song.mml"); got != before {
		t.Fatalf("moved and erased, the note left\n%s\nin place of\n%s", got, before)
	}
	u.expectBuilds()
}
