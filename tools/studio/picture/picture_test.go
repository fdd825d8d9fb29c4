package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/studio/grid"
	"vole/tools/studio/history"
)

// specimen returns an 8×8 PNG in a format, with chunks of other programs before and after its pixels.
func specimen(f format, extra ...chunk) []byte {
	pixels := grid.NewBlock(8, 8, 0)
	for i := range pixels.Cells {
		pixels.Cells[i] = uint32(i % 2)
		if f.kind != indexed {
			pixels.Cells[i] = uint32(i%2)*0xFFFFFF | 0xFF000000
		}
	}
	out := appendChunk([]byte(signature), chunk{"IHDR", []byte{0, 0, 0, 8, 0, 0, 0, 8, f.depth, f.kind, 0, 0, 0}})
	out = appendChunk(out, chunk{"gAMA", []byte{0, 0, 0xB1, 0x8F}})
	data := f.compress(pixels)
	for _, c := range append(extra, chunk{"IDAT", data[:5]}, chunk{"IDAT", data[5:]}, chunk{"tEXt", []byte("Author\x00Someone")}, chunk{"IEND", nil}) {
		out = appendChunk(out, c)
	}
	return out
}

func specimens() map[string][]byte {
	return map[string][]byte{
		"indexed 1":  specimen(format{kind: indexed, depth: 1}, chunk{"PLTE", []byte{9, 9, 9, 9, 9, 9}}),
		"indexed 4":  specimen(format{kind: indexed, depth: 4}, chunk{"PLTE", []byte{9, 9, 9, 1, 2, 3, 9, 9, 9}}, chunk{"tRNS", []byte{255, 0}}),
		"grey 2":     specimen(format{kind: grey, depth: 2}, chunk{"bKGD", []byte{0, 1}}),
		"grey keyed": specimen(format{kind: grey, depth: 4}, chunk{"tRNS", []byte{0, 15}}),
		"grey alpha": specimen(format{kind: greyAlpha, depth: 8}),
		"rgb":        specimen(format{kind: rgb, depth: 8}, chunk{"sBIT", []byte{5, 6, 5}}),
		"rgb keyed":  specimen(format{kind: rgb, depth: 8}, chunk{"tRNS", []byte{0, 255, 0, 255, 0, 255}}),
		"rgba":       specimen(format{kind: rgbAlpha, depth: 8}),
		"new":        Blank(16, 8, []Color{RGBA(1, 2, 3, 255)}),
	}
}

func open(t testing.TB, data []byte) (*Picture, *history.History) {
	t.Helper()
	h := new(history.History)
	p, err := Open(data, h.NewTrack())
	if err != nil {
		t.Fatal(err)
	}
	return p, h
}

func edit(p *Picture, s *grid.Selection, random *rand.Rand) {
	point := func() image.Point { return image.Pt(random.IntN(p.W+4)-2, random.IntN(p.H+4)-2) }
	level := uint8(random.IntN(4) * 85)
	c := []Color{0, RGBA(level, level, level, 255), Color(random.Uint32()) | 1<<24}[random.IntN(3)]
	ink, frames := grid.Color(p.Value(c)), p.Frames(image.Pt(4, 4), 0, random.IntN(2))
	switch random.IntN(13) {
	case 0:
		p.Line(point(), point(), 1+random.IntN(3), ink)
	case 1:
		p.Fill(point(), ink)
	case 2:
		p.Ellipse(grid.Span(point(), point()), random.IntN(2) == 0, ink)
	case 3:
		s.Select(grid.Span(point(), point()))
		s.Empty = p.Blank
		s.Move(p.Grid, point())
	case 4:
		s.Select(grid.Span(point(), point()))
		s.Empty = p.Blank
		s.Transform(p.Grid, func(b grid.Block) grid.Block { return b.Turned(grid.Turn(random.IntN(3))) })
	case 5:
		p.Resize(1+random.IntN(20), 1+random.IntN(20))
	case 6:
		p.Recolor(p.Cells[0], c|1<<24)
	case 7:
		_ = frames.Duplicate(random.IntN(frames.Count()), true)
	case 8:
		frames.Delete(random.IntN(frames.Count()), true)
	case 9:
		p.Paste(p.Adopt(Clipping{Block: grid.Solid(0), Palette: []Color{c}}), point(), nil)
	case 10:
		p.RemoveColor(p.Cells[0])
	case 11:
		if p.Indexed() {
			p.SwapColors(p.Cells[0], uint32(random.IntN(len(p.palette))))
		}
	default:
		p.Rect(grid.Span(point(), point()), ink)
	}
}

