// Package picture is a PNG or an Aseprite file being edited.
//
// A [Picture] has layers and pages, which are what Aseprite calls frames, and a
// cel of pixels for each layer on each page. A PNG has one of each. [Frames]
// are the steps of an animation: either the pages, or parts cut from the only one.
// A pixel is a palette index if the file is indexed, and otherwise a [Color].
//
// Saving changes only the chunks that the edits touch, and a picture whose
// edits have all been undone has the bytes that it was opened with.
//
// In a PNG the palette keeps its order and its duplicates; text, gamma,
// profiles and chunks of other programs stay where they were. Colour type and
// depth stay too, for as long as they can hold the pixels: erasing in a file
// without alpha makes it RGBA, and a seventeenth colour makes a 4-bit file
// 8-bit. Files with 16 bits a channel and animated PNGs are refused, since
// saving them would lose something.
//
// An Aseprite file is read, blended and written by the importer's package.
// Linked cels stay linked, and pixels outside the canvas stay there. A file with
// something that saving would lose is refused, and the error says what.
package picture
