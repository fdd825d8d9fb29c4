package main

import (
	"os/exec"

	"github.com/spf13/cobra"

	"vole/tools/builder/loader"
	"vole/tools/player/desktop"
	"vole/tools/serve/connect"
	"vole/tools/studio/code"
)

// openShelf is what vole does with no command.
func openShelf(command *cobra.Command, _ []string) error {
	return desktop.Run(command.Context(), desktop.Options{
		Shelf: loader.Builtins(), Workshop: loader.Workshop{}, Edit: code.Open, Together: together(connect.Network{}),
	})
}

func runCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "run [CART]",
		Short: "Play a cart in a window",
		Long: `Play a cart in a window. A source folder reloads on every save; with no CART it
is this folder.

The arrows move, Z or Space is A, X is B and Enter is Start. Esc opens the menu,
which lists the hotkeys for rewind, save states, screenshots and recording.

With --input it plays the replay until you press a button, and your saves are
neither read nor written. Otherwise the seed is random unless given.

With --host it prints a link by which up to three others play, and more watch.
They must be on your network, unless --server names a meeting server.`,
		Example:           "  vole run flappy\n  vole run mygame --set room=cave\n  vole run mygame.cart --input crash.replay\n  vole run tanks --host",
		Args:              arguments(0, 1),
		ValidArgsFunction: completeCart,
	}
	run, hosting := addRunFlags(command), addHostFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		start, err := run.start()
		if err != nil {
			return err
		}
		argument := folderArgument(args)
		options := desktop.Options{Start: start, Edit: code.Open, Shelf: loader.Builtins(), Workshop: loader.Workshop{}}
		options.Together, err = hosting.together()
		if err != nil {
			return err
		}
		if mendable(argument) {
			if options.Source, err = loader.Watch(command.Context(), argument); err != nil {
				return err
			}
		} else {
			cart, err := loader.Open(command.Context(), argument)
			if err != nil {
				return err
			}
			options.Cart = cart.Cart
		}
		return desktop.Run(command.Context(), options)
	}
	return command
}

// mendable reports whether an argument is a folder to build behind the window,
// where the next save can mend an error. No save brings Go, or a cart's first file.
func mendable(argument string) bool {
	_, err := exec.LookPath("go")
	return loader.HoldsGo(argument) && err == nil
}

// start returns how the flags begin a run in a window.
func (f *runFlags) start() (desktop.Start, error) {
	log, err := f.log()
	switch {
	case err != nil:
		return desktop.Start{}, err
	case f.input != "":
		return desktop.Start{Input: log}, nil
	case log.Seeded:
		return desktop.Start{Seed: &log.Setup.Seed, Values: log.Setup.Values}, nil
	}
	return desktop.Start{Values: log.Setup.Values}, nil
}
