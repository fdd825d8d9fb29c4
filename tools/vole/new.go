package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"vole/carts"
	"vole/tools/builder"
	"vole/tools/internal/plain"
)

func newCommand() *cobra.Command {
	var from string
	command := &cobra.Command{
		Use:               "new DIR",
		Short:             "Start a cart, from the template or a built-in cart",
		Example:           "  vole new mygame\n  vole new mygame --from platformer",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeFolder,
		RunE: func(_ *cobra.Command, args []string) (err error) {
			dir := args[0]
			if builtin, found := carts.Find(strings.ToLower(from)); found {
				err = builder.NewFrom(dir, builtin)
			} else if from != "" {
				err = fmt.Errorf("%s: there is no such built-in cart; vole list shows them", from)
			} else {
				err = builder.New(dir)
			}
			if err == nil {
				fmt.Fprintf(results(), "Started a cart in %s. Play it, and see each change as you save it:\n\n  vole run %s\n", dir, plain.Argument(dir))
			}
			return err
		},
	}
	command.Flags().StringVar(&from, "from", "", "copy the built-in cart `NAME`")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("from", func(c *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return completeCart(c, nil, typed)
	}))
	return command
}
