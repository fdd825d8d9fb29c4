// Package saves keeps a cart's save RAM on the disk.
//
// A cart's folder holds:
//
//	game.save        the save
//	kept-*.save      saves that were about to be replaced by a run that didn't descend from them
//	damaged*.save    files that failed their check, as they were found
//
// A file is the line "vole save 1", a line with the CRC-32 of the rest in eight
// hexadecimal digits, and the bytes of save RAM that are in use.
//
// A store names the save that it follows from. If the disk has another, as it
// does after a rewind past a save or with the cart open in two windows, that
// one is kept before it is replaced.
package saves
