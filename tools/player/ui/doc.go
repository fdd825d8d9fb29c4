// Package ui is what the launcher, the menu and the notices share: a canvas of
// their own to draw on, a look, and controls that any pad, the keys and the
// pointer can work. They lie over a cart's picture as separate layers, so they
// never touch its memory or palette.
package ui
