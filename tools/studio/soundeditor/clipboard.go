package soundeditor

import (
	"fmt"
	"slices"

	"vole/audio"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// clipboard has the buttons and the keys for what is selected: bars in the order list, or else notes in the roll.
func (e *Editor) clipboard(u *ui.UI, row *ui.Box) {
	r, board, sel := &e.roll, &e.library.Music, e.order.selection
	var chosen, rest []score.Note
	if len(r.selected) > 0 {
		chosen, rest = e.selection()
	}
	nothing := len(chosen) == 0 && sel.Empty()
	actions := ui.Clipboard("the selected notes or bars", len(board.Notes) == 0 && board.Length == 0)
	actions[0].Off, actions[1].Off, actions[2].Hint = nothing, nothing, "at the marker in the ruler"
	cut, copied := u.Tool(row, actions[0]), u.Tool(row, actions[1])
	switch {
	case (cut || copied) && len(chosen) > 0:
		*board = e.score.CopyNotes(e.voice, r.shifted(chosen, -int(chosen[0].At/audio.Beat*audio.Beat), 0))
		u.Say("Copied " + ui.Counted(len(chosen), "note"))
	case cut || copied:
		*board = e.score.Copy(sel)
		_, bars := e.chosenBars()
		u.Say("Copied " + ui.Counted(bars, "bar") + " of " + ui.Counted(board.Voices(), "voice"))
	}
	if cut || !nothing && u.Act("Delete", "Delete Backspace") {
		if len(chosen) > 0 {
			e.put(u, rest, nil)
		} else {
			e.try(u, e.score.Erase(sel))
		}
	}
	if u.Tool(row, actions[2]) {
		voice := e.voice
		if !sel.Empty() {
			voice = sel.First
		}
		e.paste(u, *board, voice, e.marker)
	}
	slurred := slices.ContainsFunc(chosen, func(n score.Note) bool { return n.Slurred })
	if u.Tool(row, ui.Action{Name: "Slur", Hint: "each selected note glides on from the one that touches it", Keys: "L", Icon: "line", On: slurred, Off: len(chosen) == 0}) {
		for i := range chosen {
			chosen[i].Slurred = !slurred
		}
		e.put(u, rest, chosen)
	}
	e.selectionKeys(u)
	e.arrows(u, chosen, rest)
}

// paste puts a clip at a time, shows it, and moves the marker to its end, ready for the next.
func (e *Editor) paste(u *ui.UI, clip score.Clip, voice int, at uint32) {
	if len(clip.Notes) == 0 {
		sel, err := e.score.Paste(clip, voice, at)
		e.show(sel, err)
		if e.try(u, err) {
			e.marker = sel.To
			if room := len(e.score.Voices); clip.Voices() > room {
				u.Refuse(fmt.Sprintf("Only the first %d of %d voices were pasted; add voices, and paste again", room, clip.Voices()))
			}
		}
		return
	}
	notes, err := e.score.Receive(clip, e.voice)
	notes = e.roll.shifted(notes, int(at), 0)
	if e.try(u, err) && e.put(u, e.score.Notes(e.voice), notes) {
		e.marker = (notes[len(notes)-1].End() + audio.Beat - 1) / audio.Beat * audio.Beat
		e.revealNotes(notes)
	}
}

func (e *Editor) selectionKeys(u *ui.UI) {
	switch {
	case !e.order.selection.Empty() && u.Key("Ctrl+A"):
		e.order.selection = e.allVoices(score.Selection{To: e.score.Length})
	case u.Key("Ctrl+A"):
		e.choose(e.score.Notes(e.voice))
	case u.Key("Escape Ctrl+D"):
		e.choose(nil)
	case u.Key("Home"):
		e.order.selection, e.roll.scroll, e.order.scroll = score.Selection{}, 0, 0
		e.setMarker(0)
	case u.Key("End"):
		end := e.score.Metres.Start(e.score.Metres.Count(e.score.Length))
		e.show(score.Selection{First: e.voice, Last: e.voice, From: end, To: end + 1}, nil)
		e.order.selection = score.Selection{}
	}
}

// arrows move what is selected, or else the marker and the view.
func (e *Editor) arrows(u *ui.UI, chosen, rest []score.Note) {
	r, sel := &e.roll, e.order.selection
	if !sel.Empty() { // Up and Down belong to the buttons that transpose
		for i, key := range [...]string{"Left", "Right"} {
			if u.Key(key) {
				slots := e.slots(sel)
				e.move(u, slots[max(0, min(slices.Index(slots, sel)+2*i-1, len(slots)-1))])
			}
		}
		return
	}
	dx, dy := u.Arrow("")
	_, far := u.Arrow("Shift+")
	switch {
	case dx == 0 && dy == 0 && far == 0:
	case len(chosen) == 0:
		e.setMarker(uint32(max(0, int(e.marker)+dx*int(r.step()))))
		r.reveal(e.marker, e.marker)
		r.top += (2*dy + 12*far) * r.rowHeight
		if dx == 0 {
			r.typeFromView()
		}
	default:
		u.Did = "Move notes"
		moved := r.shifted(chosen, dx*int(r.step()), -dy)
		if r.drums == nil { // a drum is tuned by semitones
			far *= 12
		}
		moved = score.Transposed(moved, -far)
		if e.put(u, rest, moved) {
			e.audition(u, moved[0].Key, moved[0].Style)
			if from, to := r.shown(); len(moved) == 1 || moved[0].At > to || moved[len(moved)-1].End() < from {
				e.revealNotes(moved)
			}
		}
	}
}
