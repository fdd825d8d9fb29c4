// Package core is the player's shell for libretro, without the C. The front end has
// the window, the clock, the hotkeys, the states and rewind; the core gives it a
// tick, a picture and 800 frames of sound for each call of [Game.Run].
//
//	game := core.Load(frontend, "game.cart")
//	defer game.Close()
//	for playing() {
//		sound := game.Run(&screen)
//		present(&screen, sound)
//	}
//
// Nothing here fails by ending the program. A cart that can't be loaded gives a game
// that shows the reason, as RetroArch would quit if the load failed.
package core
