package kit

import "vole/gfx"

// Scenes is a stack of a game's screens, such as its title, its world, and a
// pause menu over the world. A scene is any value, usually a constant. The zero
// Scenes holds the zero scene.
//
//	func (g *game) Update(m *machine.Machine) {
//		if g.scenes.Update() && g.scenes.Top() == playing {
//			g.world = newWorld() // while the screen is covered
//		}
//		switch g.scenes.Top() {
//		case title:
//			if kit.Confirmed(m) {
//				g.scenes.Go(playing, kit.Transition{Pattern: kit.Iris, Ticks: 20})
//			}
//		case playing:
//			if m.Pad(0).Pressed(machine.Start) {
//				g.scenes.Push(paused)
//			}
//		case paused:
//			if kit.Confirmed(m) {
//				g.scenes.Pop()
//			}
//		}
//	}
//
//	func (g *game) Draw(s *gfx.Canvas) {
//		for _, scene := range g.scenes.All() {
//			g.drawScene(s, scene)
//		}
//		g.scenes.Draw(s)
//	}
type Scenes[S any] struct {
	stack []S
	ages  []int

	// Transition is the one that Go last began. Its Focus may be moved while it runs.
	Transition Transition
	cover      int // how many of the transition's ticks the screen is covered by
	leaving    bool
	next       S
}

// All returns the scenes from the bottom of the stack to its top, which is the order to draw them in.
func (sc *Scenes[S]) All() []S {
	if len(sc.stack) == 0 {
		var first S
		sc.Set(first)
	}
	return sc.stack
}

// Top returns the scene that is being played.
func (sc *Scenes[S]) Top() S { return sc.All()[sc.top()] }

func (sc *Scenes[S]) top() int { return len(sc.All()) - 1 }

// Age returns for how many ticks the top scene has been on top. It stands still under another scene.
func (sc *Scenes[S]) Age() int {
	top := sc.top()
	return sc.ages[top]
}

// Push puts a scene over the top one, at once.
func (sc *Scenes[S]) Push(scene S) {
	sc.stack = append(sc.All(), scene)
	sc.ages = append(sc.ages, 0)
}

// Pop goes back to the scene under the top one, at once. The last scene stays.
func (sc *Scenes[S]) Pop() {
	if top := sc.top(); top > 0 {
		clear(sc.stack[top:])
		sc.stack, sc.ages = sc.stack[:top], sc.ages[:top]
	}
}

// Set replaces the whole stack with one scene, at once.
func (sc *Scenes[S]) Set(scene S) {
	clear(sc.stack)
	sc.stack, sc.ages = append(sc.stack[:0], scene), append(sc.ages[:0], 0)
}

// Go covers the screen, replaces the whole stack with one scene, and uncovers
// it. It does nothing while an earlier Go is still covering the screen.
func (sc *Scenes[S]) Go(scene S, transition Transition) {
	if !sc.leaving {
		sc.cover = Lerp(0, transition.Ticks, sc.cover, max(sc.Transition.Ticks, 1))
		sc.Transition, sc.next, sc.leaving = transition, scene, true
	}
}

// Leaving reports whether Go is covering the screen. A game may hold still meanwhile.
func (sc *Scenes[S]) Leaving() bool { return sc.leaving }

// Cover returns how much of the screen a transition covers, from 0 to One, for a
// game that fades its palette or its music along with it.
func (sc *Scenes[S]) Cover() Fixed { return Lerp(0, One, sc.cover, max(sc.Transition.Ticks, 1)) }

// Update moves the top scene's age and the transition on by a tick. It reports
// whether the scene that Go asked for has just begun, which is the time to set it up.
func (sc *Scenes[S]) Update() (begun bool) {
	top := sc.top()
	sc.ages[top]++
	if !sc.leaving {
		sc.cover = max(sc.cover-1, 0)
		return false
	}
	sc.cover = min(sc.cover+1, sc.Transition.Ticks)
	if sc.cover < sc.Transition.Ticks {
		return false
	}
	var none S
	sc.Set(sc.next)
	sc.next, sc.leaving = none, false
	return true
}

// Draw draws the transition, if one is under way. Call it last.
func (sc *Scenes[S]) Draw(s *gfx.Canvas) { sc.Transition.Draw(s, sc.cover) }
