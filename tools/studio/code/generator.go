package code

import (
	"vole/tools/builder"
)

// A Generator brings a cart's assets.go up to date in the background. One goroutine uses it.
type Generator struct {
	Dir string
	// Err is the outcome of the latest run that has ended.
	Err error

	wanted  bool
	running chan error // nil between runs
}

// Request asks for a run that starts no earlier than now.
func (g *Generator) Request() { g.wanted = true }

// Busy reports whether a run is under way, or has been asked for.
func (g *Generator) Busy() bool { return g.wanted || g.running != nil }

// Poll takes note of a run that has ended, and starts one that has been asked for.
func (g *Generator) Poll() {
	if len(g.running) > 0 {
		g.Err, g.running = <-g.running, nil
	}
	if !g.wanted || g.running != nil {
		return
	}
	done, dir := make(chan error, 1), g.Dir
	g.wanted, g.running = false, done
	go func() {
		// This also writes the packages that the cart imports, without which an editor can't check it.
		_, err := builder.Prepare(dir)
		done <- err
	}()
}

// Wait returns when every run that has been asked for has ended.
func (g *Generator) Wait() {
	for g.Poll(); g.running != nil; g.Poll() {
		g.Err, g.running = <-g.running, nil
	}
}
