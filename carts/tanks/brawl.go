package tanks

import (
	"vole/cart/level"
	"vole/carts/tanks/assets"
	"vole/machine"
)

// A brawl is the title screen's Battle: up to four tanks fight one another, round
// after round. Anyone with a pad can take its seat or give it up, at any time.

var arenas = [...]*level.Info{assets.Arenas1Info, assets.Arenas2Info, assets.Arenas3Info, assets.Arenas4Info}

const (
	wrecksToWin  = 5
	decidedTicks = 260

	// Shields are shorter than in the campaign, since nobody can do anything about one.
	brawlShieldTicks      = 100
	brawlCrateShieldTicks = 5 * machine.TicksPerSecond
)

// seated reports whether somebody is playing this tank. In a brawl, a player's one life is never lost.
func (p *player) seated() bool { return p.lives > 0 }

// startBrawl seats the first player, who has chosen it.
func (g *game) startBrawl(m *machine.Machine, round int) {
	g.startRound(m, round, [maxPlayers]player{{lives: 1}})
}

func (g *game) startRound(m *machine.Machine, round int, players [maxPlayers]player) {
	for seat := range players {
		players[seat].stars = 0
	}
	g.brief(m, round)
	g.startBattle(m.Screen(), arenas[round%len(arenas)], players, true)
}

// updateSeats lets people join and leave. The brawl ends when the last of them has left.
func (g *game) updateSeats(m *machine.Machine) {
	b := &g.battle
	for seat, pad := range g.pads {
		p := &b.players[seat]
		quits := g.scenes.Top() == paused && pad.Pressed(machine.Select)
		switch {
		case !p.seated() && hasPlayer(pad) && pad.Pressed(machine.A|machine.Start):
			p.lives, p.absent = 1, respawnTicks // the tank comes as soon as there is fighting
			m.Play(assets.SoundsCrate)
		case p.seated() && (quits || !hasPlayer(pad)):
			b.unseat(m, p)
			if g.scenes.Top() == paused {
				g.resume(m)
			}
		}
	}
	if b.seats() == 0 {
		g.showTitle(m)
	}
}

func (b *battle) unseat(m *machine.Machine, p *player) {
	if p.alive() {
		b.effects.announce(p.place(), "Bye!", 0)
		m.Play(assets.SoundsWarp)
	}
	*p = player{tank: tank{side: p.side}, home: p.home}
}

// seats returns how many are taken.
func (b *battle) seats() (count int) {
	for seat := range b.players {
		if b.players[seat].seated() {
			count++
		}
	}
	return count
}

// creditWreck scores a tank that another player has destroyed.
func (b *battle) creditWreck(m *machine.Machine, t *tank, by side) {
	b.players[t.side].stars = 0
	b.effects.shake.Start(3, 16)
	if scorer := &b.players[by]; scorer.seated() { // a shell can outlast its player
		scorer.wrecks++
		b.effects.announce(t.place(), liveries[by].name, 0)
	}
	b.army.destroyed++
	if b.army.destroyed%killsPerCrate == 0 {
		b.dropCrate(m.Random(), cellAt(t.place().Pixel()))
	}
}

// winner returns the player who has enough wrecks, and more than any other.
func (b *battle) winner() (seat int, found bool) {
	most := wrecksToWin - 1
	for i := range b.players {
		switch wrecks := b.players[i].wrecks; {
		case wrecks > most:
			seat, most, found = i, wrecks, true
		case wrecks == most:
			found = false
		}
	}
	return seat, found
}

func (g *game) fightRound(m *machine.Machine) {
	g.battle.update(m)
	if seat, found := g.battle.winner(); found {
		g.champion = seat
		g.battle.players[seat].rounds++
		m.Music(0)
		m.Play(assets.SoundsWon)
		g.scenes.Set(decided)
	}
}

// celebrate shows who has won the round, and then starts the next.
func (g *game) celebrate(m *machine.Machine) {
	g.battle.settle(m)
	if g.scenes.Age()%fireworkTicks == 0 {
		g.battle.effects.firework(m.Random(), fieldSize, fieldSize-20, liveries[g.champion].color)
	}
	if g.scenes.Age() == decidedTicks {
		g.asked = level.Start{}
		g.startRound(m, g.stage+1, g.battle.players)
	}
}
