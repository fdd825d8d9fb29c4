package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"vole/cart/host/console"
	"vole/cart/host/profile"
	"vole/cart/host/safefile"
	"vole/cart/host/sandbox"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/builder/loader"
	"vole/tools/check/trial"
	"vole/tools/internal/plain"
)

func benchCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "bench CART",
		Short: "Time a cart's ticks",
		Long: `Time a cart's ticks, without a window: the median, the 99th percentile and the
worst, then the mean time in the cart, in drawing and in sound. For a built-in
cart, all of Draw counts as drawing.

The run is then played again to find the ten costliest functions, each with the
line of the cart that its time is mostly spent at or under. --profile writes all
functions, lines and callers to a file for go tool pprof instead.`,
		Example:           "  vole bench mygame --input boss.replay\n  vole bench mygame --profile cpu.pprof",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeCart,
	}
	frames := command.Flags().Int("frames", 60*machine.TicksPerSecond, "run `N` ticks, in place of the whole input")
	output := command.Flags().String("profile", "", "write a profile for go tool pprof to `FILE`")
	run := addRunFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		if err := checkTicks("frames", *frames, 1); err != nil {
			return err
		}
		cart, log, err := run.open(args[0], *output)
		if err != nil {
			return err
		}
		if !command.Flags().Changed("frames") && log.Len() > 1 {
			*frames = log.Len()
		}
		timing, err := trial.Time(command.Context(), cart.Boot, log, *frames)
		if err != nil {
			return err
		}
		fmt.Fprint(results(), timing)
		sampled, err := profileCart(command.Context(), cart, log, timing)
		if err != nil {
			return err
		}
		if *output != "" {
			return writeProfile(*output, sampled, cart)
		}
		_, err = fmt.Fprintf(results(), "\nThe costliest functions, in a mean tick:\n%s", trial.CostTable(sampled.Costliest(10, cart.Package), timing.Ticks))
		return err
	}
	return command
}

func profileCart(ctx context.Context, cart *loader.Cart, log *replay.Log, timing trial.Timing) (*profile.Profile, error) {
	if cart.File == nil {
		return trial.ProfileLinked(ctx, cart.Boot, log, timing, cart.Package, 2*time.Second)
	}
	program, err := sandbox.CompileToProfile(cart.File, sandbox.CacheDir())
	if err != nil {
		return nil, err
	}
	sampled, err := trial.Profile(ctx, program.Boot, log, timing)
	if _, faulted := errors.AsType[*console.Fault](err); faulted { // at that speed, a long tick ran out of time
		return trial.Profile(ctx, cart.Boot, log, timing)
	}
	return sampled, err
}

// writeProfile names the cart's own files as pprof finds them: by their whole
// paths if it was built from a folder, and otherwise from that folder.
func writeProfile(path string, sampled *profile.Profile, cart *loader.Cart) error {
	data, err := trial.Pprof(sampled, cart.Title, func(frame console.Frame) string {
		call, own := frame.Own(cart.Package)
		switch {
		case !own:
			return frame.File
		case cart.Folder != nil:
			return filepath.Join(cart.Place, call.File)
		}
		return call.File
	})
	if err == nil {
		err = safefile.Write(path, data)
	}
	if err == nil {
		fmt.Fprintf(notes(), "\nTo see the profile: go tool pprof -http : %s\n", plain.Argument(path))
	}
	return err
}
