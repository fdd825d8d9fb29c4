// Vole is a fantasy console whose games are Go packages. This is its command
// line: flags and wiring only.
package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"vole/cart/host/console"
	"vole/tools/internal/plain"
)

func main() {
	// The first Ctrl-C lets a command tidy up, and the second doesn't wait for it.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	if err := start(ctx); err != nil {
		fmt.Fprintln(os.Stderr, plain.Text(describe(err)))
		os.Exit(1)
	}
}

// describe returns an error as the user should read it.
func describe(err error) string {
	if errors.Is(err, context.Canceled) {
		return "vole: interrupted"
	}
	text := "vole: " + err.Error()
	if file, ok := errors.AsType[*fs.PathError](err); ok && file.Error() == err.Error() {
		text = fmt.Sprintf("vole: %s: %v", file.Path, file.Err) // without the system call's name
	}
	if fault, ok := errors.AsType[*console.Fault](err); ok && len(fault.Calls) > 1 {
		for _, call := range fault.Calls {
			text += fmt.Sprintf("\n\t%s:%d in %s", call.File, call.Line, call.Function)
		}
	}
	return text
}
