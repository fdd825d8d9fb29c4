// Package studiotest drives a studio as a user would, from a script. A line is a command:
//
//	open PATH               show the file with that path below assets/
//	click NAME [X Y]        press and release on the widget with that name
//	double NAME [X Y]       twice
//	right NAME [X Y]        with the right button
//	drag NAME X Y X Y ...   press, move through the points, and release
//	rightdrag NAME X Y ...  with the right button
//	point NAME [X Y]        move the pointer there
//	wheel NOTCHES
//	size WIDTH HEIGHT       of the screen
//	hold MODIFIERS          keep Shift+ or Ctrl+ down for the pointer; nothing lets go
//	cells COLUMNS ROWS      X and Y count in a widget divided so; at first they are percent
//	key SHORTCUT ...        as in Ctrl+S
//	type TEXT
//	wait                    let a second pass, and the files be written
//
// A name or a text with spaces is in double quotes. Names are those of ui.Action. A # starts a comment line.
package studiotest
