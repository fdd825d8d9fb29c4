package adventure

import (
	"slices"

	"vole/cart/kit"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// A cue asks for a cutscene. The world holds still while one runs.
type cue struct {
	kind    cueKind
	subject string
	place   kit.Vec
}

type cueKind int

const (
	noCue cueKind = iota
	opening
	homecoming
	finale
	talk
	read
	find
	leave
	turnBack
	threaten
	spare
)

const teaPrice, heartPrice, chestPennies = 15, 40, 20

// greet starts the cutscene, if any, that awaits the hero in a map that has just opened.
func (g *game) greet(m *machine.Machine) {
	w, p := &g.world, &g.world.progress
	switch {
	case p.Map == "peak":
		w.hush.prepare(m, w)
	case p.Map != "village":
	case !p.has("errand"):
		w.cue = cue{kind: opening}
	case p.Wounds == allWounds && !p.has("dawn"):
		w.cue = cue{kind: finale}
	case w.isSolved("In step") && !p.has("quest") && p.has("crook"), p.chimes() > p.Brought:
		w.cue = cue{kind: homecoming}
	}
	if kind := w.cue.kind; kind != noCue {
		w.hero.body.Put(w.findPerson("elder").place.Add(kit.At(0, 36)))
		w.hero.facing, w.announced = north, false
		w.enter(w.room)
		w.camera.Jump(w.focus())
	}
}

// perform runs a tick of the cutscene.
func (g *game) perform(m *machine.Machine) {
	w, c := &g.world, g.script.Begin()
	w.hero.stride, w.hero.swing = 0, 0
	switch subject := w.cue.subject; w.cue.kind {
	case opening:
		g.opening(m, c)
	case homecoming:
		g.homecoming(m, c)
	case finale:
		g.finale(m, c)
	case talk:
		g.talk(m, c, subject)
	case read:
		g.say(m, c, "", "sign."+subject)
	case find:
		g.openChest(m, c, subject)
	case leave:
		g.travel(subject)
	case turnBack:
		g.say(m, c, "lamb", "locked."+subject)
		g.walk(c, w.cue.place)
	case threaten:
		g.threaten(m, c)
	case spare:
		g.spare(m, c)
	}
	if c.End() && !g.scenes.Leaving() {
		w.cue, w.hero.wantsAct, w.hero.wantsRing = cue{}, 0, 0
		g.save(m)
	}
}

func (g *game) opening(m *machine.Machine, c *kit.Script) {
	w, bell := &g.world, middleOf(g.world.findMark(greatBell, "").box)
	c.Wait(50)
	if c.Once() {
		w.hush = newHush(bell.Add(kit.At(220, -40)), "", 0)
		m.Audio().Crossfade(assets.MusicPeak, crossfadeTicks)
		m.Play(assets.SoundsHoot)
	}
	c.Walk(&w.hush.place, bell.Add(kit.At(0, 2)), 2*kit.One)
	g.say(m, c, "hush", "opening.hush")
	for range chimes {
		if c.Once() {
			w.effects.burst(m, bell.Add(kit.At(0, -16)), gfx.Yellow, 20)
			w.camera.Shake.Start(3, 16)
			m.Play(assets.SoundsGong)
		}
		c.Wait(24)
	}
	c.Walk(&w.hush.place, bell.Add(kit.At(0, -170)), 3*kit.One)
	if c.Once() {
		w.hush = hush{}
		m.Audio().Crossfade(assets.MusicVillage, crossfadeTicks)
	}
	g.walk(c, w.findPerson("elder").place.Add(kit.At(0, 22)))
	g.say(m, c, "elder", "opening.elder")
	switch g.ask(m, c, "elder", "opening.ask", g.words.Get("opening.yes"), g.words.Get("opening.but")) {
	case 0:
		g.say(m, c, "elder", "opening.brave")
	case 1:
		g.say(m, c, "elder", "opening.one")
	}
	g.say(m, c, "elder", "elder.errand")
	if c.Once() {
		w.progress.gain("errand")
	}
}

// homecoming is the hero's return from the shrine, or with a chime.
func (g *game) homecoming(m *machine.Machine, c *kit.Script) {
	w, p := &g.world, &g.world.progress
	c.Wait(doorTicks)
	g.walk(c, w.findPerson("elder").place.Add(kit.At(0, 22)))
	if c.If(p.chimes() > 0) {
		g.toll(m, c)
	}
	if c.Once() {
		p.gain("quest")
		p.Brought = p.chimes()
	}
	g.say(m, c, "elder", g.latest("elder"))
}

func (g *game) toll(m *machine.Machine, c *kit.Script) {
	w := &g.world
	if c.Once() {
		bell := middleOf(w.findMark(greatBell, "").box).Add(kit.At(0, -20))
		w.effects.ripple(bell, 150)
		w.effects.burst(m, bell, gfx.Yellow, 30)
		w.camera.Shake.Start(2, 30)
		m.Play(assets.SoundsToll)
	}
	c.Wait(80)
}

func (g *game) finale(m *machine.Machine, c *kit.Script) {
	w := &g.world
	if c.Once() {
		for i, name := range [...]string{"mother", "pedlar", "guard", "miner"} {
			w.findPerson(name).place = w.hero.place().Add(kit.At([...]int{-60, -38, 38, 60}[i], [...]int{-22, -2, -2, -22}[i]))
		}
		m.Music(0) // until the bell rings
	}
	c.Wait(doorTicks)
	g.walk(c, w.findPerson("elder").place.Add(kit.At(-10, 22)))
	g.say(m, c, "elder", "finale")
	if c.Once() {
		twin := w.hero.pose()
		twin.x += 20
		w.echo.forget(twin)
		w.echo.summon(m, w)
		w.echo.age = echoTicks
	}
	c.Wait(50)
	if c.Once() {
		w.progress.gain("dawn")
		m.Audio().Crossfade(assets.MusicTitle, 4*crossfadeTicks)
		g.save(m)
	}
	for range chimes {
		g.toll(m, c)
	}
	g.say(m, c, "elder", "elder.dawn")
	if c.Once() {
		g.scenes.Go(ending, kit.Transition{Ticks: 70, Color: gfx.Cream})
	}
}

func (g *game) talk(m *machine.Machine, c *kit.Script, name string) {
	w, p := &g.world, &g.world.progress
	switch {
	case name == "pedlar":
		g.shop(m, c)
	case c.If(name == "miner" && p.has("jade") && !p.has("lantern")):
		g.say(m, c, name, "miner.gift")
		g.receive(m, c, "lantern")
	default:
		g.say(m, c, name, g.latest(name))
		if name == "mother" && c.Once() {
			w.hero.heal(m, w, p.Hearts)
		}
	}
}

// latest returns the key of what someone says of the latest milestone that they have words for.
func (g *game) latest(name string) string {
	for _, milestone := range slices.Backward(milestones[:]) {
		if key := name + "." + milestone; g.world.progress.has(milestone) && g.words.Has(key) {
			return key
		}
	}
	return name + ".errand"
}

func (g *game) shop(m *machine.Machine, c *kit.Script) {
	p := &g.world.progress
	wares := [...]struct {
		thing, receipt string
		price          int
	}{{"tea", "tea", teaPrice}, {"heart", "the pedlar's heart", heartPrice}}
	offer := func(i int) string { return g.words.Fill("pedlar."+wares[i].thing, "price", kit.Number(wares[i].price)) }
	choice := g.ask(m, c, "pedlar", "pedlar.ask", offer(0), offer(1), g.words.Get("pedlar.nothing"))
	if choice < 0 || choice >= len(wares) {
		return
	}
	switch ware := wares[choice]; {
	case c.If(p.has(ware.receipt)):
		g.say(m, c, "pedlar", "pedlar.enough")
	case c.If(p.Pennies < ware.price):
		g.say(m, c, "pedlar", "pedlar.poor")
	default:
		if c.Once() {
			p.Pennies -= ware.price
			p.gain(ware.receipt)
		}
		g.receive(m, c, ware.thing)
	}
}

func (g *game) openChest(m *machine.Machine, c *kit.Script, thing string) {
	w := &g.world
	if c.Once() {
		w.progress.Looted = append(w.progress.Looted, w.room.name)
	}
	g.receive(m, c, thing)
	if slices.Contains(chimes[:], thing) && c.Once() {
		g.travel("village")
	}
}

// receive has the hero hold a thing up, and says what it is.
func (g *game) receive(m *machine.Machine, c *kit.Script, thing string) {
	w, p := &g.world, &g.world.progress
	if c.Once() {
		switch thing {
		case "heart":
			p.Hearts = min(p.Hearts+1, mostHearts)
			w.hero.health = p.Hearts
		case "pennies":
			p.Pennies = min(p.Pennies+chestPennies, mostPennies)
		default:
			p.gain(thing)
		}
		w.hero.holding, w.hero.facing = thing, south
		w.effects.burst(m, w.hero.place().Add(kit.At(0, -18)), gfx.Yellow, 20)
		m.Audio().PauseMusic(true)
		m.Play(assets.SoundsTreasure)
	}
	c.Wait(70)
	g.say(m, c, "", "got."+thing)
	if c.Once() {
		w.hero.holding = ""
		m.Audio().PauseMusic(false)
	}
}

// threaten begins each of the Hush's tactics.
func (g *game) threaten(m *machine.Machine, c *kit.Script) {
	w, h := &g.world, &g.world.hush
	if c.Once() {
		h.become(waiting)
		m.Play(assets.SoundsHoot)
	}
	if c.Wait(40) {
		h.height = kit.Approach(h.height, hoverHeight, 1)
	}
	c.Walk(&h.place, h.home, 2*kit.One)
	if c.Once() {
		h.prepare(m, w)
	}
	g.say(m, c, "hush", "hush."+kit.Number(h.tactic()))
	if c.Once() {
		h.become(hovering)
		m.Audio().Crossfade(assets.MusicHush, crossfadeTicks)
	}
}

func (g *game) spare(m *machine.Machine, c *kit.Script) {
	w := &g.world
	if c.Once() {
		w.hush.prepare(m, w)
		m.Audio().FadeMusic(60)
	}
	if c.Wait(90) && c.Age()%10 == 0 {
		w.effects.puff(w.hush.place.Add(kit.At(m.Random().Range(-30, 30), m.Random().Range(-40, 0))))
		m.Play(assets.SoundsPop)
	}
	g.say(m, c, "hush", "hush.beaten")
	switch g.ask(m, c, "hush", "hush.ask", g.words.Get("hush.wool"), g.words.Get("hush.bell")) {
	case 0:
		g.say(m, c, "hush", "hush.wool.reply")
	case 1:
		g.say(m, c, "hush", "hush.bell.reply")
	}
	if c.Once() {
		w.progress.Wounds = allWounds
		g.travel("village")
	}
}
