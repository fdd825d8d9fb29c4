// Package pack turns a cart's assets folder into its Go package assets.
//
// It makes the cart's ROM, assets.bin, through the chips' own methods, and
// assets.go, where every handle is a constant that names a place in that ROM.
// The same files and settings give the same bytes.
//
//	report, err := pack.Generate("mygame")
//	fmt.Print(report)
package pack
