// Package shelf is the launcher: a row of cartridges under a television that
// plays the selected one. The rows are the user's own carts, the favourites, and
// each site that the user follows. A search looks through them all.
//
// Opening it only lists folders. A cart's title and label are read, in the
// background, when it comes near the screen, and its code only once it has been
// selected for a moment. A preview has no save and makes no sound.
//
// A site's index is fetched when the user turns to its row, a label when its cart
// comes near the screen, and a cart only to be played or remixed. A source folder
// is built only to be played.
package shelf
