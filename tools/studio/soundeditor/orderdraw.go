package soundeditor

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strings"

	"vole/audio/mml"
	"vole/gfx"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// patternColor returns the colour of a pattern's blocks. Each name keeps the one that it first got.
func (e *Editor) patternColor(name string) gfx.Color {
	colors := [...]gfx.Color{gfx.Amber, gfx.Pink, gfx.Sky, gfx.Mint, gfx.Violet, gfx.Coral, gfx.Cyan, gfx.Lime, gfx.Silver}
	if _, known := e.colors[name]; !known {
		for _, phrase := range e.score.Phrases {
			if _, known := e.colors[phrase.Name]; !known {
				e.colors[phrase.Name] = colors[len(e.colors)%len(colors)]
			}
		}
	}
	return e.colors[name]
}

func (e *Editor) drawLanes(u *ui.UI) {
	o := &e.order
	u.Fill(o.box, ui.Well)
	u.Fill(o.span(o.lane(e.voice), 0, e.score.Length), ui.WellLight)
	if !o.selection.Empty() {
		u.Fill(o.area(o.selection), ui.Raised)
	}
	o.bars(e.score.Metres, func(bar int, at uint32) {
		if bar%4 == 0 {
			u.Fill(ui.At(o.x(at), o.box.Min.Y, 1, o.box.Dy()), ui.Raised)
		} else if at < e.score.Length && o.whole > 8 {
			u.Fill(ui.At(o.x(at), o.box.Min.Y, 1, o.box.Dy()), ui.Panel)
		}
	})
	for voice := range e.score.Voices {
		e.drawLane(u, voice)
	}
	// A line under the lane of the roll's voice says which bars the roll shows.
	from, to := e.roll.shown()
	u.Fill(o.span(o.lane(e.voice), from, min(to, max(from, e.score.Length))).Foot(1), ui.Muted)
	u.Fill(ui.At(o.x(e.score.Length), o.box.Min.Y, 1, o.box.Dy()), ui.Muted)
	if !o.selection.Empty() {
		u.Frame(o.area(o.selection), ui.Bright)
	}
	if at, playing := e.deck.Position(); playing {
		u.Fill(ui.At(o.x(at), o.box.Min.Y, 1, o.box.Dy()), ui.Bright)
	}
	if target := o.target; !target.Empty() {
		u.Frame(o.area(target), ui.Accent)
		u.Frame(o.area(target).Pad(1, 1), ui.Accent)
		u.Place = fmt.Sprint("to bar ", e.score.Metres.BarAt(target.From)+1)
		if o.resizing {
			u.Place = ui.Counted(e.score.Metres.Count(target.To)-e.score.Metres.BarAt(target.From), "bar")
		}
		if o.moving && !u.Control() && target.First == o.selection.First && target != o.selection && e.score.Reorders(o.selection, target.From) {
			u.Place += ", and the rest makes way"
		}
	} else if u.Over(o.box) {
		u.Place = fmt.Sprint("bar ", e.score.Metres.BarAt(o.timeAt(u.Pointer.X))+1)
		if use, found := e.blockAt(u.Pointer); found {
			u.Place = e.useName(use) + ", " + ui.Counted(e.score.Count(use.Name), "use")
			if end := o.area(use.Selection()).Pad(0, 1); e.onBlockEnd(u) {
				u.Fill(end.Right(3), ui.Bright)
			}
		}
	}
}

// useName returns a use's pattern, with any transposition.
func (e *Editor) useName(use score.Use) string {
	if semitones := e.score.Transposition(use); semitones != 0 {
		return fmt.Sprintf("%s %+d", use.Name, semitones)
	}
	return use.Name
}

