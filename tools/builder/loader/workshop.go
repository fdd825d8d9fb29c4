package loader

import (
	"context"
	"fmt"
	"os"
	"os/exec"

	"vole/cart/host/cartfile"
	"vole/carts"
	"vole/tools/builder"
	"vole/tools/player"
)

// Workshop is the shelf's [player.Workshop], for the vole command.
type Workshop struct{}

// Header implements [player.Workshop].
func (Workshop) Header(dir string) (cartfile.Header, error) { return builder.Glance(dir) }

// Build implements [player.Workshop].
func (Workshop) Build(ctx context.Context, dir string) (*player.Cart, error) {
	folder, err := builder.Prepare(dir)
	if err != nil {
		return nil, err
	}
	cart, err := build(ctx, folder, nil)
	if err != nil {
		return nil, err
	}
	cart.Watch = func(ctx context.Context) (*player.Source, error) { return watch(ctx, dir, noEdits, cart.Cart) }
	return cart.Cart, nil
}

// Start implements [player.Workshop].
func (Workshop) Start(dir string, from *player.Cart) (downloads []string, err error) {
	var origin builder.Origin
	if from != nil && from.File != nil {
		origin.File, origin.Name = from.File, from.Name
	} else if from != nil {
		builtin, _ := carts.Find(from.Name) // a cart with no file is built in
		origin.Builtin = &builtin
	}
	return builder.Start(dir, origin)
}

// Edit implements [player.Workshop]. The studio is a process of its own, so that
// closing the shelf doesn't end it.
func (Workshop) Edit(dir string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	studio := exec.Command(self, "edit", "--", dir)
	studio.Stdout, studio.Stderr = os.Stdout, os.Stderr
	if err := studio.Run(); err != nil {
		return fmt.Errorf("the studio stopped (%w); vole edit in a terminal shows why", err)
	}
	return nil
}
