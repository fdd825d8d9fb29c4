// Package playtest builds a cart with edits that have not been saved, and
// changes none of its files: the code is compiled in a copy under .vole/studio.
package playtest
