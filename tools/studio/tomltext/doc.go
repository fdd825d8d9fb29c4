// Package tomltext edits the text of a TOML file, and keeps its comments, its layout and its line ends.
//
// A key is given as its whole path, however the file spells it: under a header,
// with dots or in an inline table. The text must be valid, and have no arrays of
// tables. A few layouts can't take a new key, so parse the result before trusting it.
package tomltext
