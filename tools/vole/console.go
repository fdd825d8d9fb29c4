package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"vole/cart/host/remote"
)

// consoleCommand is the other half of carttest.Sandboxed, which can't hold a sandbox itself: a cart's SDK has only the standard library.
func consoleCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "console CART",
		Short:  "Run a cart for go test, at the socket file that it prints",
		Hidden: true,
		Args:   arguments(1, 1),
		RunE: func(command *cobra.Command, args []string) error {
			cart, err := openCart(command, args[0])
			if err != nil {
				return err
			}
			dir, err := os.MkdirTemp("", "vole-console-") // which only this user can enter
			if err != nil {
				return err
			}
			defer os.RemoveAll(dir)
			listener, err := net.Listen("unix", filepath.Join(dir, "socket"))
			if err != nil {
				return err
			}
			context.AfterFunc(command.Context(), func() { listener.Close() })
			fmt.Println(listener.Addr())
			return remote.ServeOn(listener, cart.Boot)
		},
	}
}
