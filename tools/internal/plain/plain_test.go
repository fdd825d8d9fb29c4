package plain

import (
	"bytes"
	"testing"
)

func TestPlain(t *testing.T) {
	var written bytes.Buffer
	w := Writer(&written)
	_, _ = w.Write([]byte("é\xc2"))
	_, _ = w.Write([]byte("\x9b2J\n"))
	for _, c := range [][2]string{
		{written.String(), "é\uFFFD2J\n"},
		{Text("a\x1b[2J\r\u202e\tb\n"), "a\uFFFD[2J\uFFFD\uFFFD\tb\n"},
		{Line(" a\n b "), "a b"},
		{FileName("../../My Game: II"), "my-game-ii"},
		{FileName("/.."), "cart"},
		{Argument("games/é.cart"), "games/é.cart"},
		{Argument("-it's $5"), `'./-it'\''s $5'`},
		{string(Decode([]byte("\xef\xbb\xbfa"))), "a"},
		{string(Decode([]byte("\xff\xfea\x00"))), "a"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
