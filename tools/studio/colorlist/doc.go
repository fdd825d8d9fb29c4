// Package colorlist is a palette file being edited: a list of hex colours
// (.hex), or a GIMP palette (.gpl).
//
// The file's lines are the model. A colour's line keeps its spelling and its
// name, and moves with the colour; headers, comments and line ends stay.
package colorlist
