// Package page wraps the player and a cart in one HTML file, which asks for
// nothing else. Its policy lets it reach only the game's meeting server, if it has one.
package page

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io"
	"slices"

	"vole"
	"vole/tools/player/room"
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
	// Server is the meeting server that its maker named, or "".
	Server string
}

// contents is what differs between pages.
type contents struct {
	Title, Author string
	Packed        template.HTML
	Server        room.Server
	Guest         bool
	Reach         string // what the policy lets the page connect to
}

// Write writes the game's page.
func Write(w io.Writer, player Player, game Game) error {
	c := contents{Title: game.Title, Author: game.Author}
	if game.Server != "" {
		server, err := room.ParseServer(game.Server)
		if err != nil {
			return fmt.Errorf("the cart's server is %q, but %w", game.Server, err)
		}
		c.Server, c.Reach = server, server.Socket()
	}
	c.Packed = pack(codeSize, player.Program, game.Cart)
	return c.write(w, player)
}

// WriteGuest writes the page that a meeting server gives its guests. It has no cart,
// and joins the game that its address names. It is packed with gzip alone, since the
// first guest waits while it is made.
func WriteGuest(w io.Writer, player Player) error {
	return contents{Title: "Vole", Packed: pack(0, player.Program, nil), Guest: true, Reach: "'self'"}.write(w, player)
}

// WriteFramed writes the page that a site of carts shows in a frame. It has no cart
// and reaches no server: the site gives it a cart, as SiteFrame in main.js says.
func WriteFramed(w io.Writer, player Player) error {
	return contents{Title: "Vole", Packed: pack(codeSize, player.Program, nil)}.write(w, player)
}

// Digest names the pages that a player makes, and takes far less time than to write one.
func Digest(player Player) (string, error) {
	hash := sha256.New()
	hash.Write(player.Program)
	err := contents{}.write(hash, player)
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

func (c contents) write(w io.Writer, player Player) error {
	layout, err := template.ParseFS(files, "page.html")
	if err != nil {
		return err
	}
	engine, _ := vole.Source.ReadFile("cart/host/sandbox/browser.js") // it is embedded
	own := join("screen.js", "speaker.js", "bar.js", "controls.js", "touch.js", "files.js", "network.js", "unpack.js", "main.js")
	return layout.Execute(w, struct {
		contents
		Notices      string
		Style        template.CSS
		Support, Own template.JS
	}{
		contents: c, Notices: player.Notices,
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
