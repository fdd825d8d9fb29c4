// Package aseprite reads and writes Aseprite's own files.
//
// [Parse] gives a [File]: its layers, frames, cels and tags. [Decode] flattens
// that as Aseprite exports it: each frame is its visible layers, blended, and
// each tag is a clip, with its direction and its repeats spelt out as a list of frames.
//
// The studio edits a File and calls [File.Encode], which writes what was not
// edited as it was read. [File.Unwritable] lists what a file has that it would lose.
package aseprite
