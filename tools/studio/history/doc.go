// Package history is the studio's undo and redo, without limit.
//
// One [History] serves all the documents of a cart, so a step can span files,
// as renaming a picture that a tileset names does. Each document records its
// changes on a [Track] of its own. A change is a swap: a function that, called
// again, puts back what it last replaced.
//
// Changes gather in an open step until [History.Commit]. [History.Rollback]
// takes the open step back, which is how a shape follows the pointer while it
// is dragged:
//
//	h.Rollback()
//	pixels.Line(start, pointer, ink)
package history
