// Package scene describes what a window shows: paletted pictures, one over
// another, and where they land in the window. It needs no OpenGL, so programs
// that build scenes are tested without a window.
//
//	win.Show(scene.Of(scene.Picture{Pixels: pixels, Width: 640, Height: 400, Palette: &palette}))
package scene
