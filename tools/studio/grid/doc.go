// Package grid is a rectangle of 32-bit cells with undoable painting tools.
// The cells are a picture's pixels or a map layer's tiles.
//
// Every tool clips to [Grid.Clip] and records only the cells that it changes,
// so the history grows with the work done and not with the size of the grid.
// Tools paint with a [Block], repeated like wallpaper: one cell for a colour,
// several for a stamp of tiles.
package grid
