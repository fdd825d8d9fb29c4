// Package carts lists the built-in carts.
package carts

import (
	"embed"
	"io/fs"

	"vole/cart"
	"vole/carts/adventure"
	"vole/carts/chase"
	"vole/carts/demo"
	"vole/carts/flappy"
	"vole/carts/platformer"
	"vole/carts/shooter"
	"vole/carts/tanks"
)

// Cart is a built-in cart.
type Cart struct {
	Name  string // of its folder
	Blurb string
	New   cart.New
}

// All returns the built-in carts, in the order of the shelf.
func All() []Cart {
	return []Cart{
		{"flappy", "Flap the mail through the harbour's pipes.", flappy.New},
		{"shooter", "Hold off eight waves of the swarm, and its queen.", shooter.New},
		{"platformer", "Climb the volcano, and take every coin.", platformer.New},
		{"tanks", "Guard the lighthouse, or battle three friends.", tanks.New},
		{"chase", "Catch every light on the pond before dawn.", chase.New},
		{"adventure", "Bring back the dawn, with your own echo to help.", adventure.New},
		{"demo", "A tour of all that the console can draw and play.", demo.New},
	}
}

// Find returns the built-in cart with a name.
func Find(name string) (Cart, bool) {
	for _, c := range All() {
		if c.Name == name {
			return c, true
		}
	}
	return Cart{}, false
}

//go:embed *
var folders embed.FS

// Source returns the cart's folder.
func (c Cart) Source() fs.FS {
	folder, _ := fs.Sub(folders, c.Name) // it fails only for a name that is no path
	return folder
}

// ImportPath returns the import path of the cart's package.
func (c Cart) ImportPath() string { return "vole/carts/" + c.Name }
