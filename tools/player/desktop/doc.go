// Package desktop is the player's shell for a window. docs/playing.md is its manual.
//
//	err := desktop.Run(ctx, desktop.Options{Cart: cart})
//
// It is a thin loop that joins package app to a window, a speaker and the user's
// folders. Only its package window needs cgo.
package desktop
