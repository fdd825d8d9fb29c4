package sprite

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/asset"
	"vole/tools/asset/aseprite"
	"vole/tools/asset/load"
	. "vole/tools/internal/assettest"
	"vole/tools/internal/project"
	"vole/tools/studio/grid"
	"vole/tools/studio/history"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
)

// A cart is a library in a temporary folder, with the sprite that is being edited.
type cart struct {
	testing.TB
	*Sprite
	dir string
}

func newCart(t testing.TB, name string, files map[string]string) *cart {
	c := &cart{TB: t, dir: t.TempDir()}
	Write(t, c.dir, files)
	l := library.Open(Dir(t, c.dir))
	t.Cleanup(func() { _ = l.Close(false) })
	if _, editable := l.File("assets/" + name).Document.(*picture.Picture); editable {
		c.Sprite = New(l, l.File("assets/"+name))
	}
	return c
}

// done ends an edit, as the studio does.
func (c *cart) done(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
	l := c.library
	l.History.Commit("edit")
	if wanted := l.Wanted; wanted != "" {
		c.Sprite, l.Wanted = New(l, l.File(wanted)), ""
	}
	c.Refresh()
}

// AddLayer adds one to a picture of either kind.
func (c *cart) AddLayer(name string) error {
	if c.Picture.Layered() {
		return c.Picture.AddLayer(name)
	}
	conversion, err := c.Convert()
	if err != nil {
		return err
	}
	return conversion.Apply(name)
}

// saved returns the cart's files, once they are saved.
func (c *cart) saved() map[string]string {
	c.library.Save(c.library.Dirty()...)
	c.library.Wait()
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(c.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(name, ".vole") {
			files[name] = string(Must(os.ReadFile(filepath.Join(c.dir, name))))
		}
		return err
	})
	return files
}

// imported returns what a build makes of the sprite, with its unsaved edits.
func (c *cart) imported() *asset.Picture {
	c.Helper()
	l := c.library
	files := &load.Files{Dir: l.Dir, Overlay: map[string][]byte{}}
	for name, data := range l.Unsaved()() {
		files.Overlay[l.Abs(name)] = data
	}
	l.Wait()
	a, err := Must(load.Open(c.dir, files)).Load(library.Short(c.Asset))
	if err != nil {
		c.Fatal(err)
	}
	return a.Picture
}

// inGame describes all that a game can tell of a picture.
func inGame(p *asset.Picture) string {
	text := fmt.Sprintln("animated:", len(p.Frames) > 1 || p.Sheet)
	all := asset.Clip{}
	for i, frame := range p.Frames {
		text += fmt.Sprintln(frame.Image.Bounds(), frame.Image.Pixels)
		all.Frames = append(all.Frames, i)
	}
	var clips []string
	for _, clip := range append(p.Clips, all) {
		var times []asset.Duration
		for _, frame := range clip.Frames {
			times = append(times, cmp.Or(clip.Each, p.Frames[frame].Duration))
		}
		clips = append(clips, fmt.Sprintln(clip.Name, clip.Frames, asset.Ticks(times), clip.Once))
	}
	slices.Sort(clips)
	return text + strings.Join(clips, "")
}

// shown returns the sprite as its editor shows it.
func (c *cart) shown() *asset.Picture {
	p := &asset.Picture{Sheet: c.Animated()}
	for i := range c.Count() {
		r := c.Rect(i)
		if c.Tiles {
			r = c.Picture.Bounds()
		}
		m, stack := asset.NewImage(r.Dx(), r.Dy()), c.Picture.Stack(c.Page(i), c.Settings.Omit)
		for at := range grid.Points(r) {
			var pixel [1]picture.Color
			stack.Row(pixel[:], at.Y, []int{at.X})
			color := pixel[0].NRGBA()
			m.Pixels[(at.Y-r.Min.Y)*m.Width+at.X-r.Min.X] = asset.RGBA(color.R, color.G, color.B, color.A)
		}
		p.Frames = append(p.Frames, asset.Frame{Image: m, Duration: c.Times[i]})
		if c.Tiles {
			break
		}
	}
	for _, a := range c.Animations {
		p.Clips = append(p.Clips, asset.Clip{Name: a.Name, Frames: a.Frames, Each: asset.Duration(a.Ticks) * asset.Tick, Once: a.Once})
	}
	return p
}

