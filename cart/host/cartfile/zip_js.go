package cartfile

import (
	"archive/zip"
	"compress/flate"
)

// A page's player is built from the standard library alone.
var newZipWriter, newZipReader = zip.NewWriter, zip.NewReader

func newDeflater(level int) deflater {
	w, _ := flate.NewWriter(nil, level) // it fails only for a level that doesn't exist
	return w
}
