// Package page wraps the player and a cart in one HTML file, which asks for
// nothing else and whose policy forbids it to.
package page

import (
	"embed"
	"html/template"
	"io"
	"slices"

	"vole"
)

//go:embed page.html page.css *.js
var files embed.FS

// Player is the browser's player, which is the same for every game.
type Player struct {
	// Program is the WebAssembly of package program.
	Program []byte
	// Runtime is wasm_exec.js, from the Go that compiled Program.
	Runtime []byte
	// Notices are the licences of the code in Program and Runtime.
	Notices string
}

// Game is a .cart file, best with nothing in it compressed, and its title and author.
type Game struct {
	Title, Author string
	Cart          []byte
}

// Write writes the game's page.
func Write(w io.Writer, player Player, game Game) error {
	layout, err := template.ParseFS(files, "page.html")
	if err != nil {
		return err
	}
	engine, _ := vole.Source.ReadFile("cart/host/sandbox/browser.js") // it is embedded
	own := join("screen.js", "speaker.js", "bar.js", "controls.js", "touch.js", "files.js", "unpack.js", "main.js")
	return layout.Execute(w, struct {
		Title, Author, Notices string
		Packed                 template.HTML
		Style                  template.CSS
		Support, Own           template.JS
	}{
		Title: game.Title, Author: game.Author, Notices: player.Notices,
		Packed:  pack(player.Program, game.Cart),
		Style:   template.CSS(join("page.css")),
		Support: template.JS(player.Runtime), Own: template.JS(slices.Concat(engine, own)),
	})
}

func join(names ...string) (text []byte) {
	for _, name := range names {
		data, _ := files.ReadFile(name) // they are embedded
		text = append(text, data...)
	}
	return text
}
