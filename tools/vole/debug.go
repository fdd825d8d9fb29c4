package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/spf13/cobra"

	"vole/cart/host/console"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/builder"
	"vole/tools/check/debugger"
	"vole/tools/player"
	"vole/tools/player/desktop"
	"vole/tools/player/desktop/window"
)

func debugCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "debug [DIR] [-- DELVE FLAGS]",
		Short: "Play a cart linked in, under Delve",
		Long: `Play a cart linked in, under Delve. Set breakpoints at its prompt, as in
"break game.go:46", and "continue" opens the window. A panic stops where it
happens. With no display, --input plays to its end without a window.`,
		Example:           "  vole debug\n  vole debug mygame --input crash.replay\n  vole debug -- --headless --listen 127.0.0.1:2345",
		ValidArgsFunction: completeFolder,
	}
	run := addRunFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		var delveFlags []string
		if dash := command.ArgsLenAtDash(); dash >= 0 {
			args, delveFlags = args[:dash], args[dash:]
		}
		start, err := run.start()
		if err = errors.Join(arguments(0, 1)(command, args), err); err != nil {
			return err
		}
		folder, err := builder.Prepare(folderArgument(args))
		if err != nil {
			return err
		}
		header, err := folder.Header()
		if err != nil {
			return err
		}
		session, err := debugger.Start(command.Context(), folder, delveFlags)
		if err != nil {
			return err
		}
		signal.Ignore(os.Interrupt) // Ctrl-C is for Delve, which pauses the cart
		for boot := session.Connect(); boot != nil; boot = session.Connect() {
			place, _ := filepath.Abs(folder.Dir) // without it the saves are found by title
			cart := &player.Cart{Header: header, Name: folder.Dir, Place: place, Boot: func(setup machine.Setup, output io.Writer) (console.Console, error) {
				signal.Ignore(os.Interrupt) // again, since opening a window asks for it
				return boot(setup, output)
			}}
			err := desktop.Run(session.Ended, desktop.Options{Cart: cart, Start: start})
			if errors.Is(err, window.ErrNoDisplay) && start.Input != nil {
				err = playUnseen(session, cart, start.Input)
			}
			if session.Ended.Err() == nil {
				if err != nil && !errors.Is(err, desktop.ErrStopped) {
					fmt.Fprintln(notes(), describe(err))
				}
				session.EndRun()
			}
		}
		return session.Wait()
	}
	return command
}

func playUnseen(session *debugger.Session, cart *player.Cart, log *replay.Log) error {
	return console.Play(session.Ended, cart.Boot, log, log.Len(), nil, func(console.Console, int) error { return nil })
}
