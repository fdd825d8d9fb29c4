// Package folders says where the player keeps a user's files.
package folders
