// Package pace turns a host's irregular frames into 60 ticks a second.
//
// It reads no clock: the time is an argument, in seconds from any origin. A
// desktop loop sleeps between calls, and a browser calls from its animation
// frame.
//
//	var pacer pace.Pacer
//	for {
//		for range pacer.Ticks(now()) {
//			tick()
//		}
//		draw()
//		sleep(pacer.Wait(now()))
//	}
//
// On a display of nearly 60 Hz each frame gets one tick, despite jitter, until
// the two clocks are almost a whole tick apart. Time that the host can't keep
// up with is dropped: overload slows the game, and a suspend is one long tick.
package pace
