// Package saves keeps a cart's save RAM in storage.
//
// A game has a folder in saves, named by its id. Games that share an id have one
// each, the later ones with -2, -3 and so on after the name. A folder holds:
//
//	game.save              the save
//	owner.json             the carts that it belongs to, and the build that stored last
//	kept-*-run.save        saves that were displaced by a run that didn't descend from them
//	kept-*-build-*.save    saves that were displaced by another build
//	damaged*.save          files that failed their check, as they were found
//	unclaimed.save         the save that the folder had before it had an owner
//
// A .save file is the line "vole save 1", a line with the CRC-32 of the rest in
// eight hexadecimal digits, and the bytes of save RAM that are in use.
//
// A store names the save that it follows from. If storage has another, as it
// does after a rewind past a save or with the cart open in two windows, that
// one is kept before it is replaced.
package saves
