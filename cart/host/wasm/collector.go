package wasm

import "strings"

// Collector returns the go command's setting that chooses a .cart's garbage collector, given
// its GOVERSION. Go's default one keeps its marks among the objects, so each collection rewrites
// half of the heap's pages, which snapshots then have to copy. The older one keeps them
// apart. Only Go 1.26 is known to have both.
func Collector(goVersion string) string {
	if strings.HasPrefix(goVersion, "go1.26") {
		return "GOEXPERIMENT=nogreenteagc"
	}
	return "GOEXPERIMENT="
}
