package tanks

import (
	"vole/cart/kit"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	maxPlayers = machine.Players
	startLives = 3

	playerCellTicks  = 19
	playerShellSpeed = 3
	// From rest a tank takes this long to turn, so that a tap aims without driving.
	turnTicks = 6

	reloadTicks, reloadTicksPerStar = 30, 8
	maxStars                        = 2

	respawnTicks     = 60
	startShieldTicks = 180
)

// A livery is what tells one seat's tank from another's.
type livery struct {
	name  string
	color gfx.Color
	look  gfx.Animation
	pip   int
}

var liveries = [maxPlayers]livery{
	{"Gold", gfx.Yellow, assets.TanksGold, 3},
	{"Mint", gfx.Mint, assets.TanksMint, 4},
	{"Rose", gfx.Coral, assets.TanksRose, 1},
	{"Iris", gfx.Violet, assets.TanksIris, 2},
}

type player struct {
	tank
	home  cell
	lives int // counting the tank on the field
	stars int // each makes the gun quicker
	score int

	wrecks, rounds int // that the player has made and won in a brawl

	steer    kit.Nudge
	sideways bool      // whether left or right was pushed after up or down
	turning  kit.Timer // until the tank may drive
	rolling  bool      // whether it drove in the last tick
	absent   int       // ticks since the tank was lost
	hidden   bool      // under cover
}

// arrive puts a player who has lives at the start of a stage.
func (p *player) arrive(seat int, home cell) {
	*p = player{tank: tank{side: side(seat)}, home: home, lives: p.lives, stars: p.stars, score: p.score, rounds: p.rounds}
	if p.lives > 0 {
		p.deploy(home)
	}
}

func (p *player) deploy(at cell) {
	m := model{look: liveries[p.side].look, pip: liveries[p.side].pip, cellTicks: playerCellTicks, armor: 1, shellSpeed: playerShellSpeed}
	p.tank = tank{model: m, side: p.side, cell: at, facing: p.inward(), shield: startShieldTicks}
	p.absent = 0
}

// inward returns the heading from the player's home into the field.
func (p *player) inward() heading { return headingOf(0, fieldCells/2-p.home.row) }

func (p *player) update(m *machine.Machine, b *battle, pad machine.Pad) {
	if !p.alive() {
		p.respawn(m, b)
		return
	}
	if !p.cool() {
		return
	}
	wanted, held := p.direction(pad)
	p.turning.Update()
	if held && p.driven == 0 && wanted != p.facing {
		p.facing = wanted
		if !p.rolling {
			p.turning = turnTicks
		}
	}
	before := p.place()
	p.drive(m, b, held && !p.turning.Running())
	p.rolling = p.place() != before
	p.hidden = b.field.covered(m.Screen(), cellAt(p.place().Pixel()))

	if (pad.Held(machine.A) && !p.reload.Running()) || (pad.Pressed(machine.A) && !b.hasShell(p.side)) {
		p.shellSpeed = playerShellSpeed + p.stars
		p.fire(m, b, reloadTicks-p.stars*reloadTicksPerStar)
	}
}

// direction returns the heading that is held. Of two, the later counts.
func (p *player) direction(pad machine.Pad) (h heading, held bool) {
	if dx, dy := p.steer.Update(pad); dx != 0 || dy != 0 {
		p.sideways = dx != 0
	}
	dx, dy := pad.Direction()
	if dx != 0 && (p.sideways || dy == 0) {
		dy = 0
	}
	return headingOf(dx, dy), dx != 0 || dy != 0
}

func (p *player) lose() {
	p.lives--
	p.stars = max(p.stars-1, 0)
}

// respawn brings a new tank to the player's home or, if that is taken, to the cell before it.
func (p *player) respawn(m *machine.Machine, b *battle) {
	p.absent++
	if p.lives == 0 || p.absent < respawnTicks {
		return
	}
	for _, at := range [...]cell{p.home, p.home.next(p.inward())} {
		if b.free(m.Screen(), at) {
			p.deploy(at)
			p.arriving = arrivalTicks / 2
			if b.brawl {
				p.shield = brawlShieldTicks
			}
			m.Play(assets.SoundsWarp)
			return
		}
	}
}
