// Package replay is the input log and its text format.
//
// A line gives a tick and the whole input from then until the next line:
//
//	# tick, then what is held
//	0    right
//	30   right a
//	45
//	60   at=100,120 click
//	90   2:left 2:b
//
// The words are a pad's buttons, stick=X,Y and rstick=X,Y, each with 2: to 4:
// before it for another player; click, rightclick and middleclick; key=NAME;
// at=X,Y, where the pointer then stays; and wheel=N, text="..." and menu=N,
// which happen in the line's first tick only.
//
// Three more say what the players hold, and stay until they are given again: a
// pad's device=gamepad, keyboard, touch or none; its labels="a=W b=space", for
// the keys that aren't the usual ones; and pointer=mouse or finger.
//
// A recorded replay is the same under a header:
//
//	vole replay 2
//	cart "Flappy" 5c0e6d2a91b3f874
//	seed 81
//	save djEgMTI=
//	set "room=cave"
//	ticks 1200
package replay
