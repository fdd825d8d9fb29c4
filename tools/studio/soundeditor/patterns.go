package soundeditor

import (
	"fmt"
	"slices"
	"strings"

	"vole/audio/mml"
	"vole/machine"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

func (e *Editor) patternStem() string {
	if name := e.score.Voices[e.voice].Name; name != "" {
		return name
	}
	return "pattern"
}

func (e *Editor) askMakePattern(u *ui.UI, sel score.Selection) {
	name, text := e.score.FreeName(e.patternStem()), ""
	if sel.First < sel.Last {
		name, text = "verse", "Each voice gets a pattern, with its own name after this one."
	}
	u.AskName("Make a pattern", text, name, func(name string) error {
		err := e.score.MakePattern(sel, strings.TrimSpace(name))
		e.setMarker(sel.From)
		return err
	})
}

// askNewPattern makes an empty pattern in the voice's first free bars from the marker on.
func (e *Editor) askNewPattern(u *ui.UI) {
	metres, count := e.score.Metres, 4
	if _, selected := e.chosenBars(); selected > 1 {
		count = selected
	} else if e.roll.drums != nil {
		count = 1
	}
	name, bars := &ui.Field{Label: "Name", Value: e.score.FreeName(e.patternStem())}, ui.NumberField("Bars", count)
	create := func() error {
		count, err := bars.Int(1, 64)
		if err != nil {
			return err
		}
		first := e.score.Vacancy(e.voice, metres.BarAt(e.marker), count)
		sel := score.Selection{First: e.voice, Last: e.voice, From: metres.Start(first), To: metres.Start(first + count)}
		err = e.score.MakePattern(sel, strings.TrimSpace(name.Value))
		e.show(sel, err)
		return err
	}
	u.Ask(&ui.Dialog{
		Title: "New pattern", Text: fmt.Sprintf("It goes into the first free bars of %s, from the marker on.", e.voiceName(e.voice)),
		Fields: []*ui.Field{name, bars}, Choices: []ui.Choice{{Name: "OK", Do: create}, ui.Cancel()},
	})
}

// show selects what an edit has made and scrolls to it, unless the edit failed.
func (e *Editor) show(sel score.Selection, err error) {
	if err == nil {
		e.selectBars(sel)
		e.order.wanted = sel
	}
}

func (e *Editor) askRename(u *ui.UI, name string) {
	u.AskName("Rename the pattern", "", name, func(to string) error {
		err := e.score.RenamePattern(name, strings.TrimSpace(to))
		if err == nil {
			e.pattern = strings.ToLower(strings.TrimSpace(to))
			e.colors[e.pattern] = e.colors[name]
		}
		return err
	})
}

// deletePattern asks first, if the song plays it.
func (e *Editor) deletePattern(u *ui.UI, name string) {
	remove := func() error { return e.score.DeletePattern(name) }
	if e.score.Count(name) == 0 {
		e.try(u, remove())
		return
	}
	u.Ask(&ui.Dialog{
		Title: "Delete the pattern", Text: fmt.Sprintf("%s has %s in the song. Those bars will be silent.", name, ui.Counted(e.score.Count(name), "use")),
		Choices: []ui.Choice{{Name: "Delete", Do: remove}, ui.Cancel()},
	})
}

// patterns lists the song's patterns.
func (e *Editor) patterns(u *ui.UI, b ui.Box) {
	row, phrases := u.Heading(&b, "Patterns"), e.score.Phrases
	current := slices.IndexFunc(phrases, func(p mml.Phrase) bool { return p.Name == e.pattern })
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the pattern", Hint: "any bars that play it become silent", Icon: "trash", Off: current < 0}) {
		e.deletePattern(u, e.pattern)
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Copy the pattern", Hint: "a new one to vary, in the voice's first free bars", Icon: "copy", Off: current < 0}) {
		name := e.pattern
		u.AskName("Copy the pattern", "", e.score.FreeName(name), func(copyName string) error {
			sel, err := e.score.CopyPattern(name, strings.TrimSpace(copyName), e.voice, e.score.Metres.BarAt(e.marker))
			e.show(sel, err)
			return err
		})
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New pattern", Hint: "an empty one, in this voice", Icon: "plus"}) {
		e.askNewPattern(u)
	}
	u.List(b, &e.patternList, len(phrases), current, func(i int, b ui.Box) { e.patternRow(u, b, phrases[i].Name, i == current) })
	if len(phrases) == 0 {
		b = b.Pad(ui.Gap, ui.Gap)
		u.Clipped(b, func() { u.Paragraph(&b, "Select some bars and make a pattern of them, or press +.", ui.Faint) })
	}
}

func (e *Editor) patternRow(u *ui.UI, b ui.Box, name string, current bool) {
	o, count := &e.order, fmt.Sprint("×", e.score.Count(name))
	label := name
	for room := b.Dx() - 24 - u.Width(count); u.Width(label) > room && len(label) > len("…"); {
		chars := []rune(strings.TrimSuffix(label, "…"))
		label = string(chars[:len(chars)-1]) + "…"
	}
	a := ui.Action{Name: "*" + name, Hint: "drag it into the order list; click to go to its next use; double-click to rename it", Text: label, Icon: " ", On: current}
	a.Off = e.score.Count(name) == 0
	g := u.Item(b, a)
	u.Round(ui.At(b.Min.X+4, b.Min.Y+4, 8, 7), e.patternColor(name))
	u.TextRight(b.Pad(3, 0), count, ui.Muted)
	if u.Over(b) {
		e.pointing = name
	} else if g.Held {
		e.carried = name
	}
	switch {
	case !g.Held || g.Button != machine.Click:
	case g.Moved:
		e.pattern, o.target = name, score.Selection{}
		if u.Pointer.In(o.box.Rectangle) {
			o.target = e.patternTarget(u, name)
		}
	case g.Ended && !o.target.Empty():
		u.Did = "Use the pattern"
		sel, err := e.score.Place(name, o.target.First, o.target.From)
		o.target = score.Selection{}
		e.try(u, err)
		e.show(sel, err)
	case g.Ended && g.Double:
		e.askRename(u, name)
	case g.Ended && u.Over(b):
		e.goToUse(name)
	}
}

// patternTarget returns where a pattern that is being dragged would go: over the block of its size at the pointer, or else at that bar.
func (e *Editor) patternTarget(u *ui.UI, name string) score.Selection {
	target := e.cellAt(u, u.Pointer)
	length := max(1, e.score.PatternLength(name, target.First))
	if block, found := e.blockAt(u.Pointer); found && block.Length <= length {
		target.From = block.At
	}
	target.To = target.From + length
	return target
}

// goToUse selects the use of a pattern that follows the selected one, or else its first.
func (e *Editor) goToUse(name string) {
	if uses := e.score.UsesOf(name); len(uses) > 0 {
		next := slices.IndexFunc(uses, func(use score.Use) bool { return use.Selection() == e.order.selection }) + 1
		e.show(uses[next%len(uses)].Selection(), nil)
	}
	e.pattern = name
}