// strip returns an indexed PNG of frames of 2×2, each with its own colour in a corner.
func strip(frames int) string {
	var colors []picture.Color
	for i := range frames {
		colors = append(colors, picture.RGBA(uint8(i), 100, 200, 255))
	}
	p := Must(picture.Open(picture.Blank(2*frames, 2, colors), new(history.History).NewTrack()))
	for i := range frames {
		p.Set(image.Pt(2*i, 0), uint32(i))
	}
	return string(p.Snapshot()())
}

const heroSettings = `[assets."hero.png"] # ours
frame = [2, 2]
frame_ticks = [7, 7, 1, 2, 30, 4]
animations.idle = { frames = [0, 1] }
animations.run = { frames = [2, 3, 4, 3], ticks = 4 }
animations.fall = { frames = [5], once = true }
animations.odd = { frames = [0, 4, 2] }
`

func hero(t testing.TB) *cart {
	return newCart(t, "hero.png", map[string]string{"assets/hero.png": strip(6), "cart.toml": heroSettings})
}

func (c *cart) named(name string) Animation {
	return c.Animations[slices.IndexFunc(c.Animations, func(a Animation) bool { return a.Name == name })]
}

// outline tells each frame by its colour and its ticks, and lists the animations.
func (c *cart) outline() string {
	p, text := c.imported(), ""
	for _, frame := range p.Frames {
		text += fmt.Sprintf("%d:%d ", uint8(frame.Image.Pixels[0]>>16), asset.Ticks([]asset.Duration{frame.Duration})[0])
	}
	slices.SortFunc(p.Clips, func(a, b asset.Clip) int { return strings.Compare(a.Name, b.Name) })
	for _, clip := range p.Clips {
		text += fmt.Sprint(clip.Name, clip.Frames)
	}
	return text
}

func TestAnimationsAndTimesFollowTheFrames(t *testing.T) {
	for want, edit := range map[string]func(*cart) error{
		"0:7 1:7 1:7 2:1 3:2 4:30 5:4 fall[6]idle[0 1 2]odd[0 5 3]run[3 4 5 4]": func(c *cart) error { return c.Duplicate(1) },
		"0:7 1:7 2:1 3:2 4:30 5:4 3:2 fall[5]idle[0 1]odd[0 4 2]run[2 3 4 3]":   func(c *cart) error { return c.Append(3) },
		"0:7 1:7 3:2 4:30 5:4 fall[4]idle[0 1]odd[0 3]run[2 3]":                 func(c *cart) error { return c.Delete(2) },
		"0:7 1:7 2:1 3:2 4:30 idle[0 1]odd[0 4 2]run[2 3 4 3]":                  func(c *cart) error { return c.Delete(5) },
		"0:7 1:7 4:30 2:1 3:2 5:4 fall[5]idle[0 1]odd[0 2 3]run[2 3 4 3]":       func(c *cart) error { return c.Move(4, 2) },
		"1:7 2:1 0:7 3:2 4:30 5:4 fall[5]idle[0]odd[2 4 1]run[1 2 3 4 3 2]":     func(c *cart) error { return c.Move(0, 2) },
		"0:7 1:7 5:4 2:1 3:2 4:30 fall[2]idle[0 1]odd[0 5 3]run[3 4 5 4]":       func(c *cart) error { return c.Move(5, 2) },
		"0:7 1:7 2:4 3:9 4:4 5:4 fall[5]idle[0 1]odd[0 4 2]run[2 3 4 3]":        func(c *cart) error { return c.SetTicks([]int{3}, 9, c.named("run")) },
		"0:7 1:7 2:1 3:2 4:30 5:4 fall[5]odd[0 4 2]rest[2 1 0]run[2 3 4 3]": func(c *cart) error {
			return c.SetAnimation(c.named("idle"), List("rest", []int{2, 1, 0}, false))
		},
	} {
		for _, layered := range []bool{false, true} {
			c := hero(t)
			if layered {
				c.done(c.AddLayer("top"))
			}
			c.done(edit(c))
			Equal(t, fmt.Sprint("layered: ", layered), c.outline(), want)
		}
	}
}

func TestEnlargingTheFramesAddsRoomAroundEach(t *testing.T) {
	c := hero(t)
	c.done(c.Reframe(image.Pt(4, 3), image.Pt(1, 1)))
	for i, frame := range c.imported().Frames {
		want := make([]asset.Color, 12)
		want[5] = asset.RGBA(uint8(i), 100, 200, 255)
		Equal(t, "frame", fmt.Sprint(frame.Image.Pixels), fmt.Sprint(want))
	}
	Equal(t, "cut off", c.InkOutside(image.Rect(2, 0, 4, 3)), true)
	Equal(t, "cut off", c.InkOutside(image.Rect(1, 1, 2, 2)), false)
	Refused(t, c.Recut(image.Pt(8, 3), 0, 0), "the animation odd shows frame 4")
	c.done(c.Recut(image.Pt(2, 3), 0, 0))
	Equal(t, "frames", len(c.imported().Frames), 12)
}

