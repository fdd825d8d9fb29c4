package flappy

import (
	"math"

	"vole/audio"
	"vole/cart/kit"
	"vole/carts/flappy/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	pipeCount   = 5 // enough to span the screen
	pipeWidth   = 21
	pipeSpacing = 80
	firstPipeX  = 200

	gapHeight             = 60
	highestGap, lowestGap = 40, 125 // the top of the gap

	mainDepth = 7 // how much of the water main shows

	pipeEntryTicks = 40 // to slide in, at the start of a run
	deliveryTicks  = 24 // for a letter to fly to the score
)

// A pipe is a pair of pipes, with a letter in the gap between them.
type pipe struct {
	x, gapTop int // x is along the world, not the screen
	passedAt  int // on the game's clock; 0 until the bird passes
}

func newPipe(random *machine.Random, x int) pipe {
	return pipe{x: x, gapTop: random.Range(highestGap, lowestGap)}
}

func (g *game) placePipes(random *machine.Random) {
	for i := range g.pipes {
		g.pipes[i] = newPipe(random, g.distance.Int()+firstPipeX+i*pipeSpacing)
	}
}

// gap returns the opening of a pipe, on the screen.
func (g *game) gap(p pipe) gfx.Box {
	return gfx.Box{X: p.x - g.distance.Int(), Y: p.gapTop, W: pipeWidth, H: gapHeight}
}

func (g *game) updatePipes(m *machine.Machine) {
	for i, p := range g.pipes {
		switch gap := g.gap(p); {
		case gap.X+gap.W <= 0:
			g.pipes[i] = newPipe(m.Random(), p.x+pipeCount*pipeSpacing)
		case gap.X+gap.W/2 <= birdX && p.passedAt == 0:
			g.pipes[i].passedAt = g.clock
			g.deliver(m, kit.At(birdX, gap.Y+gap.H/2))
		}
	}
}

// deliver scores a letter. Its chime climbs a scale, five letters at a time.
func (g *game) deliver(m *machine.Machine, place kit.Vec) {
	scale := [...]int{0, 2, 5, 7, 12}
	m.Audio().PlayWith(assets.SoundsLetter, audio.Options{Transpose: scale[g.score%len(scale)]})
	g.score++

	confetti := kit.Particle{Place: place, Drag: kit.One / 12, Life: 26, Size: 3, Color: gold}
	g.specks.Burst(m.Random(), 10, 2*kit.One, confetti)
	if medalsFor(g.score) > medalsFor(g.score-1) {
		confetti.Place, confetti.Gravity, confetti.Life = kit.At(scoreX, scoreY), gravity, 60
		g.specks.Burst(m.Random(), 40, 5*kit.One, confetti)
	}
}

func (g *game) hitsPipe(box gfx.Box) bool {
	for _, p := range g.pipes {
		gap := g.gap(p)
		upper := gfx.Box{X: gap.X, W: gap.W, H: gap.Y}
		lower := gfx.Box{X: gap.X, Y: gap.Y + gap.H, W: gap.W, H: groundY}
		if box.Overlaps(upper) || box.Overlaps(lower) {
			return true
		}
	}
	return false
}

func (g *game) drawPipes(s *gfx.Canvas) {
	length := assets.Pipe.Height()
	away := kit.Ease(length, 0, g.clock, pipeEntryTicks)
	for _, p := range g.pipes {
		gap := g.gap(p)
		s.SpriteWith(assets.Pipe, gap.X, gap.Y-length-away, gfx.Options{FlipY: true})
		s.Sprite(assets.Pipe, gap.X, gap.Y+gap.H+away)
		if away == 0 && g.scenes.Top() == flying {
			g.drawLetter(s, p)
		}
	}
}

// drawMain lays a water main along the top of the screen, to show that the top
// is as hard as the pipes that hang from it.
func (g *game) drawMain(s *gfx.Canvas) {
	const capHeight, length = 12, 80 // a pipe's picture starts with its cap
	piece := assets.Pipe.Part(0, capHeight, assets.Pipe.Width(), length)
	for x := -kit.Wrap(g.distance.Int(), length); x < gfx.Width; x += length {
		s.SpriteWith(piece, x+length/2, mainDepth-pipeWidth/2, gfx.Options{Centered: true, Angle: math.Pi / 2})
	}
}

func (g *game) drawLetter(s *gfx.Canvas, p pipe) {
	gap := g.gap(p)
	x, y := gap.X+gap.W/2, gap.Y+gap.H/2+kit.Wave(g.clock+p.x, 90, 2)
	if p.passedAt != 0 {
		since := g.clock - p.passedAt
		if since >= deliveryTicks {
			return
		}
		x, y = kit.Lerp(x, scoreX, since, deliveryTicks), kit.Ease(y, scoreY, since, deliveryTicks)
	}
	kit.Draw(s, assets.Letter, kit.At(x, y))
}
