package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"vole/tools/builder/loader"
)

// withoutCommand opens the shelf, or plays a cart as a file manager's "Open with" asks.
func withoutCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return openShelf(root, args)
	}
	_, err := loader.Find(args[0])
	if err == nil && len(args) == 1 {
		return runCommand().RunE(root, args)
	}
	root.SuggestionsMinimumDistance = 2
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("%s: there is no such command; did you mean vole %s?", args[0], near[0])
	}
	if len(args) == 1 && filepath.Ext(args[0]) != "" {
		return err
	}
	return fmt.Errorf("%s: there is no such command; see vole --help", args[0])
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "vole",
		Short: "A fantasy console whose games are Go packages",
		Long: `Vole is a fantasy console whose games are Go packages.

With no command it opens the shelf of carts, or plays the CART that it is given.
A CART is a built-in name, a .cart file, its http or https address, or a source
folder.`,
		Example: `  vole run flappy
  vole new mygame && vole run mygame
  vole export mygame -o mygame.html`,
		Version:       version(),
		Args:          cobra.ArbitraryArgs,
		RunE:          withoutCommand,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(explainFlag)
	add := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	add("Play",
		allowFlag(runCommand()),
		listCommand(),
		joinCommand(),
		serveCommand(),
		allowFlag(infoCommand()),
	)
	add("Make",
		newCommand(),
		allowFlag(editCommand()),
		allowFlag(buildCommand()),
		allowFlag(previewCommand()),
		allowFlag(exportCommand()),
		limitFlag(siteCommand()),
	)
	add("Capture",
		allowFlag(limitFlag(shotCommand())),
		allowFlag(limitFlag(recordCommand())),
	)
	add("Check",
		allowFlag(limitFlag(testCommand())),
		allowFlag(limitFlag(monkeyCommand())),
		allowFlag(limitFlag(benchCommand())),
		allowFlag(debugCommand()),
	)
	root.AddCommand(limitFlag(consoleCommand()))
	return root
}
