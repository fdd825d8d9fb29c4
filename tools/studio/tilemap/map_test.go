package tilemap

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"vole/tools/asset"
	"vole/tools/asset/tiled"
	"vole/tools/internal/assettest"
	"vole/tools/studio/grid"
	"vole/tools/studio/history"
)

const cave = `<?xml version="1.0" encoding="UTF-8"?>
<!-- the first cave -->
<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" nextlayerid="9" nextobjectid="2" future="yes">
 <editorsettings><export target="cave.json"/></editorsettings>
 <tileset firstgid="1" name="rock" tilewidth="8" tileheight="8" tilecount="16" columns="4">
  <image source="rock.png" width="32" height="32"/>
  <tile id="5" type="moss"/>
 </tileset>
 <group id="4" name="Back" offsetx="2">
  <layer id="1" name="Wall" width="3" height="2">
   <properties>
    <property name="note">two
lines</property>
   </properties>
   <data encoding="csv">
1, 2, 3,
4, 5, 2147483654
</data>
  </layer>
 </group>
 <layer id="2" name="Old" width="3" height="2">
  <data>
   <tile gid="1"/>
   <tile gid="0"/>
   <tile/>
   <tile/>
   <tile/>
   <tile/>
  </data>
 </layer>
 <layer id="5" name="Packed" width="3" height="2">
  <data encoding="base64">
   AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  </data>
 </layer>
 <objectgroup id="3" name="Things">
  <object id="1" class="door" x="1.50" y="2"><unknown/></object>
 </objectgroup>
</map>
`

func open(t testing.TB, data []byte) (*Map, *history.History) {
	t.Helper()
	h := new(history.History)
	m, err := Open(data, h.NewTrack())
	if err != nil {
		t.Fatalf("%v\n%.3000s", err, data)
	}
	return m, h
}

func TestEditsMakeSmallDiffs(t *testing.T) {
	for _, test := range []struct {
		edit     func(*Map, []Layer)
		old, new string
	}{
		{func(_ *Map, l []Layer) { l[1].Cells.Set(image.Pt(1, 1), 12) }, "4, 5,", "4, 12,"},
		{func(_ *Map, l []Layer) { l[2].Cells.Set(image.Pt(0, 0), 0) }, `<tile gid="1"/>`, "<tile/>"},
		{func(_ *Map, l []Layer) { l[3].Cells.Set(image.Pt(0, 0), 2) }, "   AQAA", "   AgAA"},
		{func(_ *Map, l []Layer) { l[0].SetVisible(false) }, `offsetx="2"`, `offsetx="2" visible="0"`},
		{func(_ *Map, l []Layer) { l[4].Objects()[0].Move(tiled.Vector{Y: 8}) }, `y="2"`, `y="10"`},
		{func(_ *Map, l []Layer) { l[4].Objects()[0].SetClass("a<b") }, `"door"`, `"a&lt;b"`},
		{
			func(m *Map, _ []Layer) { m.Uses()[0].Embedded.SetFlag([]int{2}, "solid", true, nil) },
			`  <tile id="5"`,
			"  <tile id=\"2\">\n   <properties>\n    <property name=\"solid\" type=\"bool\" value=\"true\"/>\n   </properties>\n  </tile>\n  <tile id=\"5\"",
		},
		{func(m *Map, _ []Layer) {
			m.Uses()[0].Embedded.SetFlag([]int{2}, "solid", true, nil)
			m.Uses()[0].Embedded.SetFlag([]int{2}, "solid", false, nil)
		}, "", ""},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			m, _ := open(t, []byte(strings.ReplaceAll(cave, "\n", newline)))
			test.edit(m, m.Layers())
			want := strings.ReplaceAll(strings.Replace(cave, test.old, test.new, 1), "\n", newline)
			if got := string(m.Snapshot()()); got != want {
				t.Errorf("in place of %q, want %q, got\n%s", test.old, test.new, got)
			}
		}
	}
}

