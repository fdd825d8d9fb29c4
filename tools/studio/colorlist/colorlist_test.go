package colorlist

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"vole/gfx"
	"vole/tools/asset/palette"
	"vole/tools/studio/history"
)

var specimens = []struct{ extension, text, edited string }{
	{".hex", "000000\nffffff\nff0000", "0a00c8\n0a00c8\nff0000"},
	{".hex", "\ufeff; dusk\r\n#00000A\r\n\r\n#FFFFFF80 ; fog\r\n#FF0000\r\n", "\ufeff; dusk\r\n#0A00C880 ; fog\r\n\r\n#0A00C880 ; fog\r\n#FF0000\r\n"},
	{".gpl", "GIMP Palette\nName: 1 2 3\n#\n  0   0   0\tInk\n255 255 255\tSnow\n255   0   0\tRed\n", "GIMP Palette\nName: 1 2 3\n#\n 10   0 200\tSnow\n 10   0 200\tSnow\n255   0   0\tRed\n"},
	{".gpl", "GIMP Palette\r\n0\t0\t0\t000000\r\n255\t255\t255\tffffff\r\n1\t2\t3\r\n", "GIMP Palette\r\n10\t0\t200\t0a00c8\r\n10\t0\t200\t0a00c8\r\n1\t2\t3\r\n"},
}

func TestEditsKeepTheLayout(t *testing.T) {
	for _, s := range specimens {
		l, err := Open([]byte(s.text), s.extension, new(history.History).NewTrack())
		if err != nil {
			t.Fatal(err)
		}
		l.Set(1, gfx.RGB{R: 10, B: 200})
		l.Duplicate(1)
		l.Swap(0, 2)
		l.Remove(2)
		if string(l.Snapshot()()) != s.edited {
			t.Errorf("got %q, want %q", l.Snapshot()(), s.edited)
		}
	}
}

// FuzzEdits checks that a build reads what the list holds, and that undoing gives the starting bytes.
func FuzzEdits(f *testing.F) {
	for i, s := range specimens {
		f.Add([]byte(s.text), s.extension == ".gpl", uint64(i))
	}
	f.Fuzz(func(t *testing.T, data []byte, gimp bool, seed uint64) {
		var h history.History
		extension, random := map[bool]string{false: ".hex", true: ".gpl"}[gimp], rand.New(rand.NewPCG(seed, 0))
		l, err := Open(data, extension, h.NewTrack())
		if err != nil {
			return
		}
		for range 30 {
			switch i := random.IntN(len(l.entries)); random.IntN(4) {
			case 0:
				l.Set(i, gfx.RGB{R: uint8(random.Uint32()), G: uint8(random.IntN(12))})
			case 1:
				l.Duplicate(i)
			case 2:
				l.Swap(i, 0)
			default:
				l.Remove(i)
			}
			h.Commit("edit")
			if read, err := palette.Decode(l.Snapshot()(), extension); !slices.Equal(read, l.Colors()) {
				t.Fatalf("%q reads as %v, %v; want %v", l.Snapshot()(), read, err, l.Colors())
			}
		}
		for h.CanUndo() {
			_, _ = h.Undo()
		}
		if !bytes.Equal(l.Snapshot()(), data) {
			t.Errorf("undone, it is %q", l.Snapshot()())
		}
	})
}
