package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"vole/cart/host/console"
	"vole/gfx/picture"
	"vole/machine/replay"
	"vole/tools/capture"
)

func shotCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "shot CART -o FILE.png",
		Short: "Save the screen after a number of ticks",
		Long: `Save the screen after a number of ticks, as a PNG. It needs no window, the seed
is 0 unless given, and your saves are neither read nor written.`,
		Example:           "  vole shot flappy -o title.png --scale 3\n  vole shot mygame.cart --frame 120 --input moves.txt -o shot.png",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeCart,
	}
	var output string
	outputFlag(command, &output, "write the PNG to `FILE`")
	frame := command.Flags().Int("frame", 0, "run `N` ticks (default: to the end of the input, or 1)")
	scale := command.Flags().Int("scale", 1, "make each pixel `N` pixels wide")
	run := addRunFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := errors.Join(checkTicks("frame", *frame, 0), capture.CheckScale(*scale)); err != nil {
			return err
		}
		cart, log, err := run.open(args[0], output)
		if err != nil {
			return err
		}
		if err := checkExtension(output, ".png"); err != nil {
			return err
		}
		if !command.Flags().Changed("frame") {
			*frame = max(log.Len(), 1)
		}
		return console.Play(command.Context(), cart.Boot, log, *frame, results(), func(c console.Console, ticks int) (err error) {
			if ticks == *frame || console.Quit(c, ticks) {
				_, err = capture.SavePNG(output, picture.Screen(&c.Hardware().Graphics), capture.Options{Scale: *scale})
			}
			return err
		})
	}
	return command
}

// checkTicks refuses a flag's number of ticks if it is below least, or beyond any log.
func checkTicks(flag string, ticks, least int) error {
	if ticks < least || ticks > replay.MaxTicks {
		return fmt.Errorf("--%s %d: give a number of ticks from %d to %d", flag, ticks, least, replay.MaxTicks)
	}
	return nil
}
