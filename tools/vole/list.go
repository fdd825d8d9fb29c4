package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"vole/carts"
	"vole/tools/builder/loader"
)

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the built-in carts",
		Example: "  vole list",
		Args:    arguments(0, 0),
		RunE: func(*cobra.Command, []string) error {
			table := tabwriter.NewWriter(results(), 0, 0, 2, ' ', 0)
			for _, builtin := range carts.All() {
				cart, err := loader.Builtin(builtin)
				if err != nil {
					return err
				}
				fmt.Fprintf(table, "%s\t%s\t%s\n", builtin.Name, cart.Title, builtin.Blurb)
			}
			return table.Flush()
		},
	}
}
