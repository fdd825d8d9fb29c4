package pack

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"vole/gfx"
	"vole/machine/rom"
	"vole/tools/asset"
	"vole/tools/asset/load"
)

// A Report says what an import did.
type Report struct {
	Files      []string // every path that was read or looked for, those outside the cart's folder too
	Changed    bool     // Generate wrote a file
	SourceFile string   // the generated Go file's name in assets/
	Assets     int
	Flags      [8]string // the tile flags' names, by bit

	ROM     []byte // nil if Generate had no need to read it: see [ReadROM]
	ROMSize int
	Palette gfx.Gauge // the fullest
	Notes   []Note

	repainted bool // Generate only painted some pictures over
	carried   int  // files that were taken from the last ROM, and not imported
}

// A Note says what was changed in a file or left out of it, or that it was skipped.
type Note struct {
	File string // below assets/
	Text string
}

func notesOn(a *load.Asset, texts asset.Notes) (notes []Note) {
	for _, text := range texts {
		notes = append(notes, Note{a.Relative, text})
	}
	return notes
}

// String returns the NoteLines, then a line that says how full the console is.
func (r Report) String() string {
	var text strings.Builder
	for _, line := range r.NoteLines() {
		fmt.Fprintln(&text, line)
	}
	noun := "assets"
	if r.Assets == 1 {
		noun = "asset"
	}
	fmt.Fprintf(&text, "%d %s: %.1f of %d MiB of ROM; %d of %d colours\n",
		r.Assets, noun, math.Ceil(float64(r.ROMSize)*10/(1<<20))/10, rom.MaxSize>>20, r.Palette.Used, r.Palette.Capacity)
	return text.String()
}

// percent rounds up, so that only an empty store shows 0.
func percent(g gfx.Gauge) string {
	return fmt.Sprintf("%d%%", (100*g.Used+max(g.Capacity-1, 0))/max(g.Capacity, 1))
}

// A ledger says how much of one store each file wants.
type ledger struct {
	store, unit string
	capacity    int
	wants       map[*load.Asset]int
}

func newLedger(store, unit string, capacity int) *ledger {
	return &ledger{store, unit, capacity, map[*load.Asset]int{}}
}

func (l *ledger) total() int {
	total := 0
	for _, amount := range l.wants {
		total += amount
	}
	return total
}

// check returns an error if the files want more than there is.
func (l *ledger) check() error {
	if l.total() > l.capacity {
		return l.full("")
	}
	return nil
}

// full names the largest users of the store.
func (l *ledger) full(detail string) error {
	users := slices.SortedFunc(maps.Keys(l.wants), func(a, b *load.Asset) int {
		return cmp.Or(l.wants[b]-l.wants[a], cmp.Compare(a.Path, b.Path))
	})
	text := fmt.Sprintf("the assets don't fit in %s: they need %d %s, and it has %d%s. The largest users are:", l.store, l.total(), l.unit, l.capacity, detail)
	for _, user := range users[:min(len(users), 5)] {
		text += fmt.Sprintf("\n  %4s  %s", percent(gfx.Gauge{Used: l.wants[user], Capacity: l.capacity}), user.Path)
	}
	return errors.New(text)
}
