package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "vole",
		Short: "A fantasy console whose games are Go packages",
		Long: `Vole is a fantasy console whose games are Go packages.

With no command it opens the shelf of carts. Wherever a command takes a CART,
give a built-in name, a .cart file or a source folder.`,
		Example: `  vole run flappy
  vole new mygame && vole run mygame
  vole export mygame -o mygame.html`,
		Version:       version(),
		RunE:          openShelf,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
	})
	add := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	add("Play",
		runCommand(),
		listCommand(),
		infoCommand(),
	)
	add("Make",
		newCommand(),
		editCommand(),
		buildCommand(),
		previewCommand(),
		exportCommand(),
	)
	add("Capture",
		shotCommand(),
		recordCommand(),
	)
	add("Check",
		testCommand(),
		monkeyCommand(),
		benchCommand(),
		debugCommand(),
	)
	return root
}
