package studio_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"vole/tools/asset"
	"vole/tools/asset/aseprite"
	"vole/tools/asset/load"
	"vole/tools/internal/assettest"
	"vole/tools/player/input"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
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
		{"key Ctrl+C Escape Ctrl+V", "..cb ..dc ddcb dddb"},
		{"key Ctrl+A Delete U\ndrag Picture 0 0 2 2", "bbb. b.b. bbb. ...."},
		{"key O Shift+F\nclick \"Colour 4\"\ndrag Picture 3 3 0 0", "bee. eeee eeee .ee."},
		{"key Ctrl+Z", "bbb. b.b. bbb. ...."},
		{"key N E\nclick Picture 0 0", "bbb..bb. b.b.b.b. bbb.bbb. ........"},
	} {
		u.do(step[0] + "\nkey Ctrl+S")
		u.expectPixels("assets/hero.png", step[1])
	}
	u.do("click \"Raise frame time\"\nclick \"Type a colour\"\ntype #123456\nkey Enter Ctrl+S")
	u.expect("cart.toml", "[assets.\"hero.png\"]\n", "frame = [4, 4]\n", "frame_ticks = [6, 7]\n")
	u.expect("assets/hero.png", "\x12\x34\x56")
	u.expectBuilds()
}

func TestBrushesLassoAndShift(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/palette.hex": []byte("400000\n800000\nc00000\n0000ff\n")})
	u.do(newSprite)
	const erase = "key Ctrl+A Delete\n"
	for _, step := range [][2]string{
		{"click \"Colour 1\"\nkey Shift+X\nclick Picture 0 0", "b..b .... .... ...."},
		{"key Shift+Y\nclick Picture 0 0\nkey L\ndrag Picture 1 0 1 1", "bbbb .bb. .bb. bbbb"},
		{"key Shift+X G\nclick \"Colour 2\"\nclick Picture 0 1\nkey Shift+Y", "bbbb cbb. cbb. bbbb"},
		{"key A\ndrag Picture 0 1 3 1 0 1", "bbbb baa. cbb. bbbb"}, // a stroke shades each pixel once
		{"hold Ctrl+\ndrag Picture 0 2 3 2\nhold", "bbbb baa. ccc. bbbb"},
		{"click \"Colour 3\"\nhold Shift+\nclick \"Colour 2\"\nhold\nclick Picture 0 2", "bbbb baa. dcc. bbbb"}, // a ramp of our own
		{"key W\ndrag Picture 0 0 2 2 1 1", "bbbb bbbb .baa .dcc"},
		{"key Ctrl+Left", "bbbb bbbb baa. dcc."},
		{"key Q\ndrag Picture 0 0 2 0 0 2\nkey G\nclick Picture 0 0", "dddb ddbb daa. dcc."},
		{"key X", "dddb .ddb .ad. dcc."},
		{"key Down", "...b dddb .dd. dcd."},
		{"key Ctrl+C N\n" + erase + "key Ctrl+V", "...b.... dddbddd. .dd..dd. dcd...d."}, // in its place, and without what lay around it
		{"key Shift+Delete\n" + erase + "key D\nhold Ctrl+\nclick Picture 1 1\nhold", "d.d. .d.d d.d. .d.d"},
		{erase + "key D { { ] ] ]\ndrag Picture 1 1 2 2", "d.d. .... d.d. ...."},
	} {
		u.do(step[0] + "\nkey Ctrl+S")
		u.expectPixels("assets/hero.png", step[1])
	}
}

// fourFrames makes a sprite whose frames each have a pixel of their own colour.
const fourFrames = newSprite + `click "Colour 0"
	click Picture 0 0
	key N Shift+Right
	click Picture 0 0
	key N Shift+Right
	click Picture 0 0
	key N Shift+Right
	click Picture 0 0
	cells 100 100
`

// inGame saves, and returns the times and the animations that a build finds in a picture.
func (u user) inGame(name string) string {
	u.Helper()
	u.do("key Ctrl+S\nwait")
	u.expectBuilds()
	p := assettest.Must(assettest.Must(load.Open(u.dir, &load.Files{})).Load(name)).Picture
	text := fmt.Sprint(p.Frames[0].Image.Width, "x", p.Frames[0].Image.Height)
	for _, frame := range p.Frames {
		at := slices.IndexFunc(frame.Image.Pixels, asset.Color.Shows)
		text += fmt.Sprintf(" %c%d:%d", 'a'+frame.Image.Indices[at], at, asset.Ticks([]asset.Duration{frame.Duration})[0])
	}
	for _, clip := range p.Clips {
		text += fmt.Sprint(" ", clip.Name, clip.Frames)
	}
	return text
}

