package adventure

import (
	"slices"

	"vole/cart/kit"
	"vole/machine"
)

// A leg is the bot's way through one room.
type leg struct {
	room      string
	needsEcho bool
	plan      func(b *bot)
}

// walkthrough spoils every puzzle.
var walkthrough = slices.Concat([]leg{
	{"", false, func(b *bot) {
		b.hold(0, 70)
		b.press(machine.A, machine.A, machine.Start)
		b.waitFor(b.busy)
		b.listen()
	}},
	{"Village", false, func(b *bot) {
		b.talk("mother")
		b.listen()
		b.leave(6, 4, north)
	}},
}, shrineLegs, []leg{
	{"Village", false, func(b *bot) { b.leave(38, 15, east) }},
}, woodsLegs, []leg{
	{"Village", false, func(b *bot) { b.leave(19, 28, south) }},
}, lakeLegs, []leg{
	{"Village", false, func(b *bot) {
		b.talk("miner")
		b.listen()
		b.leave(3, 18, north)
	}},
}, caveLegs, []leg{
	{"Village", false, func(b *bot) {
		for _, name := range []string{"pedlar", "guard"} {
			b.talk(name)
			b.listen()
		}
		b.leave(19, 1, north)
	}},
	{"Stair", false, func(b *bot) { b.leave(9, 0, north) }},
	{"Roof", true, (*bot).fightHush},
})

var shrineLegs = []leg{
	{"Porch", true, func(b *bot) {
		b.use(9, 7, north)
		b.ringAt(4, 8)
		b.leave(9, 0, north)
	}},
	{"Two doors", true, func(b *bot) {
		b.ringAt(2, 4)
		b.ringAt(10, 3)
		b.leave(19, 7, east)
	}},
	{"Gongs", true, func(b *bot) {
		b.use(9, 3, north)
		b.walk(4, 5)
		b.strike(west)
		b.ring()
		b.walk(15, 5)
		b.strikeWithEcho(east)
		b.leave(9, 14, south)
	}},
	{"In step", true, func(b *bot) {
		b.walk(3, 7)
		b.ringAt(9, 7)
		b.leave(17, 13, south)
	}},
}

var woodsLegs = []leg{
	{"Glade", false, func(b *bot) {
		b.fight()
		b.leave(19, 7, east)
	}},
	{"Sleeper", true, func(b *bot) {
		b.walk(7, 7)
		b.fight()
		b.lure(9, 7, 7, 7)
		b.leave(9, 0, north)
	}},
	{"Rockfall", false, func(b *bot) { b.leave(0, 3, west) }},
	{"Island gong", true, func(b *bot) {
		b.ringAt(16, 4)
		b.walk(12, 10)
		b.strikeWithEcho(west)
		b.use(2, 10, north)
		b.leave(19, 3, east)
	}},
	{"Rockfall", true, func(b *bot) {
		b.lure(4, 6, 6, 6)
		b.lure(12, 7, 12, 5)
		b.leave(19, 7, east)
	}},
	{"Beetles", true, func(b *bot) {
		b.walk(6, 7)
		b.fight()
		b.leave(9, 14, south)
	}},
	{"Heavy sleeper", true, func(b *bot) {
		b.lure(9, 4, 9, 6)
		b.lure(5, 8, 7, 8)
		b.walk(12, 11)
		b.pause(echoTicks)
		b.ring()
		b.leave(19, 7, east)
	}},
	{"Moat", true, func(b *bot) {
		b.lure(16, 5, 16, 6)
		b.lure(10, 11, 9, 11)
		b.lure(3, 8, 3, 7)
		b.leave(9, 0, north)
	}},
	{"Amber chime", true, func(b *bot) {
		b.walk(9, 10)
		b.fight()
		b.use(9, 3, north)
	}},
}

var lakeLegs = []leg{
	{"Still water", true, func(b *bot) {
		b.use(8, 4, north)
		b.ringAt(5, 11)
		b.leave(19, 7, east)
	}},
	{"First ice", true, func(b *bot) {
		b.walk(2, 7)
		b.walk(3, 5)
		b.ringAt(9, 5)
		b.awaitEcho()
		b.leave(19, 7, east)
	}},
	{"Spitters", true, func(b *bot) {
		for _, spot := range [...][2]int{{5, 5}, {16, 10}} {
			b.walk(spot[0], spot[1])
			b.strike([...]facing{north, south}[spot[0]/10])
			b.ring()
			b.awaitEcho()
		}
		b.walk(9, 11)
		b.waitFor(func() bool { return !slices.ContainsFunc(b.w.foes, func(f foe) bool { return f.room == "Spitters" }) })
		b.leave(19, 7, east)
	}},
	{"Mirror steps", true, func(b *bot) {
		b.walk(2, 5)
		b.walk(8, 5)
		b.ringAt(10, 10)
		b.use(18, 10, south)
		b.leave(0, 7, west)
	}},
	{"Spitters", false, func(b *bot) { b.leave(9, 14, south) }},
	{"Stepping stones", true, func(b *bot) {
		b.walk(10, 3)
		b.walk(14, 3)
		b.ringAt(14, 4)
		b.awaitEcho()
		b.walk(5, 5)
		b.ringAt(7, 7)
		b.awaitEcho()
		b.walk(12, 8)
		b.ringAt(15, 10)
		b.awaitEcho()
		b.walk(4, 11)
		b.ringAt(0, 11)
		b.awaitEcho()
		b.leave(19, 11, east)
	}},
	{"Nook", false, func(b *bot) {
		b.use(10, 5, north)
		b.leave(0, 11, west)
	}},
	{"Stepping stones", false, func(b *bot) { b.leave(0, 11, west) }},
	{"Two shores", true, func(b *bot) {
		b.walk(16, 4)
		b.strike(north)
		b.ring()
		b.walk(10, 10)
		b.strikeWithEcho(west)
		b.leave(0, 7, west)
	}},
	{"Jade chime", true, func(b *bot) {
		b.ringAt(3, 5)
		b.awaitEcho()
		b.walk(16, 3)
		b.strike(north)
		b.ring()
		b.awaitEcho()
		b.walk(12, 8)
		b.walk(12, 10)
		b.ringAt(16, 10)
		b.awaitEcho()
		b.ringAt(3, 12)
		b.use(9, 4, north)
	}},
}