func checkEdits(t *testing.T, data []byte, seed uint64, steps int) {
	t.Helper()
	p, h := open(t, data)
	random := rand.New(rand.NewPCG(seed, 0))
	var s grid.Selection
	for range steps {
		edit(p, &s, random)
		h.Commit("edit")
	}
	edited := p.Snapshot()()
	saved, _ := open(t, edited)
	if !saved.Equal(p.Block) || !slices.Equal(saved.palette, p.palette) {
		t.Fatalf("seed %d: the saved file doesn't hold what was painted", seed)
	}
	for _, c := range p.file.chunks {
		if !slices.Contains([]string{"IHDR", "PLTE", "tRNS", "IDAT", "sBIT", "bKGD", "hIST"}, c.name) && !bytes.Contains(edited, appendChunk(nil, c)) {
			t.Fatalf("seed %d: saving lost %s", seed, c.name)
		}
	}
	for h.CanUndo() {
		_, _ = h.Undo()
	}
	if !bytes.Equal(p.Snapshot()(), data) {
		t.Fatalf("seed %d: undoing everything gave other bytes", seed)
	}
	for h.CanRedo() {
		_, _ = h.Redo()
	}
	if !bytes.Equal(p.Snapshot()(), edited) {
		t.Fatalf("seed %d: redoing everything gave other bytes", seed)
	}
}

func TestAnyEditsUndoneGiveTheStartingBytes(t *testing.T) {
	for name, data := range specimens() {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(60) {
				checkEdits(t, data, seed, int(1+seed/2))
			}
		})
	}
}