func TestAnimatingIsTheSameInASheetAndInAnAsepriteFile(t *testing.T) {
	for name, start := range map[string]string{"hero.png": "", "hero.aseprite": "key Shift+N Enter\n"} {
		u := newUser(t, nil)
		u.do(fourFrames + start)
		for _, step := range [][2]string{
			{"drag \"Frame 0\" 50 50 150 50 250 50", "4x4 b0:6 c0:6 a0:6 d0:6"},
			{"key . .\nclick \"Frame 0\"\nhold Shift+\nclick \"Frame 1\"\nhold\nkey ,", "4x4 b0:5 c0:5 a0:8 d0:6"},
			{"key T\ntype idle\nkey Enter", "4x4 b0:5 c0:5 a0:8 d0:6 idle[0 1]"},
			{"drag \"Animation idle\" 97 50 130 50", "4x4 b0:5 c0:5 a0:8 d0:6 idle[0 1 2]"},
			{"click \"Frame 2\"\nkey T\ntype run\nkey Enter N", "4x4 b0:5 c0:5 a0:8 d0:6 a0:8 a0:8 idle[0 1 2] run[4 5]"},
			{"click \"Frame time\"\ntype 3\nclick Animation\nkey Enter", "4x4 b0:5 c0:5 a0:8 d0:6 a0:3 a0:3 idle[0 1 2] run[4 5]"},
			{"double \"Animation idle\"\ntype rest\nclick \"To and fro\"\nkey Enter", "4x4 b0:5 c0:5 a0:8 d0:6 a0:3 a0:3 rest[0 1 2 1] run[4 5]"},
			{"double \"Animation run\"\nclick Delete", "4x4 b0:5 c0:5 a0:8 d0:6 a0:3 a0:3 rest[0 1 2 1]"},
			{"click \"Frame size\"\nkey 6 Tab 5 Enter", "6x5 b7:5 c7:5 a7:8 d7:6 a7:3 a7:3 rest[0 1 2 1]"},
			{"click \"Frame size\"\nkey 8\nclick \"Anchor top right\"\nkey Enter", "8x5 b11:5 c11:5 a11:8 d11:6 a11:3 a11:3 rest[0 1 2 1]"},
		} {
			u.do(step[0])
			u.expectDialog("")
			assettest.Equal(t, name, u.inGame(name), step[1])
		}
		u.do("point \"Animation rest\"")
		if !strings.Contains(u.UI.Hint, "assets.HeroRest") {
			t.Errorf("the hint is %q", u.UI.Hint)
		}
	}
}

func TestRenamingAnAnimationOffersToRenameItInTheCode(t *testing.T) {
	u := newUser(t, map[string][]byte{"game.go": []byte("package game\n\nimport \"game/assets\"\n\nvar _ = assets.HeroIdle\n")})
	u.do(fourFrames + "key T\ntype idle\nkey Enter Ctrl+S\nclick \"Change the animation\"\ntype rest\nkey Enter")
	u.expectDialog("Rename in the code too?")
	for _, step := range [][3]string{{"key Enter", "assets.HeroRest", "animations.rest"}, {"key Ctrl+Z", "assets.HeroIdle", "animations.idle"}} {
		u.do(step[0])
		u.expect("game.go", step[1])
		u.expect("cart.toml", step[2])
	}
}

func TestLayers(t *testing.T) {
	u := newUser(t, nil)
	u.do(newSprite + "click \"Colour 1\"\nclick Picture 0 0\nkey Shift+N\ntype hat\nkey Enter\nclick \"Colour 2\"")
	for _, step := range [][2]string{
		{"click Picture 0 0", "c0 [Layer 1 hat]"},
		{"cells 100 100\ndrag \"Layer hat\" 50 50 50 150", "b0 [hat Layer 1]"},
		{"click \"Hide Layer 1\"", "c0 [hat Layer 1]"},
		{"double \"Layer Layer 1\"\ntype body\nkey Enter\nclick Picture 0 0\nclick \"Show body\"", "b0 [hat body]"}, // a hidden layer isn't painted
		{"drag Opacity 90 50 0 50\nkey Ctrl+E", "c0 [hat]"},
		{"key Ctrl+Z Ctrl+Shift+Right X\nright Opacity", "b2 [hat body]"}, // both layers move
		{"key Ctrl+Left", "b1 [hat body]"},
		{"key Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Shift+N\nclick \"Delete the layer\"\nright Opacity", "b0 [hat body]"},
	} {
		u.do(step[0])
		pixel, _, _ := strings.Cut(strings.Fields(u.inGame("hero.aseprite"))[1], ":")
		var names []string
		for _, l := range assettest.Must(aseprite.Parse([]byte(u.read("assets/hero.aseprite")))).Layers {
			names = append(names, l.Name)
		}
		assettest.Equal(t, step[0], fmt.Sprint(pixel, " ", names), step[1])
	}

	// Unsaved layers survive a kill, and another program's changes are taken in.
	saved := u.read("assets/hero.aseprite")
	u.do("key Shift+N\nwait")
	u = u.start()
	u.do("click Restore\nclick \"Layer Layer 3\"\nkey Ctrl+S\nwait")
	u.write("assets/hero.aseprite", []byte(saved))
	u.do("wait\nclick \"Layer body\"")
	if _, found := u.UI.Find("Layer Layer 3"); found {
		t.Error("the file wasn't reloaded")
	}
}

