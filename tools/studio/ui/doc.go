// Package ui is the studio's widget kit. It takes events and gives a picture, and needs no window.
//
// Widgets keep no state. A program has one layout function that calls a widget
// for each thing on the screen, and the call reports what the user did to it:
//
//	if u.Button(row.Left(ui.Row), ui.Action{Name: "Fill", Icon: "fill", Keys: "G"}) {
//		tool = fill
//	}
//
// [UI.Handle] runs the layout once for an event, without drawing, and [UI.Draw]
// runs it once to draw. An [Action] gives a widget its shortcut, its hint and
// the name by which a test finds it.
//
// Widgets are drawn by gfx in the theme's colours. Artwork has colours of its
// own, any number of them, so it goes on a second layer ([Art]) that shows
// through holes in the first.
package ui
