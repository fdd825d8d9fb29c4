// Package hud draws what the console lays over a game: how it is moving through
// time, why it has stopped, and the debug overlay.
package hud
