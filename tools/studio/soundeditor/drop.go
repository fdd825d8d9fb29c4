package soundeditor

import (
	"slices"

	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// dropTarget returns where the selection that is being dragged would go.
func (e *Editor) dropTarget(u *ui.UI, g ui.Gesture) score.Selection {
	o, sel := &e.order, e.order.selection
	if o.target.Empty() {
		o.grip = int(o.timeAt(g.Start.X)) - int(sel.From)
	}
	voice := max(0, min(sel.First+e.voiceAt(u.Pointer.Y)-e.voiceAt(g.Start.Y), len(e.score.Voices)-1-sel.Last+sel.First))
	wish := uint32(max(0, int(o.timeAt(u.Pointer.X))-o.grip))
	if voice != sel.First || u.Control() {
		return nearest(e.landings(sel.At(voice, 0), wish), wish)
	}
	return nearest(e.slots(sel), wish)
}

func nearest(places []score.Selection, at uint32) score.Selection {
	distance := func(s score.Selection) int { return int(max(s.From, at) - min(s.From, at)) }
	return slices.MinFunc(places, func(a, b score.Selection) int { return distance(a) - distance(b) })
}

// edges returns the times, in order, at which some voices can be cut without cutting a use: bar lines, and the ends of uses.
// They go on past the end of the song, as far as shows.
func (e *Editor) edges(voices score.Selection) []uint32 {
	_, shown := e.order.shown()
	var edges []uint32
	for bar := range e.score.Metres.Count(max(shown, e.score.Length+voices.Length())) + 2 {
		edges = append(edges, e.score.Metres.Start(bar))
	}
	for voice := voices.First; voice <= voices.Last; voice++ {
		for _, use := range e.score.Uses(voice) {
			edges = append(edges, use.At, use.End())
		}
	}
	slices.Sort(edges)
	edges = slices.Compact(edges)
	for voice := voices.First; voice <= voices.Last; voice++ {
		uses := e.score.Uses(voice)
		edges = slices.DeleteFunc(edges, func(at uint32) bool {
			for len(uses) > 0 && (uses[0].End() <= at || uses[0].Depth > 0) {
				uses = uses[1:]
			}
			return len(uses) > 0 && uses[0].At < at && (at <= voices.From || at >= voices.To)
		})
	}
	return edges
}

// slots returns the places, in order, to which a selection can move in its own voices without cutting a use. Its own is one.
func (e *Editor) slots(sel score.Selection) []score.Selection {
	slots := []score.Selection{sel}
	for _, edge := range e.edges(sel) {
		if edge < sel.From || edge > sel.From && !e.score.Reorders(sel, edge) {
			slots = append(slots, sel.At(sel.First, edge))
		}
		if edge > sel.To && e.score.Reorders(sel, edge-sel.Length()) {
			slots = append(slots, sel.At(sel.First, edge-sel.Length()))
		}
	}
	slices.SortFunc(slots, func(a, b score.Selection) int { return int(a.From) - int(b.From) })
	return slices.Compact(slots)
}

// landings returns the places near a time where something of a size can be put over what is there: at a bar line or at a use.
func (e *Editor) landings(size score.Selection, near uint32) []score.Selection {
	metres := e.score.Metres
	places := []score.Selection{size.At(size.First, metres.Start(metres.BarAt(near))), size.At(size.First, metres.Start(metres.BarAt(near)+1))}
	for _, use := range e.score.Uses(size.First) {
		places = append(places, size.At(size.First, use.At), size.At(size.First, use.End()))
	}
	return places
}
