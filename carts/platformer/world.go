package platformer

import (
	"slices"

	"vole/cart/kit"
	"vole/cart/kit/motion"
	"vole/cart/level"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

// The tile layers of every level, from the back. Only tiles' flags decide what
// is wall, lava or plank.
const (
	backLayer = iota
	decorLayer
	groundLayer
)

// A world is one try at a level.
type world struct {
	info    *level.Info
	scenery scenery
	clock   int // ticks since the try began
	camera  kit.Camera
	space   motion.World // with a block for each ledge, in order

	player    player
	coins     []coin
	lavas     []lava
	walkers   []walker
	ledges    []ledge
	mushrooms []mushroom
	flags     []gfx.Box
	signs     []sign

	checkpoint checkpoint
	effects    *effects
}

// newWorld sets up a level from its map. An object's class in Tiled says what it is.
func newWorld(s *gfx.Canvas, info *level.Info) world {
	w := world{info: info, scenery: sceneryNamed(info.Properties.String("theme")), effects: &effects{}}
	w.space = motion.World{Map: info.Map, Solid: assets.FlagSolid, Corner: cornerSlip}
	// The view scrolls when the player leaves its middle third.
	w.camera = kit.Camera{Bounds: gfx.Box{W: info.Width, H: info.Height}, DeadZone: gfx.Point{X: gfx.Width / 3, Y: gfx.Height / 3}}
	for _, object := range info.Objects {
		area := gfx.Box{X: object.X, Y: object.Y, W: object.Width, H: object.Height}
		delay := object.Properties.Int("delay")
		switch object.Class {
		case "start":
			w.putPlayer(area)
		case "coin":
			w.coins = append(w.coins, coin{home: area})
		case "ember":
			w.lavas = append(w.lavas, newEmber(area, delay))
		case "drip":
			w.lavas = append(w.lavas, newDrip(s, info, area, delay))
		case "beetle", "thornback":
			w.walkers = append(w.walkers, newWalker(area, object.Class == "thornback"))
		case "raft":
			w.addLedge(ledge{track: area, delay: delay})
		case "slab":
			w.addLedge(ledge{track: area, slab: true})
		case "mushroom":
			w.mushrooms = append(w.mushrooms, newMushroom(area))
		case "flag":
			w.flags = append(w.flags, area)
		case "sign":
			w.signs = append(w.signs, sign{area: area, text: object.Properties.String("text")})
		}
	}
	return w
}

// putPlayer stands a new player in an area, with the view on it.
func (w *world) putPlayer(area gfx.Box) {
	w.player = newPlayer(area)
	w.camera.Jump(middleOf(w.player.Box))
}

// safePlace returns the nearest place to a start from which the player drops onto
// ground, if there is one. Over lava or a pit, every try would end at once.
func safePlace(s *gfx.Canvas, start level.Start) gfx.Box {
	const longestDrop = 2 * gfx.Height
	tiles := start.Info.Map
	place, _ := start.Info.FitWith(start.Hero, func(box gfx.Box) bool {
		landed, hit := s.Move(tiles, box, 0, longestDrop, assets.FlagSolid|assets.FlagPlank)
		box.H += landed.Y - box.Y // all that it falls through
		return hit.Down && s.FlagsIn(tiles, box)&(assets.FlagSolid|assets.FlagLava) == 0
	})
	return place
}

// resume takes a new world to a checkpoint. One saved from a level that has since
// been edited does no harm.
func (w *world) resume(from checkpoint) {
	if from.Flag < 1 || from.Flag > len(w.flags) {
		return
	}
	w.checkpoint = from
	w.putPlayer(w.flags[from.Flag-1])
	if len(from.Taken) == len(w.coins) && slices.Contains(from.Taken, false) {
		for i, taken := range from.Taken {
			w.coins[i].taken = taken
		}
	}
}

// update moves everything but the player.
func (w *world) update(m *machine.Machine) {
	w.clock++
	w.effects.update(m.Screen())
	for i := range w.ledges {
		w.ledges[i].update(&w.space.Blocks[i], w.clock)
	}
	for i := range w.lavas {
		w.lavas[i].update(m, w)
	}
	for i := range w.walkers {
		w.walkers[i].update(m.Screen(), w)
	}
}

// play runs a tick with the player in it, and reports whether the player was hurt.
func (w *world) play(m *machine.Machine, c controls) (hurt bool) {
	w.update(m)
	w.player.update(m, w, c)
	w.camera.Follow(middleOf(w.player.Box))

	w.takeCoins(m)
	w.touchMushrooms(m)
	stung := w.touchWalkers(m)
	if stung || w.touchesLava(m.Screen()) || w.player.Box.Y > w.info.Height {
		return true
	}
	w.touchFlags(m)
	return false
}

// inView reports whether any of a box is on the screen.
func (w *world) inView(box gfx.Box) bool { return box.Overlaps(w.camera.View()) }

// onScreen returns the pixel of the screen that a place in the level is at.
func (w *world) onScreen(place kit.Vec) gfx.Point {
	x, y := place.Pixel()
	view := w.camera.View()
	return gfx.Point{X: x - view.X, Y: y - view.Y}
}

func (w *world) draw(s *gfx.Canvas, sky gfx.RGB) {
	w.drawBackdrop(s, sky)

	view := w.camera.View().Moved(w.effects.shake.Offset())
	s.Camera(view.X, view.Y)
	s.Layer(w.info.Map.Layer(backLayer), 0, 0)
	s.Layer(w.info.Map.Layer(decorLayer), 0, 0)
	for _, sign := range w.signs {
		stand(s, assets.Sign, sign.area, false)
	}
	w.drawFlags(s)
	for _, l := range w.lavas { // behind the ground, so that they sink into its pools
		l.draw(s, w.clock)
	}
	for i := groundLayer; i < w.info.Map.Len(); i++ {
		s.Layer(w.info.Map.Layer(i), 0, 0)
	}
	for i, l := range w.ledges {
		l.draw(s, w.space.Blocks[i].Box)
	}
	for _, m := range w.mushrooms {
		m.draw(s, w.clock)
	}
	for _, c := range w.coins {
		c.draw(s, w.clock)
	}
	for _, walker := range w.walkers {
		walker.draw(s, w.clock)
	}
	w.player.draw(s, w.clock)
	w.effects.draw(s)
	s.Camera(0, 0)
}

func middleOf(box gfx.Box) kit.Vec { return kit.At(box.X+box.W/2, box.Y+box.H/2) }

func footOf(box gfx.Box) kit.Vec { return kit.At(box.X+box.W/2, box.Y+box.H) }

// standingIn returns a box of w by h pixels that stands in the middle of an area.
func standingIn(area gfx.Box, w, h int) gfx.Box {
	return gfx.Box{X: area.X + (area.W-w)/2, Y: area.Y + area.H - h, W: w, H: h}
}

// stand draws a sprite standing in a box. Its outline overlaps the ground's.
func stand(s *gfx.Canvas, sprite gfx.Sprite, box gfx.Box, mirrored bool) {
	at := standingIn(box, sprite.Width(), sprite.Height())
	s.SpriteWith(sprite, at.X, at.Y+1, gfx.Options{FlipX: mirrored})
}
