package hud

import (
	"fmt"

	"vole/gfx"
	"vole/machine"
	"vole/tools/player/session"
	"vole/tools/player/ui"
)

// DrawStatus draws badges for anything but plain play, and for a chore in the
// background. It reports whether it drew any.
func DrawStatus(s *ui.Screen, status session.Status, chore string) bool {
	right := gfx.Width - 4
	badge := func(text string, icon func(x, y int)) {
		width := s.TextWidth(text) + 21
		right -= width
		s.FillRoundRect(right, 4, width, 13, 3, ui.Veil+15)
		icon(right+4, 7)
		s.Text(text, right+17, 5, ui.Plain)
		right -= 2
	}
	arrows := func(count, direction int) func(x, y int) {
		return func(x, y int) {
			for i := range count {
				base := x + 5*i + 2*(2-count) + 2 - 2*direction
				for column := range 4 {
					s.FillRect(base+direction*column, y+column, 1, 7-2*column, ui.Highlight)
				}
			}
		}
	}

	bars := func(x, y int) {
		s.FillRect(x+1, y, 3, 7, ui.Highlight)
		s.FillRect(x+6, y, 3, 7, ui.Highlight)
	}

	switch status.Motion {
	case session.Paused:
		badge(fmt.Sprintf("tick %d", status.Now), bars)
	case session.Away:
		badge("Paused", bars)
	case session.Rewinding:
		badge(clock(status.Now), arrows(2, -1))
	case session.Hurrying:
		badge(clock(status.Now), arrows(2, 1))
	case session.Watching, session.Seeking:
		badge(clock(status.Now)+" / "+clock(status.Len), arrows(1, 1))
		s.FillRect(0, gfx.Height-2, gfx.Width, 2, ui.Veil+10)
		s.FillRect(0, gfx.Height-2, gfx.Width*status.Now/max(status.Len, 1), 2, ui.Highlight)
	}
	if status.Recorded >= 0 {
		badge(clock(status.Recorded), func(x, y int) { s.FillCircle(x+4, y+3, 3, gfx.Red) })
	}
	if chore != "" {
		badge(chore, func(x, y int) {
			for dot := range 3 {
				s.FillRect(x+4*dot, y+3, 2, 2, gfx.Lime)
			}
		})
	}
	return right < gfx.Width-4
}

func clock(ticks int) string {
	seconds := ticks / machine.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
