package cartfile

import "archive/zip"

// A page's player is built from the standard library alone.
var newZipWriter, newZipReader = zip.NewWriter, zip.NewReader
