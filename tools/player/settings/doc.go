// Package settings is the user's choices, which the menu changes and a shell keeps.
package settings
