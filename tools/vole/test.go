package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"vole/tools/check/trial"
)

func testCommand() *cobra.Command {
	var update bool
	command := &cobra.Command{
		Use:   "test [DIR]",
		Short: "Check a cart's replays against their golden pictures",
		Long: `Play each testdata/NAME.replay of a cart, and compare its last screen with
testdata/NAME.png, and the screen after N ticks with any testdata/NAME.N.png.
Where they differ, NAME.diff.png shows how.`,
		Example:           "  vole test\n  vole test mygame --update",
		Args:              arguments(0, 1),
		ValidArgsFunction: completeFolder,
		RunE: func(command *cobra.Command, args []string) error {
			dir, failed := folderArgument(args), 0
			cart, err := openCart(command, dir)
			if err != nil {
				return err
			}
			if cart.Folder == nil {
				return fmt.Errorf("%s: a cart's replays are in its source folder; give that", dir)
			}
			paths, err := trial.Replays(cart.Folder.Files)
			if err != nil {
				return err
			}
			if len(paths) == 0 {
				return fmt.Errorf("%s: there is no .replay in it; save one from the window with F4, or type one, and put it there", filepath.Join(dir, "testdata"))
			}
			for _, path := range paths {
				changed, err := trial.Check(command.Context(), cart.Boot, cart.Folder.Files, path, update)
				if command.Context().Err() != nil {
					return err
				}
				for _, picture := range changed {
					fmt.Fprintln(results(), "wrote", picture)
				}
				if err != nil {
					failed++
					fmt.Fprintln(notes(), "FAIL ", err)
				} else {
					fmt.Fprintln(results(), "ok   ", path)
				}
			}
			if failed > 0 {
				return fmt.Errorf("%d of %d replays failed; if the screens are right, vole test --update keeps them", failed, len(paths))
			}
			return nil
		},
	}
	command.Flags().BoolVar(&update, "update", false, "make the screens the golden pictures")
	return command
}