func (e *Editor) drawLane(u *ui.UI, voice int) {
	o, lane := &e.order, e.order.lane(voice)
	from, to := o.shown()
	now, playing := e.deck.Position()
	blocks := slices.DeleteFunc(slices.Clone(e.score.Uses(voice)), func(use score.Use) bool { return use.Depth > 0 || use.End() <= from || use.At > to })
	// The block that is playing lights up.
	colors := func(use score.Use) (face, ink, notes gfx.Color) {
		if playing && use.At <= now && now < use.End() {
			return e.patternColor(use.Name), ui.Line, ui.Line
		}
		return e.patternColor(use.Name) | ui.Dim, ui.Bright, e.patternColor(use.Name)
	}
	const nameHeight, leastSketch = 11, 7
	names, sketch := lane.Pad(0, 1), e.sketcher(u, voice)
	below := ui.Box{}
	if names.Dy() >= nameHeight+leastSketch+2 {
		below = names.Bottom(names.Dy()-nameHeight).Pad(0, 1)
	}
	loose, hollow := from, map[string]bool{} // a silent pattern is hollow
	for _, use := range blocks {
		sketch(lane.Pad(0, 2), loose, use.At, voiceColor(voice))
		loose = use.End()
		b := o.span(lane, use.At, use.End()).Pad(0, 1)
		b.Right(1)
		face, ink, notes := colors(use)
		u.Round(b, face)
		hollow[use.Name] = !sketch(below, use.At, use.End(), notes)
		if hollow[use.Name] && ink == ui.Bright {
			u.Fill(b.Pad(1, 1), ui.Well)
		}
	}
	sketch(lane.Pad(0, 2), loose, to+1, voiceColor(voice))
	name := e.useName
	if below.Dy() >= nameHeight { // there is room for the transposition on a line of its own
		name = func(use score.Use) string { return use.Name }
		for _, use := range blocks {
			b, text := o.span(below, use.At, use.End()), strings.TrimPrefix(e.useName(use), use.Name+" ")
			if face, ink, _ := colors(use); text != use.Name && u.Width(text)+3 <= b.Dx() {
				b = ui.At(b.Min.X+1, b.Max.Y-9, u.Width(text)+1, 9)
				u.Fill(b, face)
				u.Text(ui.At(b.Min.X+1, b.Min.Y, u.Width(text), b.Dy()), text, ink)
			}
		}
	}
	for _, l := range e.labels(u, names, blocks, name) {
		face, ink, _ := colors(l.use)
		if hollow[l.use.Name] && ink == ui.Bright {
			face = ui.Well
		}
		u.Clipped(l.box, func() {
			b := ui.At(l.box.Min.X+2, l.box.Min.Y, u.Width(l.text), l.box.Dy())
			if b.Max.X >= o.x(l.use.End()) { // it runs on into the next block
				u.Fill(b.Centered(b.Dx()+2, min(b.Dy()-2, 9)), face)
			}
			u.Text(b, l.text, ink)
		})
	}
	for _, use := range e.score.Uses(voice) {
		if use.Name == e.pointed && e.score.Count(use.Name) > 1 {
			u.Fill(o.span(lane, use.At, use.End()).Pad(1, 1).Foot(2), ui.Accent)
		}
	}
}

// A label is the text on a block, and the box that it is clipped to.
type label struct {
	use  score.Use
	text string
	box  ui.Box
}

// labels lays out the texts of a lane's blocks. Where a name and a transposition don't both fit, the first of a row
// of one pattern's uses has the name, which may run on into the next, and the others have only their transposition.
func (e *Editor) labels(u *ui.UI, row ui.Box, blocks []score.Use, name func(score.Use) string) (labels []label) {
	o, free := &e.order, math.MinInt
	continues := func(i int) bool {
		return i > 0 && i < len(blocks) && blocks[i].Name == blocks[i-1].Name && blocks[i].At == blocks[i-1].End()
	}
	for i, use := range blocks {
		l := label{use, name(use), o.span(row, use.At, use.End())}
		l.box.Max.X--
		l.box.Min.X = max(l.box.Min.X, min(o.box.Min.X, l.box.Max.X))
		fits := func() bool { return u.Width(l.text) <= l.box.Dx() }
		switch {
		case l.box.Min.X < free:
			continue
		case fits():
		case continues(i):
			l.text = strings.TrimSpace(strings.TrimPrefix(l.text, use.Name))
			if !fits() {
				continue
			}
		default:
			l.text = use.Name
			for next := i + 1; !fits() && continues(next); next++ {
				l.box.Max.X = o.x(blocks[next].End()) - 1
			}
		}
		labels, free = append(labels, l), l.box.Max.X
	}
	return labels
}

// sketcher returns a function that draws a voice's notes between two times, small, and reports whether there are any.
// They fill the box from the lowest to the highest. Drums go by their instruments.
func (e *Editor) sketcher(u *ui.UI, voice int) func(b ui.Box, from, to uint32, color gfx.Color) bool {
	o, notes := &e.order, e.score.Voices[voice].Notes
	height := func(n *mml.Note) int {
		if e.score.Instruments[n.Instrument].Drum {
			return drumKey + n.Instrument
		}
		return n.Key
	}
	low, high := math.MaxInt, 0
	for i := range notes {
		if !notes[i].Rest {
			low, high = min(low, height(&notes[i])), max(high, height(&notes[i]))
		}
	}
	return func(b ui.Box, from, to uint32, color gfx.Color) (found bool) {
		i := sort.Search(len(notes), func(i int) bool { return notes[i].At+notes[i].Length > from })
		for ; i < len(notes) && max(from, notes[i].At) < to; i++ {
			n := &notes[i]
			found = found || !n.Rest
			if !n.Rest && !b.Empty() {
				y := b.Max.Y - 1 - (height(n)-low)*(b.Dy()-1)/max(high-low, 4)
				u.Fill(ui.At(o.x(n.At), y, max(1, o.x(n.At+n.Length)-o.x(n.At)-1), 1), color)
			}
		}
		return found
	}
}