func TestASheetKeepsTheWidthThatItsAnimationsGoBy(t *testing.T) {
	c := hero(t)
	c.done(c.Resize(image.Pt(14, 4)))
	Refused(t, c.Resize(image.Pt(16, 4)), "row by row")
	c.done(c.Resize(image.Pt(15, 6)))
}

func TestAPNGThatGainsALayerIsTheSameInTheGame(t *testing.T) {
	const tileset = `<tileset name="t" tilewidth="2" tileheight="2" tilecount="6" columns="6"><image source="hero.png" width="12" height="2"/></tileset>`
	for name, test := range map[string]struct {
		files map[string]string
		stays bool
		want  string // in cart.toml afterwards
	}{
		"a still":     {nil, false, ""},
		"animations":  {map[string]string{"cart.toml": heroSettings}, false, "[assets.\"hero.aseprite\"] # ours\nanimations.run = { ticks = 4 }\nanimations.odd = { frames = [0, 4, 2] }\n"},
		"only frames": {map[string]string{"cart.toml": "[assets.'hero.png']\nframe = [2, 2]\n"}, false, ""},
		"long":        {map[string]string{"assets/hero.png": strip(200), "cart.toml": "[assets.'hero.png']\nframe = [2, 2]\nticks = 7\n"}, false, ""},
		"256 colours": {map[string]string{"assets/hero.png": strip(255)}, false, ""},
		"one frame":   {map[string]string{"cart.toml": "[assets.'hero.png']\nframe = [12, 2]\n"}, false, "[assets.\"hero.aseprite\"]\nframe = [12, 2]\n"},
		"a pattern":   {map[string]string{"cart.toml": "[assets.'h*']\nframe = [2, 2]\n"}, false, "[assets.'h*']\nframe = [2, 2]\n"},
		"a PNG pattern": {map[string]string{"cart.toml": "[assets.'*.png']\nframe = [2, 2]\n"}, true,
			"[assets.'*.png']\nframe = [2, 2]\n\n[assets.\"hero.aseprite\"]\nskip = true\n"},
		"tiles":      {map[string]string{"assets/ground.tsx": tileset}, true, "[assets.\"hero.aseprite\"]\nskip = true\n"},
		"a namesake": {map[string]string{"assets/hero.mml": "c"}, true, "[assets.\"hero.aseprite\"]\nskip = true\n"},
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"assets/hero.png": strip(6), "cart.toml": ""}
			maps.Copy(files, test.files)
			c := newCart(t, "hero.png", files)
			before := inGame(c.imported())
			c.done(c.AddLayer("top"))
			Equal(t, "in the game", inGame(c.imported()), before)
			Equal(t, "unsaved files", len(c.library.Dirty()), 0)
			Equal(t, "cart.toml", c.saved()["cart.toml"], test.want)
			Equal(t, "the PNG stays", c.saved()["assets/hero.png"] == files["assets/hero.png"], test.stays)
			Equal(t, "layers", len(Must(aseprite.Parse([]byte(c.saved()["assets/hero.aseprite"]))).Layers), 2)

			Must(c.library.Undo())
			c.done(nil)
			Equal(t, "after one undo", maps.Equal(c.saved(), files) && !c.library.History.CanUndo(), true)
		})
	}
}

func TestAnExportThatWasChangedElsewhereIsLeftAlone(t *testing.T) {
	c := newCart(t, "hero.png", map[string]string{"assets/hero.png": strip(2), "assets/hero.mml": "c"})
	c.done(c.AddLayer("top"))
	c.Picture.Set(image.Pt(1, 1), 1)
	c.done(nil)
	Equal(t, "exported", inGame(c.imported()), inGame(c.shown()))

	png, _ := c.library.File("assets/hero.png").Document.(*picture.Picture)
	png.Set(image.Pt(3, 1), 0)
	c.done(nil)
	theirs := inGame(c.imported())
	c.Picture.Set(image.Pt(0, 1), 1)
	c.done(nil)
	Equal(t, "left alone", c.Stale() && inGame(c.imported()) == theirs, true)
	Refused(t, c.Duplicate(0), "click Export first") // cart.toml would cut the PNG into frames that it doesn't have
	c.done(c.Export())
	Equal(t, "exported again", !c.Stale() && inGame(c.imported()) == inGame(c.shown()), true)
}

