package aseprite

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

func TestFilesFromAsepriteAreWrittenAsTheyWereRead(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/samples/aseprite/*/*.aseprite")
	if len(paths) == 0 {
		t.Skip("../shared/samples is absent")
	}
	for _, path := range paths {
		data := Must(os.ReadFile(path))
		f := Must(Parse(data))
		if lost := f.Unwritable(); len(lost) > 0 {
			t.Logf("%s has %q", filepath.Base(path), lost)
		} else if !bytes.Equal(f.Encode(), data) {
			t.Errorf("%s changed", filepath.Base(path))
		}
	}
}

func TestAFileFromNothing(t *testing.T) {
	dot := NewCel(image.Rect(1, 0, 3, 1), []byte{1, 0}, nil)
	f := File{
		Width: 3, Height: 1, PixelSize: Indexed, Palette: []color.NRGBA{{}, {R: 255, A: 255}, {B: 255, A: 255}},
		Layers: []Layer{{Name: "back", Opacity: 255}, {Name: "front", Opacity: 255}},
		Frames: []Frame{
			{Milliseconds: 50, Cels: map[int]*Cel{1: dot}},
			{Milliseconds: 70, Cels: map[int]*Cel{0: NewCel(image.Rect(0, 0, 3, 1), []byte{2, 2, 2}, nil), 1: dot}},
		},
		Tags: []Tag{{Name: "b", From: 1, To: 1, Repeats: 1}, {Name: "a", To: 1, Direction: Reverse}},
	}
	p := Must(Decode(f.Encode(), asset.Choice{}))
	Equal(t, "frames", sketch(p), ".r. 50, brb 70, ")
	Equal(t, "clips", fmt.Sprint(p.Clips), "[{a [1 0] 0 false} {b [1] 0 true}]")
	again := Must(Parse(f.Encode()))
	Equal(t, "linked", again.Frames[0].Cels[1] == again.Frames[1].Cels[1], true)
}

func note(words string) string { return newChunk(userDataChunk, Fields(4, 1)+text(words)) }

// annotated has user data on everything, and chunks that only a later Aseprite would know.
func annotated() []byte {
	tag := func(frame int, name string) string { return Fields(2, frame, 2, frame, 1, 0, 2, 0, 10, 0) + text(name) }
	return file(0,
		frame(10, palette(), note("sprite"), newChunk(0x7777, "future"),
			newChunk(tagsChunk, Fields(2, 2, 8, 0)+tag(0, "a")+tag(1, "b")), note("of a"), note("of b"),
			newLayer("low", visibleLayer, 0, 0, 0), note("of low"), newLayer("high", visibleLayer, 0, 0, 0), note("of high"),
			newChunk(sliceChunk, Fields(4, 1, 4, 0, 4, 0)+text("hit")+Fields(4, 0, 4, 1, 4, 2, 4, 3, 4, 4)), note("ouch"),
			newCel(0, 0, 0, rawCel, row("\x00")), note("of a cel")),
		frame(20, newCel(1, 1, 0, rawCel, row("\x01")), newChunk(0x7777, "later")))
}

func TestUserDataFollowsWhatItDescribes(t *testing.T) {
	f := Must(Parse(annotated()))
	f.Layers = []Layer{f.Layers[1], f.Layers[0], {Name: "new", Opacity: 128}}
	f.Frames = []Frame{f.Frames[1], f.Frames[0]}
	f.Frames[0].Cels, f.Frames[1].Cels = map[int]*Cel{0: f.Frames[0].Cels[1]}, map[int]*Cel{1: NewCel(image.Rect(0, 0, 1, 1), []byte{2}, f.Frames[1].Cels[0])}
	f.Tags = append(slices.Clone(f.Tags), Tag{Name: "c", To: 1})
	f.Tags[0].From, f.Tags[0].To, f.Tags[1].From, f.Tags[1].To = 1, 1, 0, 0
	f.Palette, f.Shift = append(slices.Clone(f.Palette), color.NRGBA{A: 9}), image.Pt(-3, 5)

	saved := Must(Parse(f.Encode()))
	words := func(chunks []chunk) string { return string(chunks[0].body[6:]) }
	Equal(t, "layers", words(saved.Layers[0].attached)+", "+words(saved.Layers[1].attached), "of high, of low")
	Equal(t, "opacities", fmt.Sprint(saved.Layers[0].Opacity, saved.Layers[2].Opacity), "255 128")
	Equal(t, "tags", saved.Tags[0].Name+", "+words(saved.Tags[1].attached)+", "+words(saved.Tags[2].attached), "c, of b, of a")
	Equal(t, "cel", words(saved.Frames[1].Cels[1].attached), "of a cel")
	Equal(t, "slices", fmt.Sprint(saved.slices), "[{hit 0 -2 7 3 4 0 0 0 0 0 0 ouch}]")
	Equal(t, "palette", len(saved.Palette), 5)
	for _, kept := range []string{note("sprite") + newChunk(0x7777, "future"), newChunk(0x7777, "later")} {
		Equal(t, "kept", bytes.Contains(f.Encode(), []byte(kept)), true)
	}
}

// Some readers take only the newer count.
func TestAFrameThatWasEmptyGetsBothCountsOfChunks(t *testing.T) {
	f := Must(Parse(file(0, frame(1, palette(), newLayer("a", visibleLayer, 0, 0, 255)), frame(1))))
	f.Frames[1].Cels[0] = NewCel(image.Rect(0, 0, 1, 1), []byte{1}, nil)
	Equal(t, "header", string(Must(Parse(f.Encode())).Frames[1].header), Fields(2, frameMagic, 2, 1, 2, 1, 2, 0, 4, 1))
}

func TestWhatCannotBeWrittenIsNamed(t *testing.T) {
	Equal(t, "rich", fmt.Sprintf("%q", Must(Parse(rich())).Unwritable()),
		`["slices that change from frame to frame" "groups of layers" "reference layers" "cels with a z-index"]`)
	Equal(t, "tilemap", fmt.Sprint(Must(Parse(tilemap())).Unwritable()), "[tilemaps]")
}

func TestTagFor(t *testing.T) {
	for direction := range 4 {
		for repeats := range 5 {
			for to := 2; to < 6; to++ {
				frames := PlayOrder(2, to, direction, repeats)
				tag, ok := TagFor(frames, repeats > 0)
				Equal(t, fmt.Sprint(frames), ok && slices.Equal(tag.Frames(), frames) && tag.Repeats > 0 == (repeats > 0), true)
			}
		}
	}
	for _, frames := range [][]int{nil, {1, 3}, {1, 3, 2, 3}, {1, 2, 1, 2}} {
		_, ok := TagFor(frames, false)
		Equal(t, fmt.Sprint(frames), ok, false)
	}
}

// FuzzEncode checks that a file which can be written looks the same afterwards.
func FuzzEncode(f *testing.F) {
	f.Add(annotated())
	f.Fuzz(func(t *testing.T, data []byte) {
		before, err := Decode(data, asset.Choice{})
		if err != nil || before.Pixels() > 1<<16 || len(Must(Parse(data)).Unwritable()) > 0 {
			return
		}
		after := Must(Decode(Must(Parse(data)).Encode(), asset.Choice{}))
		Equal(t, "frames", sketch(after), sketch(before))
		Equal(t, "clips and slices", fmt.Sprint(after.Clips, after.Slices), fmt.Sprint(before.Clips, before.Slices))
	})
}
