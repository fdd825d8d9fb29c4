// Package desktop plays carts in a window. docs/playing.md is its manual.
//
//	err := player.Run(ctx, player.Options{Cart: cart})
//
// It is a thin loop around the packages below it, of which only window needs cgo:
//
//	window    GLFW: scenes out, events in
//	pace      the host's frames to 60 ticks a second (also in the browser)
//	input     events to the input of a tick (also in the browser)
//	app       the shelf or a game, with the menu and the hotkeys
//	session   a cart being played: rewind, saves, states, captures, reload
//	shelf     the launcher
//	menu      the console's menu
//	hud       badges, error screens and the debug overlay
//	notice    messages in passing
//	ui        the canvas, look and controls that those four share
//	saves     save RAM on the disk
//	settings  the user's choices on the disk
//	folders   where files go
package desktop
