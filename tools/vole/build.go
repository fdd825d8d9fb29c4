package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"vole/cart/host/safefile"
	"vole/tools/builder"
	"vole/tools/internal/project"
)

func buildCommand() *cobra.Command {
	var output string
	var withSource bool
	command := &cobra.Command{
		Use:               "build [DIR]",
		Short:             "Make a .cart from a source folder",
		Long:              "Make a .cart from a source folder. It needs Go; playing the .cart doesn't.",
		Example:           "  vole build\n  vole build mygame -o mygame.cart\n  vole build mygame --source",
		Args:              arguments(0, 1),
		ValidArgsFunction: completeFolder,
		RunE: func(command *cobra.Command, args []string) error {
			dir := folderArgument(args)
			if output == "" {
				absolute, err := filepath.Abs(dir)
				if err != nil {
					return err
				}
				// A folder from a stranger could bring a link of this name, to any file of the user's.
				output = filepath.Base(absolute) + ".cart"
				if _, err := os.Readlink(output); err == nil {
					return fmt.Errorf("%s: it is a link; remove it, or name the output with -o", output)
				}
			}
			if err := checkOutput(output, dir, filepath.Join(dir, project.LabelFile), filepath.Join(dir, project.PreviewFile)); err != nil {
				return err
			}
			if err := checkExtension(output, ".cart"); err != nil && filepath.Ext(output) != "" {
				return fmt.Errorf("%w; vole export makes pictures, pages and programs", err)
			}
			folder, err := builder.Prepare(dir)
			if err != nil {
				return err
			}
			cart, err := folder.Build(command.Context())
			if err != nil {
				return err
			}
			var sourceList string
			if withSource {
				sourceList, err = addSource(command.Context(), folder, cart)
				if err != nil {
					return err
				}
			}
			file, err := safefile.Create(output)
			if err != nil {
				return err
			}
			defer file.Discard()
			written, err := cart.WriteTo(file)
			if err != nil {
				return fmt.Errorf("%s: %w", dir, err)
			}
			if err := file.Commit(); err != nil {
				return err
			}
			fmt.Fprintf(results(), "%s\n%sWrote %s, %s.\n", strings.TrimSpace(folder.Assets.String()), sourceList, output, size(int(written)))
			return nil
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "write `FILE` (default: the folder's name and .cart)")
	command.Flags().BoolVar(&withSource, "source", false, "put the source and the original assets in, for others to remix")
	return command
}
