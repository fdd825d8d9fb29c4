package soundeditor

import (
	"fmt"
	"slices"
	"strings"

	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// chosenUse returns the use that is selected, or else the one at the marker whose pattern an edit there would change.
func (e *Editor) chosenUse() (score.Use, bool) {
	if sel := e.order.selection; !sel.Empty() {
		uses := e.score.Uses(sel.First)
		if i := slices.IndexFunc(uses, func(use score.Use) bool { return use.Selection() == sel }); i >= 0 {
			return uses[i], true
		}
		return score.Use{}, false
	}
	return e.score.UseAt(e.voice, e.marker)
}

// chosenBars returns the first of the bars that are selected, or the marker's, and how many they are.
func (e *Editor) chosenBars() (first, count int) {
	metres, sel := e.score.Metres, e.order.selection
	if sel.Empty() {
		return metres.BarAt(e.marker), 1
	}
	return metres.BarAt(sel.From), metres.Count(sel.To) - metres.BarAt(sel.From)
}

// arrangeButtons has what can be done to the selection in the order list.
func (e *Editor) arrangeButtons(u *ui.UI, row ui.Box) {
	button := func(a ui.Action) bool { return u.Flat(row.Next(u.Width(a.Text)+2*ui.Gap), a) }
	sel := e.order.selection
	use, isUse := e.chosenUse()
	if button(ui.Action{Name: "Make a pattern", Text: "Make pattern", Keys: "Ctrl+G", Hint: "of the selected bars, to use again", Off: sel.Empty() || isUse}) {
		e.askMakePattern(u, sel)
	}
	if sel.Empty() && isUse {
		sel = use.Selection()
	}
	if button(ui.Action{Name: "Repeat", Text: "Repeat", Keys: "Ctrl+J", Hint: "plays what is selected once more, straight after it", Off: sel.Empty()}) && e.try(u, e.score.Repeat(sel)) {
		e.show(sel.At(sel.First, sel.To), nil)
	}
	a := ui.Action{Name: "Make its own", Text: "Make own", Keys: "Ctrl+U", Hint: "gives this use a copy of the pattern, so that editing it changes no other"}
	a.Off = !isUse || e.score.Count(use.Name) < 2
	if button(a) && e.try(u, e.score.MakeOwn(use)) {
		e.setMarker(e.marker)
	}
	if button(ui.Action{Name: "Write out", Text: "Write out", Hint: "turns this use into notes that belong to no pattern", Off: !isUse}) {
		e.try(u, e.score.WriteOut(use))
	}
	u.Divider(&row)
	first, count := e.chosenBars()
	a = ui.Action{Name: "Insert bars", Text: "Insert bars", Keys: "Insert", Hint: fmt.Sprintf("%s of silence in all the voices, before bar %d", ui.Counted(count, "bar"), first+1)}
	if button(a) && e.try(u, e.score.InsertBars(first, count)) {
		e.selectBars(e.allVoices(score.Selection{From: e.score.Metres.Start(first), To: e.score.Metres.Start(first + count)}))
	}
	from, to := e.score.Metres.Start(first), e.score.Metres.Start(first+count)
	a = ui.Action{Name: "Delete bars", Text: "Delete bars", Keys: "Shift+Delete", Off: from >= e.score.Length}
	a.Hint = fmt.Sprintf("%s from bar %d, in all the voices; the rest moves up", ui.Counted(count, "bar"), first+1)
	if button(a) && e.try(u, e.score.DeleteTime(from, to)) {
		e.order.selection, e.roll.selected, e.marker = score.Selection{}, nil, from
	}
	u.Divider(&row)
	for _, step := range [...]struct {
		way string
		by  int
	}{{"Down", -1}, {"Up", 1}} {
		sel := e.order.selection
		a := ui.Action{Name: "Transpose " + strings.ToLower(step.way), Icon: strings.ToLower(step.way), Keys: step.way, Off: sel.Empty()}
		a.Hint = "the selected bars by a semitone, or with Shift an octave; patterns don't change"
		if u.Flat(row.Next(ui.Small), a) || !sel.Empty() && u.Act(a.Name, "Shift+"+step.way) {
			if u.Shift() {
				step.by *= 12
			}
			e.try(u, e.score.Transpose(sel, step.by))
			e.roll.wanted = sel
		}
	}
}
