// Package ui has the boxes that a game talks and asks through: Dialogue, Menu and
// NameEntry. Each works with the first pad, the keyboard and the pointer, is plain
// data, and is ready as its zero value. Each draws in screen pixels, in the
// colours of a kit.Theme.
package ui

import (
	"vole/audio"
	"vole/cart/kit"
	"vole/gfx"
	"vole/machine"
)

// A Style is what a box looks and sounds like, besides its colours. The zero value is plain and silent.
type Style struct {
	Font gfx.Font
	// Frame, unless it is empty, is drawn in place of the theme's panel. A third of its width is its border.
	Frame gfx.Sprite
	// MoveSound is for the cursor, and ChooseSound for a choice.
	MoveSound, ChooseSound audio.Sound
}

// margin is the space between a panel's edge and what is in it.
const margin = 8

func (st Style) options(align gfx.Align) gfx.TextOptions {
	return gfx.TextOptions{Font: st.Font, Align: align}
}

func (st Style) width(s *gfx.Canvas, text string) int {
	w, _ := s.TextSize(text, st.options(gfx.AlignLeft))
	return w
}

// rowHeight returns the height of a line of text with a little air.
func (st Style) rowHeight(s *gfx.Canvas) int {
	_, h := s.TextSize("", st.options(gfx.AlignLeft))
	return h + 2
}

func (st Style) panel(s *gfx.Canvas, theme kit.Theme, box gfx.Box) {
	if st.Frame.Width() == 0 {
		theme.Frame(s, box.X, box.Y, box.W, box.H)
		return
	}
	s.NineSlice(st.Frame, box.X, box.Y, box.W, box.H, st.Frame.Width()/3)
}

func play(m *machine.Machine, sound audio.Sound) {
	if sound != 0 {
		m.Play(sound)
	}
}

func cancelled(m *machine.Machine) bool {
	return m.Pad(0).Pressed(machine.B) || m.Pointer().Pressed(machine.RightClick)
}
