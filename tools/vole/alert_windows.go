package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"

	"vole/tools/internal/plain"
	"vole/tools/player/desktop"
)

// Cobra would refuse to start from a double click, which should open the shelf.
func init() { cobra.MousetrapHelpText = "" }

// alert shows an error in a message box, since an exported game has no terminal.
func alert(err error) {
	if errors.Is(err, desktop.ErrStopped) || errors.Is(err, context.Canceled) {
		return // the user has seen it, or asked for it
	}
	text := windows.StringToUTF16Ptr(plain.Text(err.Error()))
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("The game can't run"), windows.MB_ICONERROR)
}