func TestUndoingGoesToWhatItChanges(t *testing.T) {
	u := newUser(t, nil)
	u.do(fourFrames + "key Shift+N Enter\nclick \"Frame 1\"\nclick Picture 0 0\nclick \"Frame 3\"\nkey PageDown Ctrl+Z . Alt+Down")
	assettest.Equal(t, "frames", u.inGame("hero.aseprite"), "4x4 a0:6 b0:7 c0:6 d0:6")
	assettest.Equal(t, "the back layer", assettest.Must(aseprite.Parse([]byte(u.read("assets/hero.aseprite")))).Layers[0].Name, "Layer 2")
}

func TestTheLetterThatOpensADialogIsNotTypedIntoIt(t *testing.T) {
	u := newUser(t, nil)
	u.do(newSprite)
	u.Handle(ui.ParseKey("T"))
	u.Handle(input.Event{Kind: input.Typed, Letter: 't'}) // as a window sends it
	u.do("type tail\nkey Enter Ctrl+S")
	u.expect("cart.toml", "animations.tail = { frames = [0] }")
}

func TestUndoingTheFirstLayerShowsThePNG(t *testing.T) {
	u := newUser(t, nil)
	u.do(fourFrames + "key Shift+N Enter")
	for _, step := range [][2]string{{"Ctrl+Z", "Whole sheet"}, {"Ctrl+Y", "Opacity"}} {
		u.do("key " + step[0] + "\npoint \"" + step[1] + "\"")
		u.expectBuilds()
	}
}

func TestASpriteThatIsUsedAsTilesKeepsItsFrameControls(t *testing.T) {
	u := newUser(t, nil)
	u.do(fourFrames + "key K")
	assettest.Must(u.Library.NewMap("cave", image.Pt(2, 2), image.Pt(4, 4), "hero.png"))
	u.do("wait\nclick \"Colour 32\"\nclick Picture 0 0") // so that the frames beside it show through
	corner := func() color.RGBA {
		b, _ := u.UI.Find("Picture")
		return u.Draw().RGBAAt(b.Min.X+2, b.Min.Y+2)
	}
	u.do("point Preview")
	withOnion := corner()
	u.do(`click "Onion skin"`)
	if corner() == withOnion {
		t.Error("the onion skin is still on")
	}
	u.do("key Ctrl+Z N . T\ntype all\nkey Enter")
	assettest.Equal(t, "frames", u.inGame("hero.png"), "4x4 a0:6 b0:6 c0:6 d0:6 d0:7 all[0 1 2 3 4]")
	u.expect("assets/hero.tsx", `tilecount="5"`)

	u.do("key Alt+Left")
	u.expectDialog("Change the order of the tiles?")
	u.do("key Enter Alt+Left")
	assettest.Equal(t, "frames", u.inGame("hero.png"), "4x4 a0:6 b0:6 d0:7 c0:6 d0:6 all[0 1 2 3 4]")

	// Tiled keeps its PNG, and that follows the layers.
	u.do("key Shift+N Enter\nclick \"Colour 5\"\nclick Picture 0 0")
	assettest.Equal(t, "frames", u.inGame("hero.png"), "4x4 a0:6 b0:6 f0:7 c0:6 d0:6 all[0 1 2 3 4]")
	u.expect("assets/hero.tsx", `source="hero.png"`)
}

func TestAnAsepriteFileSaysWhyItIsReadOnly(t *testing.T) {
	grey := aseprite.File{Width: 1, Height: 1, PixelSize: aseprite.Grey, Layers: []aseprite.Layer{{}}, Frames: make([]aseprite.Frame, 1), Palette: []color.NRGBA{{}}}
	u := newUser(t, map[string][]byte{"assets/a.aseprite": grey.Encode()})
	if document, ok := u.Library.File("assets/a.aseprite").Document.(*library.ReadOnly); !ok || !strings.Contains(document.Reason, "greyscale") {
		t.Errorf("it opens as %+v", document)
	}
}

func TestTheCheckerboardCanBeLight(t *testing.T) {
	u := newUser(t, nil)
	u.do(newSprite)
	for _, light := range []bool{false, true} {
		b, _ := u.UI.Find("Picture")
		assettest.Equal(t, "light", u.Draw().RGBAAt(b.Min.X+2, b.Min.Y+2).G > 128, light)
		u.do(`click "Light checkerboard"`)
	}
}

