// Package load reads a file, or a cart's whole assets folder, into the shared
// model. It picks the importer, applies cart.toml, and gives each file its Go name.
package load
