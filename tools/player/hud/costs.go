package hud

import (
	"fmt"

	"vole/gfx"
	"vole/tools/internal/plain"
	"vole/tools/player/session"
	"vole/tools/player/ui"
)

// drawCosts draws the page that lists where the time of a tick goes.
func drawCosts(s *ui.Screen, costs session.Costs) {
	const (
		width, pitch              = 420, gfx.LineHeight + 1
		timeEnd, shareEnd, nameAt = 52, 84, 92
		placeWidth                = 110
	)
	x, y := box(s, "Where a tick's time goes", columnGap, columnGap, width, max(len(costs.Functions), 1)*pitch)
	right := x + width - 12
	switch {
	case costs.Unavailable:
		s.Text("This cart is built in. vole bench lists its costliest functions.", x, y, ui.Faint)
	case len(costs.Functions) == 0:
		s.Text("Let the game play for a moment.", x, y, ui.Faint)
	}
	for _, cost := range costs.Functions {
		s.FillRect(x+nameAt-2, y-1, int(cost.Share*float64(right-x-nameAt)), pitch-1, gfx.Navy)
		s.Right(fmt.Sprintf("%.0f µs", cost.Spent.Seconds()*1e6/session.TicksSampled), x+timeEnd, y, ui.Plain)
		s.Right(fmt.Sprintf("%.0f%%", 100*cost.Share), x+shareEnd, y, ui.Faint)
		s.Text(s.Fit(plain.Line(cost.Function), right-placeWidth-x-nameAt), x+nameAt, y, gfx.White)
		s.Right(s.Fit(plain.Line(cost.Place()), placeWidth-4), right, y, gfx.Sky)
		y += pitch
	}
}
