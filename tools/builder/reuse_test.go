package builder

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"vole/cart/host/cartfile"
	. "vole/tools/internal/assettest"
)

func TestOnlyAChangeOfSourceCompilesAgain(t *testing.T) {
	const usesWord = "package game\n\nimport \"game/word\"\n\nfunc init() { println(word.Text) }\n"
	_, dir := newCart(t, map[string]string{
		"game/assets/dot.png": PNG(Art("rg")), "game/more.go": usesWord, "game/word/word.go": "package word\n\nconst Text = \"first word\"\n",
	})
	rebuild := func(files map[string]string) *cartfile.Cart {
		return Must(Must(Prepare(Write(t, dir, files))).Build(t.Context()))
	}
	first := rebuild(nil)
	// A compile would write this file again.
	main := filepath.Join(dir, mainDir, "cart", "main.go")
	Equal(t, "removing", os.Remove(main), nil)
	repainted := rebuild(map[string]string{"assets/dot.png": PNG(Art("gb"))})
	_, err := os.Stat(main)
	Equal(t, "no compile for a picture", os.IsNotExist(err) && bytes.Equal(repainted.Code, first.Code), true)
	Equal(t, "another digest", repainted.Digest() != first.Digest(), true)

	edited := rebuild(map[string]string{"word/word.go": "package word\n\nconst Text = \"other word\"\n"})
	Equal(t, "an edit in a package", bytes.Contains(edited.Code, []byte("other word")), true)
	rebuild(map[string]string{"word/word.go": "package word\n\nimport _ \"embed\"\n\n//go:embed text\nvar Text string\n", "word/text": "one text"})
	Equal(t, "an edit of an embedded file", bytes.Contains(rebuild(map[string]string{"word/text": "new text"}).Code, []byte("new text")), true)
}
