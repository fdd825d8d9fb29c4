package main

import (
	"errors"
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"vole/tools/builder/loader"
	"vole/tools/player/desktop"
	"vole/tools/player/party"
	"vole/tools/player/room"
	"vole/tools/serve/connect"
)

func joinCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "join LINK",
		Short: "Join a game that someone is hosting",
		Long: `Join a game that someone is hosting. The host sends you the cart, which runs in
the sandbox, and your own saves are neither read nor written.

The same link also opens in a browser.`,
		Example:           "  vole join 'http://192.168.1.20:41873/#K7Q2M5X3V6B4N2C7D5FH'",
		Args:              arguments(1, 1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			if _, _, err := room.ParseLink(args[0]); err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			options := desktop.Options{Shelf: loader.Builtins(), Workshop: loader.Workshop{}, Together: together(connect.Network{})}
			options.Together.Join = args[0]
			return desktop.Run(command.Context(), options)
		},
	}
}

// together lets a window's menu host and join.
func together(network connect.Network) desktop.Together {
	return desktop.Together{Shell: party.Shell{Network: network}, Server: network.Server}
}

// hostFlags say whether to host at once, and where a game is hosted, also later from the menu.
type hostFlags struct {
	host    bool
	network connect.Network
}

func addHostFlags(command *cobra.Command) *hostFlags {
	f, flags := new(hostFlags), command.Flags()
	flags.BoolVar(&f.host, "host", false, "let others join, and print the link")
	flags.StringVar(&f.network.Listen, "listen", "", "host at this `ADDRESS`, and not at a free port on the local network")
	flags.StringVar(&f.network.Server, "server", "", "host through the meeting server at this `URL`")
	return f
}

func (f *hostFlags) together() (t desktop.Together, err error) {
	switch listen, server := f.network.Listen, f.network.Server; {
	case listen != "" && server != "":
		return t, errors.New("--listen is for a server on this computer, and --server for one elsewhere; give only one")
	case server != "":
		if _, err := room.ParseServer(server); err != nil {
			return t, fmt.Errorf("--server %s: %w", server, err)
		}
	case listen != "":
		if _, _, err := net.SplitHostPort(listen); err != nil {
			return t, fmt.Errorf("--listen %s: give an address and a port, as in 192.168.1.20:7373, or :7373 for every address", listen)
		}
	}
	t = together(f.network)
	t.Host = f.host
	return t, nil
}