func edit(m *Map, random *rand.Rand) {
	point := func() image.Point { return image.Pt(random.IntN(m.Size().X+2)-1, random.IntN(m.Size().Y+2)-1) }
	layers := m.Layers()
	if len(layers) == 0 || random.IntN(8) == 0 {
		m.AddLayer([]Kind{Tiles, Objects}[random.IntN(2)], "New & old", nil)
		return
	}
	layer := layers[random.IntN(len(layers))]
	stamp := grid.Ink{Block: Turned(grid.Block{W: 2, H: 1, Cells: []uint32{1, 2}}, grid.Turn(random.IntN(3)))}
	switch choice := random.IntN(12); {
	case choice == 0:
		m.Resize(image.Pt(1+random.IntN(9), 1+random.IntN(9)), Shift{image.Pt(random.IntN(3)-1, random.IntN(3)-1), point(), point()})
	case choice == 1:
		layer.Raise(random.IntN(2) == 0)
	case choice == 2:
		layer.Remove()
	case choice == 3:
		layer.SetVisible(!layer.Visible())
	case choice == 4 && len(m.Uses()) > 0 && m.Uses()[0].Embedded != nil:
		tileset := m.Uses()[0].Embedded
		tileset.SetFlag([]int{random.IntN(8), 5}, "solid", random.IntN(2) == 0, nil)
		tileset.SetShape([]int{random.IntN(8), 5}, []Shape{{}, {Box: image.Rect(0, 4, 8, 8)}, Slope(image.Rect(0, 0, 8, 8), 0, 4)}[random.IntN(3)])
		tileset.SetFrames(random.IntN(8), []Frame{{1, 100}, {2, 50}}[:random.IntN(3)])
		if random.IntN(4) == 0 {
			m.RemoveTileset(tileset.Node)
		}
		tileset.AddTerrain("rock", EdgeSet, numbered(3)).SetMarks(random.IntN(12), Marks{uint8(random.IntN(2))})
	case layer.Kind == Tiles && choice < 8:
		layer.Cells.Fill(point(), stamp)
	case layer.Kind == Tiles:
		layer.Cells.Line(point(), point(), 1, stamp)
	case layer.Kind == Objects && (choice < 7 || len(layer.Objects()) == 0):
		m.AddObject(layer, image.Rectangle{Min: point(), Max: point()}.Canon(), uint32(random.IntN(2)))
	case layer.Kind == Objects:
		o := layer.Objects()[0]
		SetProperty(o.Node, m.Document, "speed", []string{"1", "1.5", "fast"}[random.IntN(3)])
		m.Duplicate(layer, o).Move(VectorOf(point()))
		o.SetCorners([]tiled.Vector{{}, VectorOf(point())}, choice == 10)
		if choice == 11 {
			o.Remove()
		}
	}
}

// disk has a picture for the maps of these tests.
type disk struct{ assettest.Disk }

func (disk) Tileset(string) tiled.Element { return nil }

// checkDraft checks that a draft of the map, which reuses what earlier ones decoded, is what a build reads from its bytes.
func checkDraft(t *testing.T, m *Map) {
	t.Helper()
	files := disk{assettest.Disk{"rock.png": strings.Repeat(strings.Repeat("rgbw", 8)+" ", 32)}}
	draft, draftError := tiled.ReadDraft("cave.tmx", Element(m.Root), files, tiled.Options{}, nil)
	world, err := tiled.Decode("cave.tmx", m.Snapshot()(), files, tiled.Options{})
	if err != nil {
		return
	}
	if err := cmp.Or(draftError, draft.Problem); err != nil {
		t.Fatalf("a build reads the map, and a draft says: %v", err)
	}
	var objects []asset.Object
	for _, layer := range m.Layers() {
		for _, o := range draft.Layers[Element(layer.Node)].Objects {
			objects = append(objects, o.Object)
		}
	}
	if !reflect.DeepEqual(objects, world.Levels[0].Objects) || !reflect.DeepEqual(draft.Tiles, world.Tiles[:len(draft.Tiles)]) {
		t.Fatalf("the draft differs from\n%.3000s", m.Snapshot()())
	}
}

func checkEdits(t *testing.T, data []byte, seed uint64, steps int) {
	t.Helper()
	m, h := open(t, data)
	random := rand.New(rand.NewPCG(seed, 0))
	for range steps {
		edit(m, random)
		h.Commit("edit")
		checkDraft(t, m)
	}
	edited := m.Snapshot()()
	saved, _ := open(t, edited)
	if !slices.EqualFunc(saved.Layers(), m.Layers(), func(a, b Layer) bool {
		return a.Name() == b.Name() && a.Shown == b.Shown && len(a.Objects()) == len(b.Objects()) && (a.Cells == nil || a.Cells.Equal(b.Cells.Block))
	}) {
		t.Fatalf("seed %d: the saved file doesn't hold the edits", seed)
	}
	for h.CanUndo() {
		_, _ = h.Undo()
	}
	checkDraft(t, m)
	if got := m.Snapshot()(); !bytes.Equal(got, data) {
		t.Fatalf("seed %d: undoing everything gave\n%.3000s", seed, got)
	}
	for h.CanRedo() {
		_, _ = h.Redo()
	}
	if !bytes.Equal(m.Snapshot()(), edited) {
		t.Fatalf("seed %d: redoing everything gave other bytes", seed)
	}
}

func TestAnyEditsUndoneGiveTheStartingBytes(t *testing.T) {
	for seed := range uint64(150) {
		checkEdits(t, []byte(cave), seed, int(1+seed/4))
		checkEdits(t, Blank(image.Pt(4, 4), image.Pt(8, 8), "tiles.tsx"), seed, 10)
	}
}

