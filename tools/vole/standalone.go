package main

import (
	"context"
	"fmt"
	"os"

	"vole/carts"
	"vole/tools/builder/loader"
	"vole/tools/export"
	"vole/tools/player"
	"vole/tools/player/desktop"
	"vole/tools/player/desktop/folders"
	"vole/tools/serve/connect"
)

// start plays the game that vole export has attached to this program or, if
// there is none, obeys the command line.
func start(ctx context.Context) error {
	self, err := os.Executable()
	if err != nil {
		return rootCommand().ExecuteContext(ctx)
	}
	game, err := export.Attached(self)
	if err == nil && game == nil {
		return rootCommand().ExecuteContext(ctx)
	}
	if err == nil {
		err = playAttached(ctx, self, game)
	}
	if err != nil {
		alert(err)
	}
	return err
}

func playAttached(ctx context.Context, self string, game *export.Game) (err error) {
	var cart *player.Cart
	if game.Cart != nil {
		cart, err = folders.Compile(self, game.Cart)
	} else if builtin, found := carts.Find(game.Builtin); found {
		cart, err = loader.Builtin(builtin)
	} else {
		err = fmt.Errorf("%s: it was made from a Vole that has no cart %q; export it again with a newer --player", self, game.Builtin)
	}
	if err != nil {
		return err
	}
	return desktop.Run(ctx, desktop.Options{Cart: cart, Shipped: true, Together: together(connect.Network{})})
}
