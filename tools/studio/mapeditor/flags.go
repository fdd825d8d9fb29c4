package mapeditor

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/studio/ui"
)

// maxFlags is the number of flag bits that a tile has.
const maxFlags = 8

func flagColor(bit int) gfx.Color {
	return [maxFlags]gfx.Color{gfx.Pink, gfx.Yellow, gfx.Cyan, gfx.Lime, gfx.Violet, gfx.Orange, gfx.Mint, gfx.White}[bit%maxFlags]
}

// flagNames returns the flags that cart.toml lists, or just solid if it lists none, and then the names of the tiles' bool properties.
func (e *Editor) flagNames() []string {
	names := slices.Clone(e.library.Settings().Flags)
	if len(names) == 0 {
		names = []string{asset.Solid}
	}
	listed := len(names)
	for i := range e.draft.Tiles {
		for _, property := range e.draft.Tiles[i].Properties {
			if asset.IsBool(property) && property.Name != "" && flagBit(names, property.Name) < 0 {
				names = append(names, property.Name)
			}
		}
	}
	slices.Sort(names[listed:])
	return names[:min(len(names), maxFlags)]
}

func flagBit(names []string, name string) int {
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// solidFlag returns the name of gfx.Solid, which is the first.
func (e *Editor) solidFlag() string { return e.flags[0] }

// flagsOf returns the names of a tile's flags.
func (e *Editor) flagsOf(tile *asset.Tile) []string {
	return slices.DeleteFunc(slices.Clone(e.flags), func(name string) bool { return !tile.HasFlag(name) })
}

// setFlag gives a flag to some tiles of a sheet, or takes it from them, whatever their class says.
func (e *Editor) setFlag(s *sheet, ids []int, name string, on bool) {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id int) bool { return s.tile(id).HasFlag(name) == on })
	s.tileset.SetFlag(ids, name, on, func(id int) asset.Tile {
		class := s.tile(id).Class
		return asset.Tile{Class: class, Properties: e.draft.ClassDefaults(class)}
	})
}

// badge draws a flag's colour with a text on it.
func badge(u *ui.UI, b ui.Box, bit int, text string) {
	u.Round(b.Pad(-1, -1), ui.Line)
	u.Fill(b, flagColor(bit))
	u.TextCentered(b, text, ui.Line)
}

func initial(name string) string {
	for _, letter := range name {
		return strings.ToUpper(string(letter))
	}
	return ""
}

// namedTile is the least side, on the screen, of a tile that shows its flags by name.
const namedTile = 32

// drawBadges shows a tile's flags on it. While the tiles are being set up they have their names, or as much as fits.
// Where there is less room they have their first letters, and from afar only their colours.
func (e *Editor) drawBadges(u *ui.UI, b ui.Box, flags gfx.Flags, atTop bool) {
	count := bits.OnesCount8(uint8(flags))
	if count == 0 || b.Dx() < 12 {
		return
	}
	const high, letter = gfx.LineHeight, 6
	rows := (b.Dy() - 1) / (high + 1)
	w, h, text := 4, 4, func(string) string { return "" }
	switch {
	case e.setup.open && b.Dx() >= namedTile && count <= rows:
		w, h, text = b.Dx()-3, high, func(name string) string { return shortened(u, name, b.Dx()-3) }
	case count <= (b.Dx()-1)/(letter+1)*rows:
		w, h, text = max(letter, min(9, (b.Dx()-1)/count-1)), high, initial
	}
	y, step := b.Max.Y-h-1, -h-1
	if atTop {
		y, step = b.Min.Y+2, h+1
	}
	columns, place := max(1, (b.Dx()-1)/(w+1)), 0
	for bit, name := range e.flags {
		if flags>>bit&1 != 0 {
			badge(u, ui.At(b.Min.X+1+place%columns*(w+1), y+place/columns*step, w, h), bit, text(name))
			place++
		}
	}
}

// shortened returns as many of a name's first letters as fit in a width.
func shortened(u *ui.UI, name string, width int) string {
	letters := []rune(name)
	letters = letters[:min(len(letters), width/2)]
	for len(letters) > 1 && u.Width(string(letters)) > width {
		letters = letters[:len(letters)-1]
	}
	return string(letters)
}

// drawFlagLabels names a tile's flags in a column within a panel, beside the tile so as not to cover it.
func (e *Editor) drawFlagLabels(u *ui.UI, panel, beside ui.Box, tile *asset.Tile) {
	const high = gfx.LineHeight + 2
	names, wide := e.flagsOf(tile), 0
	for _, name := range names {
		wide = max(wide, u.Width(name)+2*ui.Gap)
	}
	x, y := beside.Max.X+3, max(panel.Min.Y+1, min(beside.Min.Y, panel.Max.Y-len(names)*(high+1)))
	if x+wide >= panel.Max.X {
		x = max(panel.Min.X+1, beside.Min.X-3-wide)
	}
	u.Clipped(panel, func() {
		for i, name := range names {
			b := ui.At(x, y+i*(high+1), wide, high)
			badge(u, b, flagBit(e.flags, name), name)
			u.Name(b, "Label "+name)
		}
	})
}

// flagPanel lists the flags in some columns, to be given to the chosen tiles.
func (e *Editor) flagPanel(u *ui.UI, b ui.Box, columns int) {
	s, ids, names := e.sheet(), e.editableIDs(), e.flags
	row := u.Heading(&b, e.about("Flags", ids))
	a := ui.Action{Name: "New flag", Hint: "give these tiles a flag with a new name", Icon: "plus", Off: len(ids) == 0 || len(names) >= maxFlags}
	if u.Flat(row.Last(ui.Small), a) {
		u.AskName("New flag", "A flag called lava is assets.FlagLava in the game.", "", func(name string) error {
			if strings.TrimSpace(name) == "" {
				return errors.New("a flag needs a name")
			}
			e.setFlag(s, ids, strings.TrimSpace(name), true)
			return nil
		})
	}
	u.Fill(b, ui.Well)
	wide := b.Dx() / columns
	for bit := range names {
		e.flagRow(u, ui.At(b.Min.X+bit%columns*wide, b.Min.Y+bit/columns*ui.ListRow, wide, ui.ListRow), bit, ids)
	}
}

// flagRow shows whether some tiles have a flag: all of them, some or none.
func (e *Editor) flagRow(u *ui.UI, b ui.Box, bit int, ids []int) {
	s, name, having := e.sheet(), e.flags[bit], 0
	for _, id := range ids {
		if s.tile(id).HasFlag(name) {
			having++
		}
	}
	if u.Over(b) {
		e.flag = name
	}
	on := having > 0 && having == len(ids)
	a := ui.Action{Name: "Flag " + name, Hint: "click to give it to the chosen tiles, or take it away", Text: name, Icon: " ", Off: len(ids) == 0}
	if having > 0 && !on {
		a.Hint = fmt.Sprintf("%d of the %d chosen tiles have it; click to give it to all", having, len(ids))
	}
	if u.Item(b, a).Began && len(ids) > 0 {
		u.Did = a.Name
		e.setFlag(s, ids, name, !on)
	}
	check := ui.At(b.Min.X+3, b.Min.Y+2, 11, 11)
	if on {
		badge(u, check, bit, initial(name))
		return
	}
	u.Frame(check, flagColor(bit))
	if having > 0 {
		u.Fill(check.Pad(2, 4), flagColor(bit))
	}
}
