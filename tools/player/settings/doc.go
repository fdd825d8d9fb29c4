// Package settings reads and writes what the user chose in the console's menu.
//
// The file is TOML, and anything left out has its default:
//
//	version = 1
//	volume = 80
//	scaling = "fitted"
//
//	[keys.2]
//	a = ["f", "leftshift"]
//
//	[pad.1]
//	b = ["west"]
package settings
