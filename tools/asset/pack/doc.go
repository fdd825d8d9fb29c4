// Package pack turns a cart's assets folder into its Go package assets.
//
// It fills a real machine through the chips' own methods and dumps it, so
// assets.bin is a ROM, assets.Load is one copy, and every handle in assets.go
// is a constant. The same files and settings give the same bytes.
//
//	report, err := pack.Generate("mygame")
//	fmt.Print(report)
package pack
