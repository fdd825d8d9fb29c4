package soundeditor

import (
	"image"
	"slices"

	"vole/audio"
	"vole/machine"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// headerWidth is that of the names at the left of the lanes and of the drum grid.
const headerWidth = 72

// order is the order list: the whole song, with a lane for each voice and a block for each use of a pattern.
type order struct {
	axis
	laneHeight int
	zoomed     bool            // the user has chosen the zoom; until then the whole song is fitted in
	wanted     score.Selection // a time to scroll to, once the zoom is known
	selection  score.Selection
	anchor     score.Selection // where a selecting drag began
	moving     bool
	resizing   bool
	grip       int             // how far into the selection a moving drag holds it
	target     score.Selection // where a drag would put the selection or a pattern; empty if there is no drag
}

// orderWidths returns the width of a whole note at each zoom.
func orderWidths() []int {
	return []int{4, 6, 7, 8, 9, 10, 12, 14, 16, 18, 21, 24, 28, 32, 38, 48, 64, 96}
}

func (o *order) lane(voice int) ui.Box {
	return ui.At(o.box.Min.X, o.box.Min.Y+voice*o.laneHeight, o.box.Dx(), o.laneHeight)
}

func (o *order) area(sel score.Selection) ui.Box {
	return o.span(ui.Box{Rectangle: o.lane(sel.First).Union(o.lane(sel.Last).Rectangle)}, sel.From, sel.To)
}

func (e *Editor) voiceAt(y int) int {
	return max(0, min((y-e.order.box.Min.Y)/e.order.laneHeight, len(e.score.Voices)-1))
}

// cellAt returns the bar at a point of the lanes or, with Ctrl down, the beat.
func (e *Editor) cellAt(u *ui.UI, p image.Point) score.Selection {
	metres, at, voice := e.score.Metres, e.order.timeAt(p.X), e.voiceAt(p.Y)
	bar := metres.BarAt(at)
	cell := score.Selection{First: voice, Last: voice, From: metres.Start(bar), To: metres.Start(bar + 1)}
	if beat := metres.At(at).Metre.Beat(); u.Control() {
		cell.From += (at - cell.From) / beat * beat
		cell.To = min(cell.To, cell.From+beat)
	}
	return cell
}

// blockAt returns the outermost use at a point of the lanes.
func (e *Editor) blockAt(p image.Point) (score.Use, bool) {
	at, uses := e.order.timeAt(p.X), e.score.Uses(e.voiceAt(p.Y))
	if i := slices.IndexFunc(uses, func(use score.Use) bool { return use.At <= at && at < use.End() }); i >= 0 {
		return uses[i], true
	}
	return score.Use{}, false
}

// onBlockEnd reports whether the pointer is on the right end of a block that is wide enough to be resized by it.
func (e *Editor) onBlockEnd(u *ui.UI) bool {
	block, found := e.blockAt(u.Pointer)
	end := e.order.x(block.End())
	return found && end-e.order.x(block.At) >= 16 && u.Pointer.X >= end-4
}

func union(a, b score.Selection) score.Selection {
	return score.Selection{First: min(a.First, b.First), Last: max(a.Last, b.Last), From: min(a.From, b.From), To: max(a.To, b.To)}
}

func (e *Editor) allVoices(sel score.Selection) score.Selection {
	sel.First, sel.Last = 0, len(e.score.Voices)-1
	return sel
}

// selectBars selects part of the order list, puts the marker at its start, and shows it in the roll.
func (e *Editor) selectBars(sel score.Selection) {
	if e.voice < sel.First || e.voice > sel.Last {
		e.chooseVoice(sel.First)
	}
	e.order.selection, e.roll.selected = sel, nil
	e.setMarker(sel.From)
	e.roll.wanted = sel
}

// orderList cuts the order list off the top of b.
func (e *Editor) orderList(u *ui.UI, b *ui.Box) {
	o, voices := &e.order, len(e.score.Voices)
	o.laneHeight = max(13, min(b.Dy()*3/10/voices, 15+max(0, b.Dy()-400)/10, 28))
	e.arrangeButtons(u, b.Top(ui.Small+2).Pad(0, 1))
	ruler, tempoLane, loopLane, lanes, across := b.Top(13), b.Top(12), b.Top(9), b.Top(voices*o.laneHeight), b.Top(6)
	corner, tempoLabel, loopLabel, headers := ruler.Left(headerWidth), tempoLane.Left(headerWidth), loopLane.Left(headerWidth), lanes.Left(headerWidth)
	across.Left(headerWidth)
	o.box = lanes
	e.scrollOrder(u, ui.Box{Rectangle: ruler.Union(lanes.Rectangle)}, across)
	e.orderRuler(u, ruler)
	e.tempoLane(u, tempoLane)
	e.loopLane(u, loopLane)
	e.lanes(u)
	if u.Drawing {
		o.name(u, lanes, 0, e.score.Length, "Song")
		o.name(u, ruler, 0, e.score.Length, "Song's bars")
		o.name(u, tempoLane, 0, e.score.Length, "Song's tempos")
		o.name(u, loopLane, 0, e.score.Length, "Song's loop")
		u.TextRight(tempoLabel.Pad(ui.Gap, 0), "tempo", ui.Faint)
		u.TextRight(loopLabel.Pad(ui.Gap, 0), "loop", ui.Faint)
		e.drawRuler(u, &o.axis, ruler)
	}
	e.voiceHeaders(u, headers)
	e.voiceButtons(u, corner)
}

func (e *Editor) scrollOrder(u *ui.UI, b, across ui.Box) {
	o, widths := &e.order, orderWidths()
	const narrowestFit, room = 6, 4 * audio.WholeNote // past the end, to drop things in
	if !o.zoomed && !u.Pressing() || o.whole == 0 {
		fits := max(narrowestFit, o.box.Dx()*audio.WholeNote/int(e.score.Length+room))
		i, _ := slices.BinarySearch(widths, fits+1)
		o.rescale(widths[i-1], o.box.Min.X)
	}
	if !o.wanted.Empty() {
		o.reveal(o.wanted.From, o.wanted.To)
		o.wanted = score.Selection{}
	}
	if sideways, turn := u.Wheel(b); u.Control() && turn != 0 {
		o.rescale(widths[max(0, min(slices.Index(widths, o.whole)+notches(turn), len(widths)-1))], u.Pointer.X)
		o.zoomed = true
	} else {
		o.scroll -= int((sideways + turn) * 48)
	}
	if at, playing := e.deck.Position(); playing && !u.Over(b) && !u.Pressing() {
		o.reveal(at, at)
	}
	total := o.x(e.score.Length+room) - o.x(0)
	if u.Pressing() && u.Drawing && (!o.target.Empty() || !o.anchor.Empty()) && total > o.box.Dx() { // a drag past an edge scrolls
		past := u.Pointer.X - max(o.box.Min.X, min(u.Pointer.X, o.box.Max.X))
		if past*past < 40*40 {
			o.scroll, u.Moving = o.scroll+past/4, true
		}
	}
	o.scroll = max(0, min(o.scroll, total-o.box.Dx()))
	if total > o.box.Dx() {
		u.Scrollbar(across, &o.scroll, o.box.Dx(), total)
	}
}

func (e *Editor) orderRuler(u *ui.UI, ruler ui.Box) {
	o := &e.order
	u.Describe(ruler, ui.Action{Name: "Bars", Hint: "click to go to one; drag to select bars in all the voices; Ctrl goes by beats"})
	g, cell := u.Drag(ruler), e.allVoices(e.cellAt(u, u.Pointer))
	switch {
	case g.Began && u.Shift() && !o.selection.Empty():
		o.anchor = o.selection
		e.selectBars(union(o.anchor, cell))
	case g.Began:
		o.anchor = cell
		e.selectBars(cell)
		o.selection = score.Selection{}
		e.carryOnFrom(u, cell.From)
	case g.Moved && (far(g.Start, u.Pointer) || !o.selection.Empty()):
		e.selectBars(union(o.anchor, cell))
	case g.Ended:
		o.anchor = score.Selection{}
	}
}

// far reports whether the pointer has moved enough for a press to be a drag.
func far(start, now image.Point) bool { return !now.Sub(start).In(image.Rect(-2, -2, 3, 3)) }

func (e *Editor) lanes(u *ui.UI) {
	o := &e.order
	hint := "drag to select bars; double-click for a new pattern; Ctrl+wheel zooms"
	block, onBlock := e.blockAt(u.Pointer)
	inSelection := u.Pointer.In(o.area(o.selection).Rectangle) && !e.score.IsFree(o.selection)
	if onBlock || inSelection {
		hint = "drag to move it, with Ctrl to copy; Shift selects more; a right click removes it"
	}
	onEnd := e.onBlockEnd(u)
	if onEnd {
		hint = "drag its end to make this use longer or shorter"
	}
	u.Describe(o.box, ui.Action{Name: "Order list", Hint: hint})
	here := e.cellAt(u, u.Pointer)
	if onBlock && (!u.Control() || !u.Shift()) {
		here = block.Selection()
	}
	switch g := u.Drag(o.box); {
	case g.Held && g.Button != machine.Click:
		if g.Began && g.Button == machine.RightClick && (onBlock || inSelection) {
			if inSelection {
				here = o.selection
			}
			u.Did, o.selection = "Remove from the order", score.Selection{}
			e.try(u, e.score.Erase(here))
		}
	case g.Began && u.Shift():
		o.anchor = e.cellAt(u, u.Pointer)
		if !o.selection.Empty() && !u.Control() {
			o.anchor = union(o.selection, here)
		}
		e.selectBars(o.anchor)
	case g.Began && onEnd:
		o.resizing = true
		e.selectBars(here)
	case g.Moved && o.resizing:
		if sel := o.selection; far(g.Start, u.Pointer) || !o.target.Empty() {
			p := u.Pointer
			p.X = max(p.X, o.x(sel.From)+1)
			sel.To = e.cellAt(u, p).To
			o.target = sel
		}
	case g.Began:
		o.moving = onBlock || inSelection
		if !o.moving {
			o.anchor = here
		}
		if !inSelection {
			e.selectBars(here)
		}
	case g.Moved && o.moving:
		if far(g.Start, u.Pointer) || !o.target.Empty() {
			o.target = e.dropTarget(u, g)
		}
	case g.Moved && !o.anchor.Empty():
		e.selectBars(union(o.anchor, e.cellAt(u, u.Pointer)))
	case g.Ended:
		e.endLaneDrag(u, g, here)
	}
}

func (e *Editor) endLaneDrag(u *ui.UI, g ui.Gesture, here score.Selection) {
	o := &e.order
	block, onBlock := e.blockAt(u.Pointer)
	switch use, isUse := e.chosenUse(); {
	case !o.target.Empty() && o.resizing:
		u.Did = "Change the pattern's length"
		if isUse && e.try(u, e.score.Resize(use, o.target.To)) {
			e.show(o.target, nil)
		}
	case !o.target.Empty() && u.Control():
		u.Did = "Copy in the order"
		e.paste(u, e.score.Copy(o.selection), o.target.First, o.target.From)
		e.setMarker(o.target.From)
	case !o.target.Empty():
		e.move(u, o.target)
	case far(g.Start, u.Pointer) || u.Shift():
	case g.Double && onBlock:
		e.askRename(u, block.Name)
	case g.Double && e.score.IsFree(here):
		e.askNewPattern(u)
	default:
		e.selectBars(here)
		if onBlock && !e.cycle.Empty() {
			e.startCycle(u)
		}
	}
	o.moving, o.resizing, o.anchor, o.target = false, false, score.Selection{}, score.Selection{}
}

func (e *Editor) move(u *ui.UI, target score.Selection) {
	u.Did = "Move in the order"
	if e.try(u, e.score.Move(e.order.selection, target.First, target.From)) {
		e.show(target, nil)
	}
}
