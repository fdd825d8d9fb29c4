// Package picture is a PNG file being edited.
//
// A pixel is a palette index if the file is indexed, and otherwise a [Color].
// Saving changes only the chunks that the edits touch. The palette keeps its
// order and its duplicates; text, gamma, profiles and chunks of other programs
// stay where they were. Colour type and depth stay too, for as long as they
// can hold the pixels: erasing in a file without alpha makes it RGBA, and a
// seventeenth colour makes a 4-bit file 8-bit. A picture whose edits have all
// been undone has the bytes that it was opened with.
//
// Files with 16 bits a channel and animated PNGs are refused, since saving
// them would lose something.
package picture
