package main

import (
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"vole/tools/builder/loader"
	"vole/tools/internal/plain"
)

func infoCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "info CART",
		Short:             "Show a cart's manifest and sizes",
		Example:           "  vole info flappy\n  vole info mygame.cart",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeCart,
		RunE: func(command *cobra.Command, args []string) error {
			source, err := loader.Find(args[0])
			if err != nil {
				return err
			}
			cart, err := loader.Open(command.Context(), args[0])
			if err != nil {
				return err
			}
			table := tabwriter.NewWriter(results(), 0, 0, 2, ' ', 0)
			row := func(name, value string) {
				if value != "" {
					fmt.Fprintf(table, "%s\t%s\n", name, plain.Line(value))
				}
			}
			row("title", cart.Title)
			row("author", cart.Author)
			row("description", cart.Description)
			for _, credit := range cart.RemixOf {
				row("remix of", credit)
			}
			row("id", cart.ID)
			row("format", strconv.Itoa(cart.Format))
			row("digest", cart.Digest)
			if info, err := os.Stat(source.File); err == nil {
				row("file", size(int(info.Size())))
			}
			if cart.File != nil {
				row("code", size(len(cart.File.Code)))
				row("assets", size(len(cart.File.ROM)))
				if cart.HasSource {
					row("source", size(len(cart.File.Source)))
				}
			} else if info, err := fs.Stat(source.Builtin.Source(), "assets/assets.bin"); err == nil {
				row("assets", size(int(info.Size())))
			}
			row("label", size(len(cart.Label)))
			if err := table.Flush(); err != nil || cart.Folder == nil {
				return err
			}
			_, err = fmt.Fprint(results(), "\n", cart.Folder.Assets)
			return err
		},
	}
}

// size returns a number of bytes as a person would say it.
func size(bytes int) string {
	if bytes < 1<<20 {
		return fmt.Sprintf("%.1f KiB", float64(bytes)/(1<<10))
	}
	return fmt.Sprintf("%.2f MiB", float64(bytes)/(1<<20))
}
