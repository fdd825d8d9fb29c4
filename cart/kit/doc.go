// Package kit holds the small parts that most games need.
//
//	Motion    Fixed, Vec, Sin, Wave, Clamp, Approach, Wrap, Lerp, Ease
//	Time      Scenes, Transition, Tween, Timer, Script
//	Lists     Keep
//	Drawing   Camera, Depth, Draw, Scroll, MixColors
//	Effects   Particles, Clips, Shake
//	Screens   Theme (Banner, Controls, Prompt, Label), Confirmed, Nudge
//	Results   Best, Number, Digits, Clock
//
// The larger parts are packages below it: motion moves bodies and finds
// overlaps, grid finds paths and lines of sight, ui has dialogue and menus, and
// words has translations.
//
// Everything here is plain data, allocates nothing in a usual tick and computes
// with integers, so a game built on it can be copied for a rewind and plays the
// same on every processor.
//
//	func (g *game) Update(m *machine.Machine) {
//		if kit.Confirmed(m) {
//			g.shake.Start(3, 12)
//			g.sparks.Burst(m.Random(), 20, kit.One, kit.Particle{
//				Place: kit.At(160, 120), Life: 30, Color: gfx.Yellow,
//			})
//		}
//		g.shake.Update()
//		g.sparks.Update()
//	}
//
//	func (g *game) Draw(s *gfx.Canvas) {
//		s.Clear(gfx.Navy)
//		s.Camera(g.shake.Offset())
//		g.sparks.Draw(s)
//	}
package kit
