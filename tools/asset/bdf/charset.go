package bdf

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/ianaindex"
)

// pictures are what a PC shows for the control codes 1 to 31.
const pictures = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"

// converter returns what turns a code in an X11 character set, named in lower case, into a rune, or into -1.
func converter(charset string) (func(rune) rune, error) {
	registry, variant, _ := strings.Cut(charset, "-")
	registry, _, _ = strings.Cut(registry, ".")
	name, high := charset, rune(0) // high turns a code of 94×94 into EUC
	switch registry {
	case "", "iso10646", "unicode", "fontspecific", "iso646", "ascii":
		return func(code rune) rune {
			if !utf8.ValidRune(code) {
				return -1
			}
			return code
		}, nil
	case "iso8859":
		name = "iso-8859-" + variant
	case "ibm", "microsoft", "windows":
		page := strings.TrimPrefix(variant, "cp")
		name = "ibm" + page
		if len(page) > 3 {
			name = "windows-" + page
		}
	case "jisx0201":
		name = "shift_jis"
	case "jisx0208":
		name, high = "euc-jp", 0x8080
	case "gb2312":
		name, high = "gbk", 0x8080
	case "ksc5601", "ksx1001":
		name, high = "euc-kr", 0x8080
	case "big5", "gbk", "cp437":
		name = registry
	}
	encoding, _ := ianaindex.IANA.Encoding(name)
	if encoding == nil {
		return nil, fmt.Errorf("its character set is %.40q, which Vole doesn't know; re-encode the font as ISO10646-1", charset)
	}
	decoder, isPC := encoding.NewDecoder(), strings.HasSuffix(name, "437")
	return func(code rune) rune {
		if isPC && code >= 1 && code < ' ' {
			return []rune(pictures)[code-1]
		}
		bytes := []byte{byte(code)}
		if code > 0xff {
			bytes = []byte{byte((code | high) >> 8), byte(code | high)}
		}
		text, _ := decoder.Bytes(bytes)
		if r, size := utf8.DecodeRune(text); code >= 0 && code <= 0xffff && r != utf8.RuneError && size == len(text) {
			return r
		}
		return -1
	}, nil
}
