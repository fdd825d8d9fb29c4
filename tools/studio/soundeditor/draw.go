package soundeditor

import (
	"fmt"
	"image"
	"slices"

	"vole/gfx"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// useBand shows, above the roll, which pattern an edit goes to, and whether other uses would change with it.
func (e *Editor) useBand(u *ui.UI, band ui.Box) {
	r := &e.roll
	u.Describe(band, ui.Action{Name: "Pattern", Hint: "the one that an edit below goes to; click to select the notes of this use"})
	if use, found := e.score.UseAt(e.voice, r.timeAt(u.Pointer.X)); u.Drag(band).Began && found {
		e.setMarker(use.At)
		e.choose(e.score.Sounding(e.voice, use.At, use.End()))
	}
	if !u.Drawing {
		return
	}
	voice := e.voice
	if u.Over(r.box) && !u.Pressing() {
		voice = e.voiceUnder(u.Pointer)
	}
	u.Clipped(band, func() {
		u.Fill(band, ui.Well)
		shows := func(use score.Use) bool { return r.span(band, use.At, use.End()).Overlaps(band.Rectangle) }
		if len(e.score.Phrases) > 0 && !slices.ContainsFunc(e.score.Uses(voice), shows) {
			u.Text(band.Pad(3, 0), "in no pattern", ui.Faint)
		}
		for _, use := range e.score.Uses(voice) { // those inside another are drawn over it
			if !shows(use) {
				continue
			}
			b := r.span(band, use.At, use.End())
			u.Fill(b, ui.Well)
			b.Right(1)
			b.Bottom(1)
			u.Round(b, e.patternColor(use.Name)|ui.Dim)
			b.Min.X = max(b.Min.X, min(band.Min.X, b.Max.X))
			b.Left(3)
			name, count := e.useName(use), e.score.Count(use.Name)
			if count > 1 && b.Dx() > 20 {
				u.Icon(b.Left(12), "link", ui.Bright)
				b.Left(2)
			}
			warning := fmt.Sprintf("edits change all %d uses", count)
			if count == 2 {
				warning = "edits change both uses"
			}
			if u.Width(name+warning)+2*ui.Gap > b.Dx() {
				warning = fmt.Sprint("×", count)
			}
			if b.Dx() > 12 {
				u.Text(b.Left(u.Width(name)+ui.Gap+2), name, ui.Bright)
			}
			if count > 1 && u.Width(warning) < b.Dx() {
				u.Text(b, warning, ui.Accent)
			}
		}
	})
}

func (e *Editor) drawRoll(u *ui.UI, g ui.Gesture) {
	r := &e.roll
	b := r.box
	u.Fill(b, ui.Well)
	b.Max.Y = min(b.Max.Y, r.y(-1))
	for row := r.rowAt(b.Max.Y); row <= r.rowAt(b.Min.Y); row++ {
		stripe := ui.At(b.Min.X, r.y(row), b.Dx(), r.rowHeight)
		if r.drums != nil || !isBlack(row) {
			u.Fill(stripe, ui.WellLight)
		}
		if r.drums != nil || row%12 == 0 {
			u.Fill(stripe.Foot(1), ui.Raised)
		}
	}
	upright := func(at uint32, c gfx.Color) { u.Fill(ui.At(r.x(at), b.Min.Y, 1, b.Dy()), c) }
	metres := e.score.Metres
	r.name(u, b, metres.Start(metres.BarAt(e.marker)), metres.Start(metres.BarAt(e.marker)+1), "Marker's bar")
	r.bars(metres, func(bar int, start uint32) {
		end, metre := min(metres.Start(bar+1), e.score.Length), metres.At(start).Metre
		for at := start; at < end && r.x(r.step())-r.x(0) > 3; at += r.step() {
			upright(at, ui.Panel)
		}
		beat := metre.Beat()
		if metre.Unit >= 8 && metre.Beats%3 == 0 { // 6/8 is counted in two
			beat *= 3
		}
		for at := start; at < end; at += beat {
			upright(at, ui.Raised)
		}
		upright(start, ui.Hover)
	})
	for _, use := range e.score.Uses(e.voice) {
		upright(use.At, e.patternColor(use.Name)|ui.Dim)
	}
	upright(e.score.Length, ui.Muted)
	upright(e.marker, ui.Faint)
	for voice := range e.score.Voices {
		if voice != e.voice && (r.drums != nil) == e.score.IsDrums(voice) {
			e.drawNotes(u, voice)
		}
	}
	e.drawNotes(u, e.voice)
	if at, playing := e.deck.Position(); playing {
		upright(at, ui.Bright)
	}
	if g.Held && r.drag.kind == boxing {
		u.Ants(ui.Box{Rectangle: image.Rectangle{Min: g.Start, Max: u.Pointer}.Canon()})
	}
	if u.Over(r.box) {
		e.drawPointer(u, g.Held)
	}
}

func (e *Editor) drawNotes(u *ui.UI, voice int) {
	r := &e.roll
	from, to := r.shown()
	notes, editable := e.score.Sounding(voice, from, to+1), slices.Contains(e.shownVoices(), voice)
	for i, n := range notes {
		if r.rowOf(n) < 0 { // another voice plays something that this grid has no row for
			continue
		}
		b, color := r.noteBox(n), voiceColor(voice)
		if n.Slurred && voice == e.voice && i > 0 && r.drums == nil {
			u.Segment(image.Pt(b.Min.X, r.y(notes[i-1].Key)+r.rowHeight/2), image.Pt(b.Min.X, b.Min.Y+r.rowHeight/2), color)
		}
		if !editable {
			b.Right(1)
			u.Fill(b.Centered(b.Dx(), 3), color|ui.Dim)
			continue
		}
		if r.drums != nil {
			b, color = ui.At(b.Min.X, b.Min.Y+1, b.Dx()+1, b.Dy()-3), drumColor(n.InstrumentName())
		}
		u.Fill(b, ui.Line)
		if voice == e.voice && r.isSelected(n.At) {
			u.Fill(b, ui.Bright)
		}
		// A note is filled as high as it is loud.
		inside := ui.At(b.Min.X+1, b.Min.Y+1, max(1, b.Dx()-2), b.Dy()-2)
		u.Fill(inside, color|ui.Dim)
		u.Fill(inside.Foot(min(inside.Dy(), n.Volume*inside.Dy()/15+1)), color)
	}
}

func (e *Editor) drawPointer(u *ui.UI, held bool) {
	r, voice := &e.roll, e.voiceUnder(u.Pointer)
	n := r.inRow(score.Note{At: e.snapped(r.timeAt(u.Pointer.X)), Length: *r.length()}, r.rowAt(u.Pointer.Y))
	u.Place = keyName(n.Key) + ", " + e.place(n.At)
	if r.drums != nil {
		u.Place = r.drums[r.rowOf(n)].String() + ", " + e.place(n.At)
	}
	if len(r.kit) > 1 {
		u.Place = e.voiceName(voice) + ": " + u.Place
	}
	under, atEnd, found := e.noteUnder(voice, u.Pointer)
	if found && r.drums == nil {
		u.Place = "@" + under.InstrumentName() + "  " + u.Place
	}
	if b := r.noteBox(under); atEnd {
		u.Fill(b.Right(2), ui.Bright)
	}
	use, inUse := e.score.UseAt(voice, n.At)
	if inUse {
		e.pointing, n.Length = use.Name, min(n.Length, use.End()-n.At)
		if count := e.score.Count(use.Name); count > 1 {
			u.Place += fmt.Sprintf(", in %d uses", count)
		}
	}
	if found || held {
		return
	}
	// The note that a click would make shows in each use that would get it.
	u.Frame(r.noteBox(n), ui.Faint)
	for _, other := range e.score.Uses(voice) {
		if inUse && other.Name == use.Name && other != use {
			echo := n
			echo.At = n.At - use.At + other.At
			if r.drums == nil {
				echo.Key += e.score.Transposition(other) - e.score.Transposition(use)
			}
			u.Frame(r.noteBox(echo), ui.Hover)
		}
	}
}
