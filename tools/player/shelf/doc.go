// Package shelf is the launcher: a row of cartridges under a television that
// plays the selected one.
//
// Opening it only lists folders. A cart's title and label are read, in the
// background, when it comes near the screen, and its code only once it has been
// selected for a moment. A preview has no save and makes no sound.
package shelf