func TestMergingDownKeepsTheLook(t *testing.T) {
	for _, opacities := range [][3]int{{255, 255, 255}, {255, 255, 100}, {200, 150, 255}} { // of the back layer, the front one and its paint
		c := hero(t)
		c.done(c.AddLayer("top"))
		p := c.Picture
		p.FillRect(image.Rect(0, 0, 2, 1), grid.Color(p.Value(picture.RGBA(255, 0, 0, uint8(opacities[2])))))
		for i := range 2 {
			p.SetLayer(i, func(l *picture.Layer) { l.Opacity = opacities[i] })
		}
		before := inGame(c.imported())
		c.done(c.MergeDown())
		Equal(t, "merged", len(p.Layers()) == 1 && inGame(c.imported()) == before, true)
	}
}

func TestABackgroundFillsALargerFrame(t *testing.T) {
	f := aseprite.File{
		Width: 1, Height: 1, PixelSize: aseprite.Indexed, Palette: []color.NRGBA{{B: 255, A: 255}, {R: 255, A: 255}},
		Layers: []aseprite.Layer{{Background: true}},
		Frames: []aseprite.Frame{{Cels: map[int]*aseprite.Cel{0: aseprite.NewCel(image.Rect(0, 0, 1, 1), []byte{1}, nil)}}},
	}
	c := newCart(t, "a.ase", map[string]string{"assets/a.ase": string(f.Encode())})
	c.done(c.Reframe(image.Pt(3, 1), image.Pt(1, 0)))
	Equal(t, "pixels", Sketch(c.imported().Frames[0].Image), "brb")
}

func TestLinkedCelsAndPixelsOutsideTheCanvasAreKept(t *testing.T) {
	wide := map[int]*aseprite.Cel{0: aseprite.NewCel(image.Rect(-1, 0, 2, 1), []byte{1, 1, 1}, nil)}
	f := aseprite.File{
		Width: 1, Height: 1, PixelSize: aseprite.Indexed, Palette: []color.NRGBA{{}, {R: 255, A: 255}, {B: 255, A: 255}},
		Layers: []aseprite.Layer{{Opacity: 255}}, Frames: []aseprite.Frame{{Cels: wide}, {Cels: wide}},
	}
	c := newCart(t, "a.ase", map[string]string{"assets/a.ase": string(f.Encode())})
	c.Picture.Set(image.Point{}, 2)
	c.Picture.SwapColors(0, 1)
	c.done(nil)

	c = newCart(t, "a.ase", c.saved())
	c.done(c.Reframe(image.Pt(3, 1), image.Pt(1, 0)))
	Equal(t, "linked", c.Picture.Linked(), true)
	Equal(t, "pixels", Sketch(c.imported().Frames[1].Image), "rbr")
}

func TestALayerThatIsOmittedStaysSo(t *testing.T) {
	c := hero(t)
	c.done(c.AddLayer("sketch"))
	before := inGame(c.imported())
	c.Picture.Set(image.Pt(1, 1), 0)
	c.done(c.setImport(func(i *project.Import) { i.Omit = []string{"sketch"} }))
	Refused(t, c.MergeDown(), "omits")
	for _, edit := range []func() error{func() error { return c.RenameLayer("rough") }, c.DeleteLayer} {
		c.done(edit())
		Equal(t, "in the game", inGame(c.imported()), before)
		Equal(t, "in the editor", inGame(c.shown()), before)
	}
}

func TestFramesAreSpeltAsTheyAreRead(t *testing.T) {
	for _, text := range []string{"0-3", "3-0", "2", "0, 2-1, 4-5, 5"} {
		Equal(t, "frames", SpellFrames(Must(ParseFrames(text, 6))), text)
	}
	for _, text := range []string{"", "6", "-1", "1-", "one", "0-99999999999999999999"} {
		_, err := ParseFrames(text, 6)
		Refused(t, err, "from 0 to 5")
	}
}

func FuzzParseFrames(f *testing.F) {
	f.Add("0-3, 5 2")
	f.Fuzz(func(t *testing.T, text string) {
		if frames, err := ParseFrames(text, 9); err == nil && len(frames) < 1000 {
			Equal(t, "frames", fmt.Sprint(Must(ParseFrames(SpellFrames(frames), 9))), fmt.Sprint(frames))
		}
	})
}
