// Package scene describes what a window shows: paletted pictures, one over
// another, and where they land in the window. It needs no OpenGL, so programs
// that build scenes are tested without a window.
//
//	win.Show(scene.Of(scene.Layer{Frame: picture.Of(pixels, 640, &palette)}))
package scene
