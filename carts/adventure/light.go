package adventure

import (
	"vole/gfx"
)

type sky [4]gfx.RGB

var (
	dawnSky = sky{}
	daySky  = sky{}
)

func (l *looks) drawSky(s *gfx.Canvas, colors sky, clock int) { s.Clear(gfx.Indigo) }

func (w *world) drawDarkness(s *gfx.Canvas, l *looks) {}
