package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"vole/carts"
	"vole/tools/builder"
	"vole/tools/builder/loader"
	"vole/tools/internal/plain"
)

func newCommand() *cobra.Command {
	var from string
	command := &cobra.Command{
		Use:               "new DIR",
		Short:             "Start a cart, from the template or as a remix of another",
		Example:           "  vole new mygame\n  vole new mygame --from platformer\n  vole new mygame --from theirs.cart",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeFolder,
		RunE: func(command *cobra.Command, args []string) error {
			origin, err := findOrigin(command.Context(), from)
			if err != nil {
				return err
			}
			downloads, err := builder.Start(args[0], origin)
			if err != nil {
				return err
			}
			if origin.File != nil {
				fmt.Fprintf(results(), "Unpacked the source of %s, and credited it in cart.toml.\n", plain.Line(origin.File.Title))
			}
			if len(downloads) > 0 {
				fmt.Fprintf(results(), "Its first build will have Go download %s.\n", plain.Line(strings.Join(downloads, ", ")))
			}
			fmt.Fprintf(results(), "Started a cart in %s. Play it, and see each change as you save it:\n\n  vole run %s\n\n"+
				"Draw, map and compose for it:\n\n  vole edit %[2]s\n", args[0], plain.Argument(args[0]))
			return nil
		},
	}
	command.Flags().StringVar(&from, "from", "", "copy `CART`: a built-in cart, or a .cart that was built with --source")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("from", func(c *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return completeCart(c, nil, typed)
	}))
	return command
}

// findOrigin returns what the value of --from names.
func findOrigin(ctx context.Context, from string) (builder.Origin, error) {
	if from == "" {
		return builder.Origin{}, nil
	}
	if builtin, found := carts.Find(strings.ToLower(from)); found {
		return builder.Origin{Builtin: &builtin}, nil
	}
	source, err := loader.Find(from)
	if err != nil {
		return builder.Origin{}, err
	}
	if source.Dir != "" {
		return builder.Origin{}, fmt.Errorf("%s: it is a folder; give a built-in cart, or the .cart that vole build --source makes of it", from)
	}
	file, err := loader.CartFile(ctx, source)
	return builder.Origin{File: file, Name: from}, err
}
