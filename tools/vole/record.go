package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"vole/machine"
	"vole/tools/capture"
)

// defaultRecording is the length of a recording that has no input to end it.
const defaultRecording = 10 * machine.TicksPerSecond

func recordCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "record CART -o FILE",
		Short: "Record a run as .gif, .apng, .mp4, .webm or .wav",
		Long: `Record a run as .gif, .apng, .mp4, .webm or .wav. It needs no window, the seed
is 0 unless given, and your saves are neither read nor written. MP4 and WebM
have sound, and need ffmpeg.`,
		Example:           "  vole record flappy --input run.replay -o run.gif --scale 2\n  vole record mygame --input run.replay --from 600 --frames 300 -o boss.mp4 --scale 4",
		Args:              arguments(1, 1),
		ValidArgsFunction: completeCart,
	}
	var output string
	var options capture.Options
	outputFlag(command, &output, "write `FILE`, in the format of its extension")
	from := command.Flags().Int("from", 0, "leave out the first `N` ticks")
	frames := command.Flags().Int("frames", 0, "record `N` ticks (default: to the end of the input, or 600)")
	command.Flags().IntVar(&options.Scale, "scale", 1, "make each pixel `N` pixels wide")
	command.Flags().IntVar(&options.GIFRate, "fps", capture.MaxGIFRate, "show `N` pictures a second in a GIF; fewer make it smaller")
	run := addRunFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		err := errors.Join(checkTicks("from", *from, 0), capture.CheckScale(options.Scale), capture.CheckGIFRate(options.GIFRate), capture.CheckFormat(output))
		if command.Flags().Changed("frames") {
			err = errors.Join(err, checkTicks("frames", *frames, 1), capture.CheckLength(output, *frames))
		}
		if command.Flags().Changed("fps") && checkExtension(output, ".gif") != nil {
			err = errors.Join(err, errors.New("--fps is for a GIF; the other formats have every tick"))
		}
		if err != nil {
			return err
		}
		cart, log, err := run.open(args[0], output)
		if err != nil {
			return err
		}
		switch {
		case *frames > 0:
		case log.Len() <= 1: // nothing in it marks an end
			*frames = defaultRecording
		case *from < log.Len():
			*frames = log.Len() - *from
		default:
			return fmt.Errorf("--from %d: %s has only %d ticks; give --frames to record past its end", *from, run.input, log.Len())
		}
		if err := capture.CheckLength(output, *frames); err != nil {
			return err
		}
		source := capture.Play(capture.Booting(cart.Boot, log.Setup, results()), log, *from, *from+*frames)
		recorded := 0 // fewer than asked for, if the cart quits
		counted := func(ctx context.Context, use func(capture.Tick) error) error {
			recorded = 0
			return source(ctx, func(frame capture.Tick) error {
				recorded++
				return use(frame)
			})
		}
		if _, err := capture.Record(command.Context(), output, withProgress(counted, *frames), options); err != nil {
			return err
		}
		return reportWritten(output, fmt.Sprintf("%.1f s", float64(recorded)/machine.TicksPerSecond))
	}
	return command
}

// withProgress shows a bar while a source plays, if there is a terminal to show it.
func withProgress(source capture.Source, frames int) capture.Source {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return source
	}
	return func(ctx context.Context, use func(capture.Tick) error) error {
		bar := progressbar.NewOptions(frames,
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription("Recording"),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true),
			progressbar.OptionClearOnFinish())
		defer func() { _ = bar.Finish() }()
		return source(ctx, func(frame capture.Tick) error {
			_ = bar.Add(1) // a recording goes on without its terminal
			return use(frame)
		})
	}
}

// reportWritten tells the user a file's size, after what else there is to say of it.
func reportWritten(path, what string) error {
	info, err := os.Stat(path)
	if err == nil {
		fmt.Fprintf(results(), "Wrote %s, %s, %s.\n", path, what, size(int(info.Size())))
	}
	return err
}
