package kit

import (
	"vole/gfx"
	"vole/machine"
)

const middle = gfx.Width / 2

// Confirmed reports whether the first player just pressed A or Start, or clicked.
func Confirmed(m *machine.Machine) bool {
	return m.Pad(0).Pressed(machine.A|machine.Start) || m.Pointer().Pressed(machine.Click)
}

// A Theme is the colours of a game's words and panels. Its methods draw the
// parts of a title screen or an ending.
type Theme struct {
	Panel  gfx.Color // behind text, and around text that has no panel
	Edge   gfx.Color // a panel's border
	Text   gfx.Color
	Accent gfx.Color // titles and buttons

	pad             machine.Pad // zero, it is a gamepad
	noMouse, finger bool
}

// For returns the theme with texts that are true for the first player: they name
// buttons as [machine.Pad.Prompt] does, so gfx.ButtonA is "Z" on a keyboard. The
// player can change devices at any time, so take it in every Update:
//
//	g.theme = theme.For(m)
func (t Theme) For(m *machine.Machine) Theme {
	t.pad, t.finger = m.Pad(0), m.Pointer().Finger
	t.noMouse = t.finger || t.pad.Device() != machine.Keyboard
	return t
}

// Label draws outlined text, which can be read on any background.
func (t Theme) Label(s *gfx.Canvas, text string, x, y int, c gfx.Color, align gfx.Align) {
	s.TextWith(t.pad.Prompt(text), x, y, c, gfx.TextOptions{Align: align, Outline: true, OutlineColor: t.Panel})
}

// Prompt draws a blinking line in the middle of the screen, with its top at y.
func (t Theme) Prompt(s *gfx.Canvas, text string, y, tick int) {
	c := t.Text
	if Blink(tick, 45) {
		c = t.Accent
	}
	t.Label(s, text, middle, y, c, gfx.AlignCenter)
}

// Frame draws an empty panel.
func (t Theme) Frame(s *gfx.Canvas, x, y, w, h int) {
	s.FillRoundRect(x, y, w, h, 4, t.Panel)
	s.RoundRect(x+1, y+1, w-2, h-2, 3, t.Edge)
}

// BannerHeight is the height of an open banner.
const BannerHeight = 58

// Banner draws a large, bold title and a small subtitle on a band across the
// screen, with its top at y. It opens as age, in ticks, grows from 0.
func (t Theme) Banner(s *gfx.Canvas, title, subtitle string, y, age int) {
	const openTicks = 20
	half := Ease(0, BannerHeight/2, age, openTicks)
	top := y + BannerHeight/2 - half
	slide := Ease(middle, 0, age, openTicks)

	s.Push()
	s.Clip(0, top, gfx.Width, 2*half)
	s.Clear(t.Panel)
	s.FillRect(0, top+1, gfx.Width, 1, t.Edge)
	s.FillRect(0, top+2*half-2, gfx.Width, 1, t.Edge)
	s.TextWith(title, middle-slide, y+4, t.Accent, gfx.TextOptions{
		Scale: 3, Bold: true, Align: gfx.AlignCenter, Shadow: true, ShadowColor: t.Edge,
	})
	s.TextWith(t.pad.Prompt(subtitle), middle+slide, y+41, t.Text, gfx.TextOptions{Align: gfx.AlignCenter})
	s.Pop()
}

// A Control is one line of a title screen's instructions. After [Theme.For], it
// shows only what the player's own devices can do.
type Control struct {
	Button string // on a pad, such as gfx.ButtonA
	Keys   string // another way with a keyboard or mouse, such as "or click"
	Action string // what it does, such as "Jump"
	Touch  string // another way with a finger, such as "or tap"
}

// otherWay returns what a control's last column says.
func (t Theme) otherWay(c Control) string {
	switch {
	case t.finger:
		return c.Touch
	case t.noMouse:
		return ""
	}
	return c.Keys
}

// Controls draws a panel of instructions in the middle of the screen, with its
// top at y. It is 10 pixels tall, and gfx.LineHeight more for each control.
func (t Theme) Controls(s *gfx.Canvas, y int, controls ...Control) {
	const margin, gap = 10, 6
	var actions, buttons, keys int // the columns' widths
	for _, c := range controls {
		actions = max(actions, s.TextWidth(c.Action)+2*gap)
		buttons = max(buttons, s.TextWidth(t.pad.Prompt(c.Button)))
		keys = max(keys, s.TextWidth(t.otherWay(c)))
	}
	if keys > 0 {
		buttons += gap
	}
	width := actions + buttons + keys
	x := middle - width/2
	t.Frame(s, x-margin, y, width+2*margin, len(controls)*gfx.LineHeight+margin)
	for i, c := range controls {
		line := y + margin/2 + i*gfx.LineHeight
		s.Text(c.Action, x, line, t.Accent)
		s.Text(t.pad.Prompt(c.Button), x+actions, line, t.Text)
		s.Text(t.otherWay(c), x+actions+buttons, line, t.Text)
	}
}