func TestMapsFromOtherTools(t *testing.T) {
	const samples = "../../../../shared/samples/tiled"
	if _, err := os.Stat(samples); err != nil {
		t.Skip("../shared/samples is absent")
	}
	err := filepath.WalkDir(samples, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".tmx" {
			return err
		}
		data, err := os.ReadFile(path)
		var limit LimitError
		if _, err := Open(data, nil); !errors.As(err, &limit) {
			t.Run(path[len(samples):], func(t *testing.T) {
				for seed := range uint64(3) {
					checkEdits(t, data, seed, 6)
				}
			})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestResizeMovesTilesAndObjectsTogether(t *testing.T) {
	m, _ := open(t, []byte(cave))
	m.Resize(image.Pt(4, 2), Shift{Cells: image.Pt(1, 0), Objects: image.Pt(8, 0)})
	for _, want := range []string{"\n0,1,2,3,\n0,4,5,2147483654\n", `x="9.5" y="2"`, `name="Old" width="4"`} {
		if !strings.Contains(string(m.Snapshot()()), want) {
			t.Errorf("no %q in\n%s", want, m.Snapshot()())
		}
	}
}

func TestFourQuarterTurnsAreTiledsRotations(t *testing.T) {
	stamp := grid.Solid(7)
	for _, want := range []uint32{FlipDiagonal | FlipX, FlipX | FlipY, FlipDiagonal | FlipY, 0} {
		stamp = Turned(stamp, grid.Clockwise)
		if stamp.Cells[0] != want|7 {
			t.Fatalf("got %x, want %x", stamp.Cells[0], want|7)
		}
	}
}

func numbered(side int) grid.Block {
	b := grid.NewBlock(side, side, 0)
	for i := range b.Cells {
		b.Cells[i] = uint32(i)
	}
	return b
}

func TestTerrainBrush(t *testing.T) {
	// Tiles are lettered row by row. A 3×3 is abc, def, ghi; a 4×4 is abcd, efgh, ijkl, mnop.
	for _, test := range []struct {
		kind         string
		side         int
		paint, erase []image.Point
		want         string
	}{
		{EdgeSet, 4, []image.Point{{2, 1}}, nil, "..... ..p.. ..... ....."},
		{EdgeSet, 4, []image.Point{{1, 1}, {3, 1}, {2, 1}}, nil, "..... .mno. ..... ....."},
		{EdgeSet, 4, []image.Point{{1, 1}, {2, 1}, {1, 2}, {2, 2}}, nil, "..... .ac.. .ik.. ....."},
		{EdgeSet, 4, []image.Point{{1, 1}, {2, 1}, {1, 2}, {2, 2}}, []image.Point{{2, 1}, {2, 2}}, "..... .d... .l... ....."},
		{EdgeSet, 3, []image.Point{{1, 1}, {2, 1}, {3, 1}}, nil, "..... .abc. ..... ....."},
		{EdgeSet, 3, []image.Point{{0, 3}, {1, 3}}, nil, "..... ..... ..... bc..."},
		{MixedSet, 3, []image.Point{{1, 1}, {2, 1}, {1, 2}, {2, 2}}, nil, "..... .ac.. .gi.. ....."},
		{CornerSet, 3, []image.Point{{1, 1}, {2, 1}}, nil, "abbc. deef. ghhi. ....."},
		{CornerSet, 3, []image.Point{{1, 1}, {2, 1}}, []image.Point{{3, 1}}, "abc.. def.. ghi.. ....."},
	} {
		track := new(history.History).NewTrack()
		tileset, err := OpenTileset(BlankTileset("t", "t.png", image.Pt(32, 32), image.Pt(8, 8)), track)
		if err != nil {
			t.Fatal(err)
		}
		tileset.AddTerrain("grass", test.kind, numbered(test.side))
		tileset, err = OpenTileset(tileset.Snapshot()(), track)
		if err != nil {
			t.Fatal(err)
		}
		g, brush := grid.New(grid.NewBlock(5, 4, 0), track), tileset.Terrains()[0].Brush(1)
		for i, p := range append(test.paint, test.erase...) {
			brush.Paint(g, grid.Span(p, p), i >= len(test.paint))
		}
		got := ""
		for i, cell := range g.Cells {
			got += string(".abcdefghijklmnop"[cell])
			if i%5 == 4 {
				got += " "
			}
		}
		if got != test.want+" " {
			t.Errorf("%s of %d: got %s, want %s", test.kind, test.side, got, test.want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add([]byte(cave))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := Open(data, nil); err == nil && m.Size().X*m.Size().Y < 10_000 {
			checkEdits(t, data, 1, 8)
		}
	})
}
