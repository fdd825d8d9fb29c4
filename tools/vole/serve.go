package main

import (
	"context"
	"errors"
	"fmt"
	"net/netip"

	"github.com/spf13/cobra"

	"vole/tools/export"
	"vole/tools/serve"
	"vole/tools/serve/connect"
)

func serveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run a meeting server, for playing together across the internet",
		Long: `Run a meeting server, for playing together across the internet.

It gives browsers the player's page, introduces guests to their host, and relays
between those who can't reach each other. It stores nothing and logs nothing.`,
		Example: "  vole serve\n  vole serve --listen 127.0.0.1:7373 --stun :7373 --proxy 127.0.0.1",
		Args:    arguments(0, 0),
	}
	var options serve.Options
	flags, limits := command.Flags(), &options.Limits
	flags.StringVar(&options.Listen, "listen", ":7373", "listen for HTTP at `ADDRESS`")
	flags.StringVar(&options.STUN, "stun", "", "answer STUN at this UDP `ADDRESS`, and not that of --listen")
	proxies := flags.StringSlice("proxy", nil, "believe the X-Forwarded-For of a reverse proxy at this `IP` address or network")
	flags.IntVar(&limits.Games, "games", serve.DefaultLimits.Games, "hold at most `N` games")
	flags.IntVar(&limits.GamesPerAddress, "games-per-address", serve.DefaultLimits.GamesPerAddress, "let one address host `N` games")
	flags.IntVar(&limits.ConnectionsPerAddress, "connections-per-address", serve.DefaultLimits.ConnectionsPerAddress, "let one address have `N` connections")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if min(limits.Games, limits.GamesPerAddress, limits.ConnectionsPerAddress) < 1 {
			return errors.New("a limit on games or connections must be 1 or more")
		}
		for _, text := range *proxies {
			proxy, err := parseNetwork(text)
			if err != nil {
				return fmt.Errorf("--proxy %s: give an IP address such as 127.0.0.1, or a network such as 10.0.0.0/8", text)
			}
			options.Proxies = append(options.Proxies, proxy)
		}
		return runServer(command, options)
	}
	return command
}

func parseNetwork(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.Prefix(address.BitLen())
	}
	return netip.ParsePrefix(text)
}

func runServer(command *cobra.Command, options serve.Options) error {
	// The page is made first, so that whoever runs the server hears if that fails.
	page, pageErr := export.GuestPage(command.Context())
	options.Page = func(context.Context) ([]byte, error) { return page, pageErr }
	if command.Context().Err() != nil {
		return nil
	}
	server, err := serve.Start(options)
	if err != nil {
		return err
	}
	defer server.Close()
	if pageErr != nil {
		command.PrintErrln("Browsers can't join:", pageErr)
	}
	if !server.STUNAddress().IsValid() {
		command.PrintErrln("The UDP port is taken, so more games will be relayed. Choose another with --stun.")
	}
	fmt.Fprintf(command.OutOrStdout(), "Serving at %s\n", connect.URL(server))
	<-command.Context().Done()
	return nil
}
