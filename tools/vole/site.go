package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"vole/cart/host/cartfile"
	"vole/tools/builder/loader"
	"vole/tools/export"
	"vole/tools/export/site"
)

func siteCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "site CART... -o DIR",
		Short: "Make a web site of carts, for any static host",
		Long: `Make a web site of carts: their labels with moving previews and search, a page
to play each, and downloads. A CART can also be a folder of .cart files.

Run it again with the whole list to update the site. Only new and changed carts
are worked on, and it replaces or removes no file but those that it wrote.`,
		Example:           "  vole site flappy tanks mygame -o public\n  vole site entries -o public --title \"Pond Jam\"",
		Args:              arguments(1, math.MaxInt),
		ValidArgsFunction: completeCart,
	}
	var output string
	var s site.Site
	outputFlag(command, &output, "write the site in the folder `DIR`")
	command.Flags().StringVar(&s.Title, "title", "Vole carts", "head the site with `TEXT`")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if s.TickLimit, err = tickLimit(command); err != nil {
			return err
		}
		for _, argument := range args {
			for _, name := range cartsIn(argument) {
				s.Carts = append(s.Carts, site.Input{Name: name, Read: func(ctx context.Context) ([]byte, error) { return readForSite(ctx, name) }})
			}
		}
		if s.Player, err = export.WebPlayer(command.Context()); err != nil {
			return err
		}
		return writeSite(command.Context(), s, output)
	}
	return command
}

func writeSite(ctx context.Context, s site.Site, output string) error {
	bar := progressbar.NewOptions(len(s.Carts),
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetDescription("Carts"), progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
	s.Progress = func() { _ = bar.Add(1) } // the work goes on without its terminal
	report, err := s.Write(ctx, output)
	_ = bar.Finish()
	for _, problem := range append(report.Warnings, report.Failed...) {
		fmt.Fprintln(notes(), problem)
	}
	if err != nil {
		return err
	}
	noun := "carts"
	if report.Listed == 1 {
		noun = "cart"
	}
	fmt.Fprintf(results(), "Wrote %s, a site of %d %s.\n", output, report.Listed, noun)
	if len(report.Failed) > 0 {
		return fmt.Errorf("%d of the carts can't be read, as it says above", len(report.Failed))
	}
	return nil
}

// cartsIn returns the cart files in a folder that is no cart itself, or else just the argument.
func cartsIn(argument string) (names []string) {
	entries, _ := os.ReadDir(argument) // whatever else it is, the loader finds out
	for _, entry := range entries {
		if name := entry.Name(); cartfile.HasExtension(name) && !strings.HasPrefix(name, ".") {
			names = append(names, filepath.Join(argument, name))
		}
	}
	if len(names) == 0 || loader.HoldsGo(argument) {
		return []string{argument}
	}
	return names
}

// readForSite returns a CART as a .cart file. One that is such a file already keeps its very bytes.
func readForSite(ctx context.Context, argument string) ([]byte, error) {
	source, err := loader.Find(argument)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(source.File); err == nil && info.Mode().IsRegular() && info.Size() <= cartfile.MaxSize {
		if data, err := os.ReadFile(source.File); err == nil && bytes.HasPrefix(data, []byte("PK")) {
			return data, nil
		}
	}
	cart, err := loader.CartFile(ctx, source)
	if err != nil {
		return nil, err
	}
	if source.Builtin != nil {
		cart.Description = cmp.Or(cart.Description, source.Builtin.Blurb)
	}
	return cart.Encode()
}
