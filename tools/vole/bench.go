package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"vole/machine"
	"vole/tools/check/trial"
)

func benchCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "bench CART",
		Short: "Time a cart's ticks",
		Long: `Time a cart's ticks, without a window: the median, the 99th percentile and the
worst, then the mean time in the cart, in drawing and in sound. For a built-in
cart, all of Draw counts as drawing.`,
		Example:           "  vole bench mygame --input boss.replay",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeCart,
	}
	frames := command.Flags().Int("frames", 60*machine.TicksPerSecond, "run `N` ticks, in place of the whole input")
	run := addRunFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := checkTicks("frames", *frames, 1); err != nil {
			return err
		}
		cart, log, err := run.open(args[0])
		if err != nil {
			return err
		}
		if !command.Flags().Changed("frames") && log.Len() > 1 {
			*frames = log.Len()
		}
		timing, err := trial.Time(command.Context(), cart.Boot, log, *frames)
		if err == nil {
			_, err = fmt.Fprint(results(), timing)
		}
		return err
	}
	return command
}
