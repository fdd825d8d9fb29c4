package main

import (
	"context"
	"fmt"
	"strings"

	"vole/cart/host/cartfile"
	"vole/tools/builder"
	"vole/tools/internal/plain"
)

// addSource puts a folder's source into its cart, and returns the list of it for the user.
func addSource(ctx context.Context, folder *builder.Folder, cart *cartfile.Cart) (string, error) {
	source, files, err := folder.Source(ctx)
	if err != nil {
		return "", err
	}
	cart.Source = source
	var list strings.Builder
	fmt.Fprintf(&list, "Whoever has the cart can read these %d files of its source:\n", len(files))
	for _, file := range files {
		fmt.Fprintf(&list, "%12s  %s", size(file.Size), file.Name)
		if file.Note != "" {
			fmt.Fprintf(&list, " (%s)", plain.Line(file.Note))
		}
		list.WriteByte('\n')
	}
	return list.String(), nil
}
