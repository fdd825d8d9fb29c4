package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"vole/cart/host/console"
	"vole/cart/host/safefile"
	"vole/machine"
	"vole/tools/check/monkey"
	"vole/tools/internal/plain"
)

func monkeyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "monkey CART",
		Short: "Play at random, looking for panics and hangs",
		Long: `Play at random on every core, looking for panics and hangs. What it finds, it
shrinks to a short replay, for up to as long again.`,
		Example:           "  vole monkey mygame\n  vole monkey mygame.cart --time 10m --seed 1000\n  vole monkey mygame --set level=3",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeCart,
	}
	limit := command.Flags().Duration("time", 20*time.Second, "search for this long")
	frames := command.Flags().Int("frames", 120*machine.TicksPerSecond, "start again after `N` ticks")
	seed := command.Flags().Uint64("seed", 0, "give the first run seed `N`, and count up")
	output := command.Flags().StringP("output", "o", "", "write the replay to `FILE` (default: a new monkey.replay)")
	var values []string
	setFlag(command, &values)
	command.RunE = func(command *cobra.Command, args []string) error {
		if *limit <= 0 {
			return fmt.Errorf("--time %v: give a time such as 30s or 10m", *limit)
		}
		if err := errors.Join(checkTicks("frames", *frames, 1), machine.Setup{Values: values}.Check(), checkOutput(*output, args[0])); err != nil {
			return err
		}
		if *output != "" { // or a long search could end with nowhere to put what it found
			file, err := safefile.Create(*output)
			if err != nil {
				return err
			}
			file.Discard()
		}
		cart, err := openCart(command, args[0])
		if err != nil {
			return err
		}
		boot := func(setup machine.Setup, output io.Writer) (console.Console, error) {
			setup.Values = values
			return cart.Boot(setup, output)
		}
		searching, stop := context.WithTimeout(command.Context(), *limit)
		defer stop()
		found, ticks, err := monkey.Search(searching, boot, *seed, *frames)
		if found == nil {
			if err == nil {
				fmt.Fprintf(results(), "No panic or hang in %d ticks.\n", ticks)
			}
			return err
		}
		fmt.Fprintf(notes(), "Found a fault in a run of %d ticks. Shrinking it...\n", found.Log().Len())
		shrinking, stop := context.WithTimeout(command.Context(), *limit)
		defer stop()
		found = monkey.Shrink(shrinking, boot, found)
		log := found.Log()
		log.Title, log.Digest, log.Setup.Values = cart.Title, cart.Digest, values
		if *output == "" {
			*output, err = safefile.WriteNew("monkey.replay", log.Text())
		} else {
			err = safefile.Write(*output, log.Text())
		}
		if err == nil {
			fmt.Fprintf(results(), "It takes %d ticks. To see it:\n\n  vole run %s --input %s\n\n", log.Len(), plain.Argument(args[0]), plain.Argument(*output))
		}
		return errors.Join(found.Fault, err)
	}
	return command
}
