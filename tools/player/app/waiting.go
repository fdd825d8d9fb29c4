package app

import (
	"time"

	"vole/cart/host/console"
	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/tools/player"
	"vole/tools/player/hud"
	"vole/tools/player/session"
)

// supervisor returns what decides on a long tick, or nil where the shell can do nothing during one.
func (a *App) supervisor() console.Supervisor {
	if a.config.Meanwhile == nil {
		return nil
	}
	return a.wait
}

// wait keeps the window alive in the middle of a long tick, and so mustn't use the session.
func (a *App) wait(d console.Delay) (stop bool) {
	const redrawEvery = 200 * time.Millisecond // showing a picture can take a frame of the cart's time
	if d.Waited < session.LongWait {
		return false
	}
	var picture *scene.Scene
	if time.Since(a.waitShown) >= redrawEvery {
		a.waitShown = time.Now()
		hud.DrawDelay(a.back, d)
		picture = &scene.Scene{Width: gfx.Width, Height: gfx.Height, Layers: []scene.Layer{a.back.Layer()}, Fitted: a.settings.Fitted()}
	}
	a.awaitReload()
	return a.config.Meanwhile(picture) || a.arrived != player.Reload{}
}

// awaitReload takes a build that has finished, unless one is waiting already.
func (a *App) awaitReload() {
	if a.config.Source == nil || a.arrived != (player.Reload{}) {
		return
	}
	select {
	case a.arrived = <-a.config.Source.Reloads:
	default:
	}
}
