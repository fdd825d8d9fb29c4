// Package session is one cart being played: its timeline, and all that the
// player can do with it. It needs no window.
//
// Every tick is one of two kinds. A live tick takes the player's input and
// replaces whatever lay ahead in the log; only it can store a save or take a
// screenshot. Any other comes from the log: playback, stepping forward again,
// loading a state, catching up after a reload.
//
// States, replays, crash reports and recordings are all made from the log and its
// snapshots, so they cost nothing until they are asked for, and then run in the background.
// A session that began with someone's replay is a guest: it never reads or
// writes the user's save.
package session
