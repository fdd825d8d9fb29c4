// Package display shows a [scene.Scene] through OpenGL 2.1.
//
// Each layer is uploaded as its palette indices, one byte a pixel, and a shader
// looks them up. At a whole-number scale every pixel is exactly its palette
// colour. At any other, only the one device pixel that straddles two source
// pixels is blended, so pixels stay sharp and even in width.
//
// The package makes no window. Call it on the thread whose OpenGL context is
// current. Without cgo it is empty.
package display
