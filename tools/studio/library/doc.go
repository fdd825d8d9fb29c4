// Package library knows what the files of a workspace are: which the studio
// edits, how they name one another, and what cart.toml says of them.
//
// PNG, Aseprite, .tmx, .tsx, MML, .hex and .gpl files open as documents. Anything else,
// and any of those with something in it that saving would lose, opens as
// [ReadOnly]: the build's own importer reads it, and pictures and maps can be
// copied to a format that the studio edits.
package library
