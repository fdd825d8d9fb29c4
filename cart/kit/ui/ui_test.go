package ui

import (
	"slices"
	"testing"

	"vole/cart"
	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

var theme = kit.Theme{Panel: gfx.Ink, Edge: gfx.Slate, Text: gfx.White, Accent: gfx.Yellow}

type game struct {
	update func(*machine.Machine)
	draw   func(*gfx.Canvas, kit.Theme)
}

func (g game) Update(m *machine.Machine) { g.update(m) }

func (g game) Draw(s *gfx.Canvas) {
	s.Clear(gfx.Navy)
	g.draw(s, theme)
}

func start(t *testing.T, draw func(*gfx.Canvas, kit.Theme), update func(*machine.Machine)) *carttest.Console {
	return carttest.New(t, func(*machine.Machine) cart.Game { return game{update, draw} })
}

func press(c *carttest.Console, buttons ...machine.Button) {
	for _, button := range buttons {
		c.Press(button)
	}
}

func TestMenuByPadAndPointer(t *testing.T) {
	var menu Menu
	plays, volume, level, shake := 0, 5, 0, false
	c := start(t, menu.Draw, func(m *machine.Machine) {
		menu.Begin(m).Label("Options")
		if menu.Button("Play") {
			plays++
		}
		menu.Slider("Music", &volume, 10)
		menu.Option("Level", &level, "Easy", "Fair", "Very hard")
		menu.Toggle("Shake", &shake)
	})
	press(c, machine.A) // as if it had opened the menu
	press(c, machine.A, machine.Down, machine.Right, machine.Down, machine.Left, machine.Down, machine.A, machine.Down)
	if plays != 1 || volume != 6 || level != 2 || !shake || menu.Selected != 1 {
		t.Errorf("by pad: %d plays, volume %d, level %d, shake %v, row %d", plays, volume, level, shake, menu.Selected)
	}
	c.Golden("menu")

	l := menu.layout(c.Machine().Screen())
	right := l.row(0).X + l.row(0).W
	c.Click(right-2, l.row(2).Y+3)
	c.Click(right-l.valueWidth+2, l.row(3).Y+3)
	c.Click(right-2, l.row(1).Y+3)
	c.Click(0, 0)
	if plays != 2 || volume != 10 || level != 1 {
		t.Errorf("by pointer: %d plays, volume %d, level %d", plays, volume, level)
	}
	c.Press(machine.Down)
	c.Hold(machine.Left, 100)
	c.Hold(machine.B, 1)
	if volume != 0 || !menu.Cancelled() {
		t.Errorf("holding left leaves the volume at %d", volume)
	}
}

func TestALongMenuKeepsTheCursorOnScreen(t *testing.T) {
	var menu Menu
	c := start(t, menu.Draw, func(m *machine.Machine) {
		menu.Begin(m)
		for i := range 50 {
			menu.Button(kit.Number(i))
		}
	})
	c.Step(1)
	for i := range 60 {
		c.Press(machine.Up)
		if row := menu.layout(c.Machine().Screen()).row(menu.Selected); menu.Selected != kit.Wrap(-1-i, 50) || row.Y < 0 || row.Y+row.H > gfx.Height {
			t.Fatalf("row %d is at %v", menu.Selected, row)
		}
	}
}

func TestDialogueInAScript(t *testing.T) {
	var (
		dialogue Dialogue
		script   kit.Script
		answers  []int
		mayor    = Speaker{Name: "Mayor"}
	)
	c := start(t, dialogue.Draw, func(m *machine.Machine) {
		dialogue.Update(m)
		c := script.Begin()
		dialogue.Say(c, mayor, "One\ntwo\nthree\nfour\n\nFive")
		answer := dialogue.Ask(c, mayor, "The bell has not rung for a week, and nobody can tell when it is time for lunch. Will you help?", "Yes", "Not now")
		if c.Once() {
			answers = append(answers, answer)
		}
	})
	s := c.Machine().Screen()
	mayor.Portrait = s.NewSprite(32, 32, slices.Repeat([]gfx.Color{gfx.Tan}, 32*32))

	var pages []string
	for range 3 {
		c.Step(60)
		pages = append(pages, dialogue.lines[dialogue.firstLine])
		c.Press(machine.A)
	}
	if !slices.Equal(pages, []string{"One", "four", "Five"}) {
		t.Errorf("the pages begin %q", pages)
	}
	c.Step(100)
	c.Golden("typing")
	press(c, machine.A, machine.Down)
	c.Golden("choice")
	c.Click(0, 0)
	if len(answers) > 0 {
		t.Error("a click beside the choices makes one")
	}
	c.Press(machine.A)
	if !slices.Equal(answers, []int{1}) || dialogue.Open() {
		t.Errorf("the answers are %v", answers)
	}
}

func TestNameEntryByPadPointerAndKeyboard(t *testing.T) {
	entry := NameEntry{Most: 6}
	var names []string
	c := start(t, entry.Draw, func(m *machine.Machine) {
		if entry.Update(m) {
			names = append(names, entry.Name)
		}
	})
	press(c, machine.A, machine.Start, machine.Left, machine.A, machine.A, machine.B)
	a := entry.cellBox(c.Machine().Screen(), 26)
	c.Click(a.X+1, a.Y+1)
	typing := c.Input
	typing.Type("x é.more")
	c.Tick(typing)
	c.Golden("name")
	c.Step(1)
	press(c, machine.Left, machine.A, machine.Right, machine.A)
	if !slices.Equal(names, []string{"Max é"}) {
		t.Errorf("the names are %q", names)
	}
}

func TestASuggestedNameIsTakenOrReplaced(t *testing.T) {
	for typed, want := range map[string]string{"": "Pip", "Max": "Max"} {
		entry, accepted := NameEntry{Name: "Pip"}, false
		c := start(t, entry.Draw, func(m *machine.Machine) { accepted = entry.Update(m) })
		c.Step(1)
		var typing machine.Input
		typing.Type(typed)
		c.Tick(typing)
		c.Hold(machine.A, 1)
		if !accepted || entry.Name != want {
			t.Errorf("after typing %q the name is %q, accepted %v", typed, entry.Name, accepted)
		}
	}
}
