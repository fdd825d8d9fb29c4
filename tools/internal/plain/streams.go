//go:build !stdonly

// A page's player is built from the standard library alone, and has no use for these.

package plain

import (
	"io"

	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// Decode returns a text file as UTF-8, going by its byte-order mark if it has one.
func Decode(data []byte) []byte {
	text, _, _ := transform.Bytes(xunicode.BOMOverride(transform.Nop), data) // bad input decodes as U+FFFD
	return text
}

// Writer returns a writer that passes Text to w.
func Writer(w io.Writer) io.Writer { return transform.NewWriter(w, runes.Map(harmless)) }
