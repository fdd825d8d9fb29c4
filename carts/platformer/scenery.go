package platformer

import (
	"vole/audio"
	"vole/cart/kit"
	"vole/carts/platformer/assets"
	"vole/gfx"
)

var (
	playingSky = gfx.RGB{R: 52, G: 166, B: 251}
	wonSky     = gfx.RGB{R: 68, G: 191, B: 255}
	lostSky    = gfx.RGB{R: 44, G: 136, B: 214}
)

// scenery is what a level's "theme" property chooses.
type scenery struct {
	far, middle, near gfx.Sprite
	music             audio.Sound
}

func sceneryNamed(theme string) scenery {
	switch theme {
	case "canyon":
		return scenery{assets.BackdropCanyonFar, assets.BackdropCanyonMid, assets.BackdropCanyonNear, assets.MusicCanyon}
	case "crater":
		return scenery{assets.BackdropCraterFar, assets.BackdropCraterMid, assets.BackdropCraterNear, assets.MusicCrater}
	}
	return scenery{assets.BackdropMeadowFar, assets.BackdropMeadowMid, assets.BackdropMeadowNear, assets.MusicMeadow}
}

// drawBackdrop draws the sky and four strips. The farther a strip, the less it
// follows the view.
func (w *world) drawBackdrop(s *gfx.Canvas, sky gfx.RGB) {
	const maxClimb = 160 // beyond this the strips would part
	view := w.camera.View()
	climb := kit.Clamp(w.info.Height-gfx.Height-view.Y, 0, maxClimb)

	s.SetPalette(gfx.Sky, sky.R, sky.G, sky.B)
	s.Clear(gfx.Sky)
	kit.Scroll(s, assets.BackdropClouds, (view.X+w.clock*2)/24, 12+climb/16)
	kit.Scroll(s, w.scenery.far, view.X/16, 6+climb/12)
	kit.Scroll(s, w.scenery.middle, view.X/5, 110+climb/6)
	kit.Scroll(s, w.scenery.near, view.X*2/5, 144+climb/3)
}
