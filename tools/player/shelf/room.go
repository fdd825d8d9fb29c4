package shelf

import (
	"vole/gfx"
	"vole/tools/player/ui"
)

// drawRoom draws what doesn't depend on the carts.
func drawRoom(s *ui.Screen, tick int) {
	drawWall(s)
	drawTelevision(s)

	ui.Vole(s, textX, 13, tick)
	s.TextWith("vole", textX+31, 8, gfx.Cream, gfx.TextOptions{Scale: 2, Bold: true, Shadow: true, ShadowColor: gfx.RampViolet})
	ui.Stripes(s, textX+textWidth-24, 18)
	s.FillRect(textX, 32, textWidth, 1, gfx.RampViolet+5)

	s.FillRect(0, plankY-2, gfx.Width, 7, gfx.RampBrown+9)
	s.FillRect(0, plankY+5, gfx.Width, 1, gfx.RampBrown+12)
	s.FillRect(0, plankY+6, gfx.Width, 5, gfx.RampBrown+6)
	for grain := range 14 {
		s.FillRect(grain*97%gfx.Width, plankY+7+grain%3, 12+grain*7%23, 1, gfx.RampBrown+5)
	}
	s.FillRect(0, plankY+11, gfx.Width, gfx.Height, gfx.RampViolet)
}

func drawWall(s *ui.Screen) {
	s.SetFill(gfx.RampGradient(0, 0, 0, plankY, gfx.RampViolet+1))
	s.FillRect(0, 0, gfx.Width, gfx.Height, gfx.RampViolet+3)
	s.SetFill(gfx.Fill{})
}

func drawTelevision(s *ui.Screen) {
	x, y, w, h := tube.X-7, tube.Y-7, tube.Width+14, tube.Height+20
	s.FillRoundRect(x+2, y+3, w, h, 7, gfx.RampViolet)
	s.FillRoundRect(x, y, w, h, 7, gfx.RampBrown+11)
	s.FillRoundRect(x, y, w-1, h-2, 7, gfx.RampBrown+15)
	s.FillRoundRect(x+1, y+1, w-2, h-3, 6, gfx.RampBrown+14)
	s.FillRoundRect(tube.X-2, tube.Y-2, tube.Width+4, tube.Height+4, 3, gfx.Ink)
	s.FillRect(tube.X, tube.Y, tube.Width, tube.Height, gfx.Black)
	chin := tube.Y + tube.Height + 5
	for slot := range 12 {
		s.FillRect(tube.X+2+3*slot, chin-1, 1, 5, gfx.RampBrown+10)
	}
	for knob := range 2 {
		s.FillRoundRect(tube.X+tube.Width-36+13*knob, chin, 10, 3, 1, gfx.RampBrown+9)
	}
	s.FillRect(tube.X+tube.Width-6, chin, 3, 3, gfx.Green)
}
