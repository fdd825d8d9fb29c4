package desktop

import (
	"fmt"
	"io"
	"os"

	"vole/tools/internal/plain"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/desktop/sites"
	"vole/tools/player/desktop/window"
	"vole/tools/player/shelf"
)

func newShelf(home folders.Folders, options Options, win *window.Window, notes io.Writer) *shelf.Shelf {
	here, _ := os.Getwd()                // if it has gone, it has no carts
	_ = os.MkdirAll(home.Carts(), 0o755) // only so that the user finds it
	library := folders.NewLibrary(options.Shelf, home.Short(home.Carts()), home.Carts(), home.Projects(), here)
	library.Workshop, library.Projects = options.Workshop, home.Projects()
	collection, err := sites.Open(home.Storage())
	if err != nil {
		fmt.Fprintln(notes, "The shelf has no sites or favourites:", plain.Text(err.Error()))
	}
	return shelf.New(shelf.Config{Library: library, Collection: collection, Paste: win.Clipboard, Notes: notes})
}
