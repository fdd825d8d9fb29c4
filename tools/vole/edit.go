package main

import (
	"github.com/spf13/cobra"

	"vole/tools/studio/shell"
)

func editCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "edit [DIR]",
		Short: "Draw sprites, paint maps and compose sound",
		Long: `Open the studio on a cart's folder, or on this one: editors for the PNG pictures,
Tiled maps, MML sounds and palettes in its assets folder.

Ctrl+N makes an asset and Ctrl+S saves. F5 plays the game with your edits, saved
or not, and comes back; in a map it starts at the pointer. Go files open in your
own editor. The bottom line explains whatever is under the pointer.`,
		Example:           "  vole new mygame && vole edit mygame",
		Args:              arguments(0, 1),
		ValidArgsFunction: completeFolder,
		RunE: func(command *cobra.Command, args []string) error {
			return shell.Run(command.Context(), folderArgument(args), notes())
		},
	}
}
