package studio_test

import (
	"testing"
)

const newSprite = `key Ctrl+N Enter
type hero
key Tab 4 Tab 4 Enter
cells 4 4
`

func TestDrawing(t *testing.T) {
	u := newUser(t, nil)
	u.do(newSprite)
	for _, step := range [][2]string{
		{"click \"Colour 1\"\ndrag Picture 0 0 3 0", "bbbb .... .... ...."},
		{"key L\nclick \"Colour 2\"\ndrag Picture 0 0 0 3 3 3", "cbbb .c.. ..c. ...c"},
		{"key G\nclick \"Colour 3\"\nclick Picture 0 3", "cbbb dc.. ddc. dddc"},
		{"key X", "bbbc ..cd .cdd cddd"},
		{"key Z", "c..b dc.b ddcb dddc"},
		{"key E\nclick Picture 3 3", "c..b dc.b ddcb ddd."},
		{"key B\nright Picture 3 0\nclick Picture 3 3", "c..b dc.b ddcb dddb"},
		{"key M\ndrag Picture 0 0 1 1\ndrag Picture 0 0 1 2 2 2", "...b ...b ddcb dddc"},
		{"key Up Up", "..cb ..dc ddcb dddb"},
		{"key Ctrl+C Escape Ctrl+V", "c.cb dcdc ddcb dddb"},
		{"key Ctrl+A Delete U\ndrag Picture 0 0 2 2", "bbb. b.b. bbb. ...."},
		{"key O Shift+F\nclick \"Colour 4\"\ndrag Picture 3 3 0 0", "bee. eeee eeee .ee."},
		{"key Ctrl+Z", "bbb. b.b. bbb. ...."},
		{"key N E\nclick Picture 0 0", "bbb..bb. b.b.b.b. bbb.bbb. ........"},
	} {
		u.do(step[0] + "\nkey Ctrl+S")
		u.expectPixels("assets/hero.png", step[1])
	}
	u.do("click \"Raise frame time\"\nclick \"Type a colour\"\ntype #123456\nkey Enter Ctrl+S")
	u.expect("cart.toml", "[assets.\"hero.png\"]\n", "frame = [4, 4]\n", "ticks = 7\n")
	u.expect("assets/hero.png", "\x12\x34\x56")
	u.expectBuilds()
}
