// Package shell runs the studio in a window, with a speaker, and plays the game in that same window.
package shell
