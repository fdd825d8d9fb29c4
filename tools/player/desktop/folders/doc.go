// Package folders is the user's folders on a desktop: the player's storage,
// captures and settings, as files.
package folders
