package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"vole/cart/host/console"
	"vole/tools/builder/loader"
)

const limitName = "tick-limit"

// limitFlag adds --tick-limit to a command that runs a cart without a window.
func limitFlag(command *cobra.Command) *cobra.Command {
	command.Flags().Duration(limitName, console.TickLimit, "stop a cart whose tick takes this long, or whose start takes six times that; 0 never does")
	return command
}

func tickLimit(command *cobra.Command) (time.Duration, error) {
	limit, err := command.Flags().GetDuration(limitName)
	if limit < 0 {
		err = fmt.Errorf("--%s %v: give a time such as 30s, or 0 for no limit", limitName, limit)
	}
	return limit, err
}

// supervisor returns what stops a command's carts: the limit, or Ctrl-C.
func supervisor(command *cobra.Command) (console.Supervisor, error) {
	limit, err := tickLimit(command)
	return console.Limit(command.Context(), limit), err
}

// openCart opens the CART of a command that has the flag.
func openCart(command *cobra.Command, argument string) (*loader.Cart, error) {
	limit, err := supervisor(command)
	if err != nil {
		return nil, err
	}
	cart, err := loader.Open(command.Context(), argument)
	if err == nil {
		cart.Boot = cart.Supervised(limit)
	}
	return cart, err
}
