// Package asset is the model that every importer fills: pictures, maps,
// palettes, fonts and recordings, in full colour and free of the console's limits.
//
// An importer is a package below this one that reads one format into the model
// and knows nothing of the chips. What follows is written once:
//
//	load     picks the importer for a file and applies cart.toml to the result
//	colors   gives each colour a place in the palette
//	pack     fills the chips and writes a cart's assets package
//	preview  draws one asset, or plays it
//
// Importers check a size against the limits here before they allocate for it.
// All arithmetic that reaches a cart's bytes is in integers, or in floats that
// are rounded at each step, so that every CPU builds the same cart.
package asset
