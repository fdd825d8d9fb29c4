// Package player is the console that a person plays: menu, rewind, saves,
// recording and notices. docs/playing.md is its manual.
//
// The player has no operating system in it, and knows no builder, importer or
// game. A shell hands it a [Cart], a [Storage], [Captures] and a [Network], passes events in,
// and shows and plays what comes out. This package has those types; the rest is
// below it:
//
//	app       the shelf or a game, with the menu and the hotkeys
//	session   a cart being played: rewind, saves, states, captures, reload
//	party     a game between computers, as its host or a guest has it
//	shelf     the launcher
//	menu      the console's menu
//	hud       badges, error screens and the debug overlay
//	notice    messages in passing
//	ui        the canvas, look and controls that those four share
//	saves     save RAM in storage
//	settings  the user's choices
//	input     events to the input of a tick
//	pace      the host's frames to 60 ticks a second
//
// The shells are desktop, for a window; web, for a page; and libretro, for RetroArch.
package player
