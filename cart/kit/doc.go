// Package kit holds the small parts that most games need.
//
// Everything here is plain data with a useful zero value, allocates nothing,
// and uses integers only, so a game built on it can be copied for a rewind and
// plays the same on every processor.
package kit