func TestPicturesFromOtherTools(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/samples/png/*/*.png")
	if len(paths) == 0 {
		t.Skip("../shared/samples is absent")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if p, err := Open(data, new(history.History).NewTrack()); err == nil && len(p.Cells) < 100_000 {
			t.Run(filepath.Base(path), func(t *testing.T) { checkEdits(t, data, 1, 2) })
		}
	}
}

func TestSavingKeepsTheFormatWhileItFits(t *testing.T) {
	for name, data := range specimens() {
		p, _ := open(t, data)
		p.Set(image.Pt(1, 0), p.Cells[0])
		saved, _ := open(t, p.Snapshot()())
		if saved.file.format != p.file.format || !slices.Equal(saved.palette, p.file.palette) || !saved.Equal(p.Block) {
			t.Errorf("%s: became %+v with palette %x", name, saved.file.format, saved.palette)
		}
	}
}

func TestAPaletteEditLeavesThePixelDataAlone(t *testing.T) {
	p, _ := open(t, specimens()["indexed 4"])
	p.Recolor(2, RGBA(7, 7, 7, 255))
	saved, _ := open(t, p.Snapshot()())
	if !bytes.Equal(saved.file.body("IDAT"), p.file.body("IDAT")) || saved.palette[0] != RGBA(9, 9, 9, 255) || saved.palette[2] != RGBA(7, 7, 7, 255) {
		t.Errorf("got palette %x", saved.palette)
	}
}

func TestFrames(t *testing.T) {
	p := View(image.NewPaletted(image.Rect(0, 0, 2, 1), color.Palette{color.Transparent, color.Black, color.White}))
	copy(p.Cells, []uint32{1, 2})
	_ = p.Frames(image.Pt(1, 1), 0, 0).Duplicate(0, true)
	frames := p.Frames(image.Pt(1, 1), 0, 0)
	frames.Move(2, 0)
	if !slices.Equal(p.Cells, []uint32{2, 1, 1}) {
		t.Errorf("got %v", p.Cells)
	}
	frames.Delete(1, true)
	if !slices.Equal(p.Cells, []uint32{2, 1}) {
		t.Errorf("got %v", p.Cells)
	}
}

func TestANewFrameKeepsWhatIsLeftOver(t *testing.T) {
	for _, c := range []struct {
		w, h        int
		frame       image.Point
		cells, want []uint32
	}{
		{3, 1, image.Pt(2, 1), []uint32{1, 1, 2}, []uint32{1, 1, 1, 1, 2}},
		{1, 5, image.Pt(1, 2), []uint32{1, 0, 1, 1, 2}, []uint32{1, 0, 1, 0, 1, 1, 2}},
	} {
		p := View(image.NewPaletted(image.Rect(0, 0, c.w, c.h), color.Palette{color.Transparent, color.Black, color.White}))
		copy(p.Cells, c.cells)
		if err := p.Frames(c.frame, 0, 0).Duplicate(0, true); err != nil || !slices.Equal(p.Cells, c.want) {
			t.Errorf("got %v, %v; want %v", p.Cells, err, c.want)
		}
	}
}

func TestWhatCannotBeKeptIsRefused(t *testing.T) {
	var deep bytes.Buffer
	if err := png.Encode(&deep, image.NewGray16(image.Rect(0, 0, 1, 1))); err != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{deep.Bytes(), specimen(format{kind: rgb, depth: 8}, chunk{"acTL", make([]byte, 8)})} {
		if _, err := Open(data, nil); err == nil || !strings.Contains(err.Error(), "the studio") {
			t.Errorf("got %v", err)
		}
	}
}

func FuzzOpen(f *testing.F) {
	for _, data := range specimens() {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if p, err := Open(data, new(history.History).NewTrack()); err == nil && len(p.Cells) < 10_000 {
			checkEdits(t, data, 1, 3)
		}
	})
}

func TestMovingAndRemovingColoursKeepsTheBackground(t *testing.T) {
	p, _ := open(t, Blank(1, 1, []Color{0xff000001, 0xff000002, 0xff000003}))
	p.file.chunks = slices.Insert(p.file.chunks, 3, chunk{"bKGD", []byte{2}})
	for _, step := range []struct {
		edit func()
		want byte
	}{
		{func() { p.SwapColors(1, 2) }, 1},
		{func() { p.RemoveColor(0) }, 0},
		{func() { p.RemoveColor(0) }, 1}, // its own colour is gone, and it stays within the palette
	} {
		step.edit()
		if saved, _ := open(t, p.Snapshot()()); saved.file.body("bKGD")[0] != step.want || !saved.Color(saved.Cells[0]).Clear() {
			t.Errorf("with the palette %x the background is %v", saved.palette, saved.file.body("bKGD"))
		}
	}
}

// FuzzOpenAseprite checks that a file which opens can be edited and opened again, and that undoing gives its bytes back.
func FuzzOpenAseprite(f *testing.F) {
	for _, name := range []string{"indexed 4", "rgba"} {
		p, _ := open(f, specimens()[name])
		encode, err := p.Frames(image.Pt(4, 8), 0, 0).Aseprite([]int{50, 70}, nil)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(encode())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		h := new(history.History)
		p, err := OpenAseprite(data, h.NewTrack())
		if err != nil || len(p.Cells) > 10_000 {
			return
		}
		p.Set(image.Point{}, p.Value(RGBA(1, 2, 3, 255)))
		p.Resize(p.W+1, p.H)
		if saved, err := OpenAseprite(p.Snapshot()(), h.NewTrack()); err != nil || !saved.Still().Equal(p.Still().Block) {
			t.Fatalf("the saved file looks different, or doesn't open: %v", err)
		}
		_, _ = h.Undo()
		if !bytes.Equal(p.Snapshot()(), data) {
			t.Fatal("undoing gave other bytes")
		}
	})
}