var caveLegs = []leg{
	{"Mouth", true, func(b *bot) {
		b.walk(16, 4)
		b.drum(east)
		b.ring()
		b.leave(0, 7, west)
	}},
	{"Long drop", true, func(b *bot) {
		b.walk(17, 6)
		b.drum(north)
		b.ring()
		b.leave(3, 0, north)
	}},
	{"Twins", false, func(b *bot) { b.leave(19, 6, east) }},
	{"Triplets", true, func(b *bot) {
		b.walk(6, 6)
		b.pause(200)
		b.walk(6, 7)
		b.strike(south)
		b.walk(5, 4)
		b.strike(north)
		b.walk(7, 4)
		b.strike(north)
		b.ring()
		b.use(15, 3, north)
		b.leave(0, 6, west)
	}},
	{"Twins", true, func(b *bot) {
		b.walk(15, 4)
		b.strike(north)
		b.walk(15, 7)
		b.strike(south)
		b.ring()
		b.leave(0, 7, west)
	}},
	{"Tick tock", true, func(b *bot) {
		b.walk(17, 7)
		b.pause(60)
		b.walk(17, 3)
		b.pause(60)
		b.ring()
		b.walk(16, 3)
		b.hop(15, 3, 12, 3)
		b.hop(11, 3, 8, 3)
		b.hop(7, 3, 5, 4)
		b.hop(5, 5, 5, 8)
		b.hop(5, 9, 5, 11)
		b.leave(5, 14, south)
	}},
	{"Roost", true, func(b *bot) {
		b.walk(8, 7)
		b.fight()
		b.leave(0, 7, west)
	}},
	{"Rests", true, func(b *bot) {
		b.walk(17, 6)
		b.strike(north)
		b.ring()
		b.walk(16, 11)
		b.hop(15, 11, 12, 10)
		b.use(12, 9, north)
		b.walk(7, 11)
		b.hop(7, 10, 7, 6)
		b.walk(7, 4)
		b.hop(6, 4, 3, 3)
		b.leave(3, 0, north)
	}},
	{"Violet chime", true, func(b *bot) {
		b.walk(3, 8)
		b.strike(west)
		b.walk(4, 8)
		b.strike(east)
		b.walk(3, 8)
		b.pause(40)
		b.strike(west)
		b.pause(70)
		b.ring()
		b.walk(16, 5)
		b.strikeWithEcho(east)
		b.use(15, 2, north)
	}},
}

func (b *bot) fightHush() {
	h := &b.w.hush
	b.walk(9, 9)
	for b.listen(); b.w.progress.Map == "peak"; b.listen() {
		switch {
		case h.state == down && near(b.w.hero.place(), h.place, 28):
			b.strike(facingOf(h.place.Sub(b.w.hero.place())))
			b.hold(0, 4)
		case h.state == down:
			b.hold(toward(h.place.Sub(b.w.hero.place())), 1)
		case h.tactic() == hunting:
			b.walk(7, 9)
			b.pause(30)
			b.ring()
			b.walk(12, 11)
			b.dodge(aimTicks + hoverTicks + riseTicks + diveTicks)
		case h.tactic() == raining:
			b.walk(4, 8)
			b.drum(west)
			b.ring()
			for i := 0; i < 15 && h.state != down; i++ {
				b.strike(west)
			}
		default:
			b.walk(4, 6)
			b.drum(west)
			b.ring()
			b.walk(15, 10)
			b.strike(east)
		}
	}
}

// dodge keeps out of the Hush's dive until she is down, for some ticks at most.
func (b *bot) dodge(ticks int) {
	for h := &b.w.hush; ticks > 0 && h.state != down; ticks-- {
		if (h.state == aiming || h.state == diving) && near(b.w.hero.place(), h.target, 26) {
			b.hold(toward(middleOf(b.w.room.box).Sub(h.target).Add(kit.At(0, 30))), 1)
		} else if !b.defend() {
			b.hold(0, 1)
		}
	}
}
