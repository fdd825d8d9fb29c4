// Package builder starts, builds and watches a cart's folder.
//
// A build needs Go, and no network or C compiler. It restores all that git
// ignores: the generated assets, and .vole/sdk, the source of the packages that
// carts import, which the cart's go.mod names in a replace line. A folder with no
// go.mod, such as a built-in cart's, is built as if it had one.
//
// The folder may be a stranger's, so all its files are reached through a
// [project.Dir], those that the go command is about to read too.
package builder
