// Package motion moves boxes through a map in fractions of a pixel, and finds
// which of many boxes overlap.
//
// A World says what is in the way, and a Body is what moves. Seen from the side,
// with slopes, planks and lifts:
//
//	g.world = motion.World{Map: assets.Cave, Solid: gfx.Solid, OneWay: assets.FlagPlank,
//		Slopes: motion.Slopes(assets.CaveInfo)}
//
//	g.hero.Speed.X = kit.Fix(dx) * 3 / 2
//	g.hero.Speed.Y += kit.One / 5
//	if g.hero.Grounded && pad.Pressed(machine.A) {
//		g.hero.Speed.Y = -4 * kit.One
//	}
//	g.world.Run(m.Screen(), &g.hero)
//
// Seen from above, slipping round corners:
//
//	g.world = motion.World{Map: assets.Town, Solid: gfx.Solid, Corner: 5}
//
//	g.hero.Speed = kit.At(pad.Direction()).WithLength(kit.One * 3 / 2)
//	g.world.Walk(m.Screen(), &g.hero)
//
// Like all of the kit it is plain data, and computes with integers.
package motion