func TestUndoingTakesBackTheSelectionAndTheFrame(t *testing.T) {
	u := newUser(t, nil)
	u.do(newSprite + "click \"Colour 1\"\nclick Picture 0 0")
	for _, step := range [][2]string{
		{"key M\ndrag Picture 0 0 1 1\nkey Right Right Ctrl+Z Ctrl+Z Down", ".... b... .... ...."},
		{"key Ctrl+Z Ctrl+Y Right", ".... .b.. .... ...."},
		{"key Escape N Left N Ctrl+Z B\nclick Picture 3 3", "........ .b...b.. ........ ...b...."},
	} {
		u.do(step[0] + "\nkey Ctrl+S")
		u.expectPixels("assets/hero.png", step[1])
	}
}

func TestFlippingInASheetMovesNoFrame(t *testing.T) {
	u := newUser(t, nil)
	u.do(fourFrames + "key Tab Left X Y Z")
	assettest.Equal(t, "frames", u.inGame("hero.png"), "4x4 a0:6 b0:6 c12:6 d0:6")
}

// rgbaRow returns a PNG without a palette, of one row of pixels.
func rgbaRow(colors ...color.NRGBA) []byte {
	row := image.NewNRGBA(image.Rect(0, 0, len(colors), 1))
	for x, c := range colors {
		row.SetNRGBA(x, 0, c)
	}
	return picture.View(row).Snapshot()()
}

// colorsOf returns the pixels and the swatches of a picture that is open.
func (u user) colorsOf(name string) string {
	p, _ := u.Library.File("assets/" + name).Document.(*picture.Picture)
	spell := func(values []uint32) (spelt []string) {
		for _, value := range values {
			c := p.Color(value).NRGBA()
			spelt = append(spelt, fmt.Sprintf("%x%x%x%x", c.R>>4, c.G>>4, c.B>>4, c.A>>4))
		}
		return spelt
	}
	return fmt.Sprint(spell(p.Cells), spell(p.Swatches()))
}

func TestTheColoursOfAPictureWithoutAPalette(t *testing.T) {
	red, green, blue := color.NRGBA{R: 255, A: 255}, color.NRGBA{G: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	u := newUser(t, map[string][]byte{"assets/a.png": rgbaRow(red, green, green), "assets/b.png": rgbaRow(blue)})
	recolor := func(to string) string { return "click \"Type a colour\"\ntype " + to + "\nkey Enter\n" }
	for _, step := range [][2]string{
		{recolor("#111111") + "key Ctrl+Z\n" + recolor("#222222"), "[222f 0f0f 0f0f] [222f 0f0f]"}, // the undo chose red again
		{recolor("#00ff00"), "[0f0f 0f0f 0f0f] [0f0f]"},
		{"open b.png\nkey Ctrl+C\nopen a.png\nkey Ctrl+V", "[00ff 0f0f 0f0f] [0f0f 00ff]"},
	} {
		u.do(step[0])
		assettest.Equal(t, step[0], u.colorsOf("a.png"), step[1])
	}
}

func TestADarkColourIsNeverTakenForClear(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/palette.hex": []byte("000000\n00ffff\n")})
	u.do(newSprite)
	for _, step := range [][2]string{
		{"click Picture 0 0", "b... .... .... ...."}, // the first colour to paint with shows, though none is bright
		{"click \"Colour 0\"\nclick Picture 1 0\nclick \"Remove the colour\"", "aa.. .... .... ...."},
		{"click \"Remove the colour\"", "aa.. .... .... ...."},
	} {
		u.do(step[0] + "\nkey Ctrl+S")
		u.expectPixels("assets/hero.png", step[1])
	}
}

func TestAReloadKeepsTheChosenColourAndLayer(t *testing.T) {
	red := picture.RGBA(255, 0, 0, 255)
	u := newUser(t, map[string][]byte{"assets/a.png": rgbaRow(red.NRGBA())})
	u.do("click Picture")
	u.write("assets/a.png", picture.Blank(1, 1, []picture.Color{picture.RGBA(255, 255, 255, 255), red}))
	u.do("wait\nclick Picture\nkey Ctrl+S")
	u.expectPixels("assets/a.png", "b")

	u.do("key Shift+N Enter PageDown\nwait")
	theirs := assettest.Must(aseprite.Parse([]byte(u.read("assets/a.aseprite"))))
	theirs.Layers[0].Name = "renamed"
	u.write("assets/a.aseprite", theirs.Encode())
	u.do("wait\nkey E\nclick Picture")
	p, _ := u.Library.File("assets/a.aseprite").Document.(*picture.Picture)
	assettest.Equal(t, "the layer", p.Layers()[p.Chosen()].Name, "renamed")
}
