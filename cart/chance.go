//go:build volecart

package cart

// Every game imports this package, so the import takes effect before the game's variables are set.
import _ "vole/cart/host/chance"
