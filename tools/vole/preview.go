package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"vole/audio/speaker"
	"vole/tools/asset/load"
	"vole/tools/asset/preview"
	"vole/tools/capture"
	"vole/tools/studio/previewer"
)

func previewCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "preview ASSET [-o FILE]",
		Short: "Show or play an asset as the console holds it",
		Long: `Show a picture, a map, a palette or a font in a window, or play a sound.
With -o, write it as a PNG at 1:1, or one pass of it as a WAV.

A file in a cart's assets folder is imported as the cart's cart.toml says.`,
		Example: "  vole preview assets/hero.aseprite\n  vole preview cave.tmx -o cave.png\n  vole preview run.gif --frame 2 -o step.png\n  vole preview tune.mml -o tune.wav",
		Args:    arguments(1, 1),
	}
	output := command.Flags().StringP("output", "o", "", "write a PNG or a WAV to `FILE`")
	frame := command.Flags().Int("frame", 0, "show frame `N` of a sprite, or level N of a project, counting from 0")
	size := command.Flags().Int("size", 0, "draw a TTF or OTF font at `N` pixels (default 16)")
	command.RunE = func(command *cobra.Command, args []string) error {
		debug.SetGCPercent(400) // most previews are then over before the first collection
		p, err := preview.Open(args[0], *size)
		if err != nil {
			return err
		}
		switch {
		case p.IsSound() && *frame != 0:
			return fmt.Errorf("%s: it is a sound, and has no frame %d", p.Path, *frame)
		case p.IsSound():
			return previewSound(command.Context(), p, *output)
		}
		misfit := make(chan error, 1)
		go func() { misfit <- p.Check() }()
		picture, err := p.Draw(*frame)
		if err != nil {
			return err
		}
		if *output != "" {
			if err := cmp.Or(checkOutput(*output, p.Inputs()...), checkExtension(*output, ".png")); err != nil {
				return err
			}
			if err := preview.SavePNG(*output, picture); err != nil {
				return err
			}
		}
		printNotes(p.Asset)
		if err := <-misfit; err != nil {
			fmt.Fprintf(notes(), "A cart couldn't hold this: %v\n", err)
		}
		if *output != "" {
			return nil
		}
		return previewer.Show(command.Context(), p, *frame, !command.Flags().Changed("frame"))
	}
	return command
}

func previewSound(ctx context.Context, p *preview.Preview, output string) error {
	frames, err := p.Sound()
	if err != nil {
		return err
	}
	printNotes(p.Asset)
	if output == "" {
		if err = speaker.PlayAll(ctx, frames); err != nil && !errors.Is(err, context.Canceled) {
			return fmt.Errorf("%w; give -o FILE.wav", err)
		}
		return nil
	}
	if err := cmp.Or(checkOutput(output, p.Inputs()...), checkExtension(output, ".wav")); err != nil {
		return err
	}
	_, err = capture.SaveWAV(output, frames, capture.Options{})
	return err
}

func printNotes(a *load.Asset) {
	for _, note := range a.Notes {
		fmt.Fprintf(notes(), "%s: %s\n", a.Path, note)
	}
}
