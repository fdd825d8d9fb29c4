package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"vole/cart/host/cartfile"
	"vole/tools/builder/loader"
	"vole/tools/export"
)

func exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "export CART -o FILE",
		Short: "Make a web page, a standalone program or a picture",
		Long: `Make a game to give to others. The name of FILE says what kind:

  game.html       one page, which plays from disk or from any site
  game.zip        that page, wrapped for itch.io
  game            a program for this platform, or for that of --player
  game.cart.png   a picture of a cartridge, which Vole plays as it does a .cart

A page and a program play without Vole, and have the console's menu, rewind, states
and recording. Only a picture keeps the source of a .cart that has it.`,
		Example:           "  vole export mygame -o mygame.html\n  vole export mygame.cart -o play-mygame\n  vole export mygame -o mygame.exe --player windows/vole.exe",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeCart,
	}
	var output string
	outputFlag(command, &output, "write `FILE`")
	player := command.Flags().String("player", "", "make the program from another platform's Vole, at `PATH`")
	command.RunE = func(command *cobra.Command, args []string) error {
		source, err := loader.Find(args[0])
		switch {
		case err != nil:
			return err
		case !export.IsWeb(output) && !export.IsPicture(output):
			return exportProgram(command.Context(), source, *player, output)
		case *player != "":
			return errors.New("--player is for a program; a page or a picture is the same on every platform")
		case export.IsPicture(output):
			return exportPicture(command.Context(), source, output)
		}
		return exportPage(command.Context(), source, output)
	}
	return command
}

func exportPicture(ctx context.Context, source loader.Source, output string) error {
	if err := checkOutput(output, source.Dir, source.File); err != nil {
		return err
	}
	cart, err := loader.CartFile(ctx, source)
	if err != nil {
		return err
	}
	if err := export.Picture(cart, output); err != nil {
		return err
	}
	if cart.HasSource {
		return reportWritten(output, "with the cart and its source inside")
	}
	return reportWritten(output, "with the cart inside, and no source")
}

// noteSourceLeftOut tells the user if a page or a program lacks source that its cart has. The cart can be nil.
func noteSourceLeftOut(cart *cartfile.Cart) {
	if cart != nil && cart.HasSource {
		fmt.Fprintln(results(), "The cart's source is left out. To let others remix the game, share the .cart or a .cart.png too.")
	}
}

func exportPage(ctx context.Context, source loader.Source, output string) error {
	if err := checkOutput(output, source.Dir, source.File); err != nil {
		return err
	}
	cart, err := loader.CartFile(ctx, source)
	if err != nil {
		return err
	}
	if err := export.Web(ctx, cart, output); err != nil {
		return err
	}
	noteSourceLeftOut(cart)
	return reportWritten(output, "for the web")
}

func exportProgram(ctx context.Context, source loader.Source, playerPath, output string) error {
	player, err := export.FindPlayer(playerPath)
	if err != nil {
		return err
	}
	if output, err = player.ProgramName(output); err != nil {
		return err
	}
	self, _ := os.Executable() // unknown, it is no file's name
	if err := checkOutput(output, source.Dir, source.File, player.Path, self); err != nil {
		return err
	}
	var game export.Game
	if source.Builtin != nil {
		game.Builtin = source.Builtin.Name
	} else if game.Cart, err = loader.CartFile(ctx, source); err != nil {
		return err
	}
	if err := player.Export(game, output); err != nil {
		return err
	}
	noteSourceLeftOut(game.Cart)
	return reportWritten(output, "for "+player.Platform)
}
