// Package page wraps a cart's browser program in one HTML file, which asks for
// nothing else and whose policy forbids it to.
package page

import (
	"bytes"
	"embed"
	"encoding/base64"
	"html/template"
	"io"

	"github.com/klauspost/compress/gzip"
)

//go:embed page.html page.css *.js
var files embed.FS

// Game is what a page is made of.
type Game struct {
	Title, Author string
	// ID names the game's save in the browser's storage.
	ID string
	// Program is the WebAssembly of a main that calls web.Run.
	Program []byte
	// Runtime is wasm_exec.js, from the Go that compiled Program.
	Runtime []byte
	// Notices are the licences of the code in Program and Runtime.
	Notices string
}

// Write writes the game's page.
func Write(w io.Writer, game Game) error {
	layout, err := template.ParseFS(files, "page.html")
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	encoder := base64.NewEncoder(base64.StdEncoding, &packed)
	compressor := gzip.NewWriter(encoder)
	_, _ = compressor.Write(game.Program) // nothing fails on the way to a Buffer
	compressor.Close()
	encoder.Close()
	return layout.Execute(w, struct {
		Game
		Packed       template.HTML
		Style        template.CSS
		Support, Own template.JS
	}{
		Game:    game,
		Packed:  template.HTML(packed.String()),
		Style:   template.CSS(join("page.css")),
		Support: template.JS(game.Runtime),
		Own:     template.JS(join("screen.js", "speaker.js", "controls.js", "storage.js", "main.js")),
	})
}

func join(names ...string) (text []byte) {
	for _, name := range names {
		data, _ := files.ReadFile(name) // they are embedded
		text = append(text, data...)
	}
	return text
}
