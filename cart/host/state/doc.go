// Package state reads and writes a running game: the value that New returned,
// and the package-level variables that have changed since. It gives a linked-in
// game its snapshots, carries a game into a new build, and lists its fields for
// the debug overlay. It is part of every .cart.
//
// What was shared stays shared, down to a pointer into a slice or a struct. To
// that end memory is written as blocks, each one allocation, and a reference is
// a block and a path into it. A reference into the machine, or into a variable
// that hasn't changed, names that variable and leads into the reader's own.
//
// The types are written too, so the reader's can differ. Fields are matched by
// name, as in a save: one that is new, or can't hold what was written, keeps the
// value that it has. Functions and channels can't be written.
//
// # Format
//
// A number is a varint, and a text is its length and its bytes. A list is its length and its items.
//
//	state     = list of shapes, list of handles, list of unchanged variables' names, list of blocks
//	shape     = kind, name, and as its kind needs: length, key, element, list of (name, shape)
//	handle    = shape, number, name
//	block     = origin, shape, count, [variable's name], [ordinal], [its values, as a text]
//	reference = 0 for nil | 1 for no memory | 2 + block, element, list of field or array indexes
//	slice     = reference, length, capacity
//	interface = 0 for nil | 1 + shape, value
package state
