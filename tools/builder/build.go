package builder

import (
	"context"

	"vole/cart/host/cartfile"
	"vole/cart/host/wasm"
	"vole/tools/asset/pack"
)

const cartMain = `package main

import (
	game CART

	"vole/cart/host/guest"
)

func init() { guest.Register(game.New) }

func main() {}
`

const cartTag = "-tags=volecart"

// cartTarget returns the way to link the code of a .cart.
func cartTarget() Target {
	return Target{
		Name:       "cart",
		Main:       cartMain,
		Env:        []string{"GOOS=wasip1", "GOARCH=wasm"},
		Flags:      []string{"-buildmode=c-shared", "-trimpath", cartTag, "-ldflags=-buildid= -checklinkname=0"},
		WithoutROM: true,
	}
}

// Build compiles the folder into a cart.
func (f *Folder) Build(ctx context.Context) (*cartfile.Cart, error) {
	header, err := f.Header()
	if err == nil && len(header.Label) == 0 {
		header.Label, err = titleCard(header.Manifest)
	}
	if err != nil {
		return nil, err
	}
	data := f.Assets.ROM
	if data == nil {
		data, err = pack.ReadROM(f.Files)
		if err != nil {
			return nil, err
		}
	}
	code, err := f.code(ctx)
	if err != nil {
		return nil, err
	}
	return &cartfile.Cart{Header: header, Code: code, ROM: data}, nil
}

// code returns the cart's wasm module, which is the last build's if no source has changed.
func (f *Folder) code(ctx context.Context) ([]byte, error) {
	key, reusable := f.sourceKey()
	if code := f.keptCode(key); reusable && code != nil {
		return code, nil
	}
	code, err := f.Compile(ctx, cartTarget())
	if err != nil {
		return nil, err
	}
	code = wasm.Straighten(code)
	// A file that was saved during the compile may or may not be in it.
	if after, _ := f.sourceKey(); reusable && after == key {
		f.keepCode(key, code)
	}
	return code, nil
}
