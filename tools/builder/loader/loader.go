// Package loader turns the CART of a command line into a cart that can boot.
// CART is a built-in name, a .cart file, its http or https address, or a source folder.
package loader

import (
	"context"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"vole/cart/host/cartfile"
	"vole/cart/host/linked"
	"vole/cart/host/sandbox"
	"vole/carts"
	"vole/tools/builder"
	"vole/tools/internal/project"
	"vole/tools/player"
	"vole/tools/player/desktop/download"
	"vole/tools/player/desktop/folders"
)

// Cart is a cart that is ready to boot, with what it was built from.
type Cart struct {
	*player.Cart
	Folder *builder.Folder // nil unless it was built from source
}

// Source is where a cart comes from. One of its fields is set.
type Source struct {
	Builtin *carts.Cart
	File    string
	Dir     string
	Address *url.URL
}

// Find tells what an argument names. A cart's file or folder wins over a built-in
// cart of that name, so that `vole new flappy --from flappy` can be played.
func Find(argument string) (Source, error) {
	if download.IsAddress(argument) {
		address, err := download.Parse(argument)
		return Source{Address: address}, err
	}
	builtin, isBuiltin := carts.Find(strings.ToLower(argument))
	info, err := os.Stat(argument)
	switch {
	case isBuiltin && (err != nil || !HoldsGo(argument)):
		return Source{Builtin: &builtin}, nil
	case errors.Is(err, fs.ErrNotExist):
		return Source{}, &cartfile.Error{Name: argument, Err: errors.New("there is no such file, folder or built-in cart; vole list shows those")}
	case err != nil:
		return Source{}, err
	case info.IsDir():
		return Source{Dir: argument}, nil
	case filepath.Ext(argument) == ".go" || filepath.Base(argument) == project.ConfigFile:
		return Source{}, &cartfile.Error{Name: argument, Err: fmt.Errorf("a cart is the whole folder; give %q", filepath.Dir(argument))}
	}
	return Source{File: argument}, nil
}

// HoldsGo reports whether dir is a folder with a Go file in it.
func HoldsGo(dir string) bool {
	files, _ := fs.Glob(os.DirFS(dir), "*.go") // the pattern is well formed
	return len(files) > 0
}

// Open finds a cart, fetches or builds it if need be, and compiles it.
func Open(ctx context.Context, argument string) (*Cart, error) {
	source, err := Find(argument)
	switch {
	case err != nil:
		return nil, err
	case source.Builtin != nil:
		c, err := Builtin(*source.Builtin)
		return &Cart{Cart: c}, err
	case source.Dir != "":
		folder, err := builder.Prepare(source.Dir)
		if err != nil {
			return nil, err
		}
		return build(ctx, folder, nil)
	}
	file, err := CartFile(ctx, source)
	if err != nil {
		return nil, err
	}
	if source.Address != nil {
		name := download.Name(source.Address)
		c, err := player.Load(name, name, file, sandbox.CacheDir())
		return &Cart{Cart: c}, err
	}
	c, err := folders.Compile(argument, file)
	return &Cart{Cart: c}, err
}

// PrebuiltCarts is the folder, in the checkout, that a release's build fills with NAME.cart for each built-in cart.
const PrebuiltCarts = "tools/builder/loader/prebuilt"

//go:embed prebuilt
var prebuilt embed.FS

// CartFile returns a cart as the contents of a .cart. That needs Go, unless it is
// one already, or is built into a released Vole.
func CartFile(ctx context.Context, source Source) (file *cartfile.Cart, err error) {
	var folder *builder.Folder
	switch {
	case source.File != "":
		return cartfile.Read(source.File)
	case source.Address != nil:
		return fetch(ctx, source.Address)
	case source.Dir != "":
		folder, err = builder.Prepare(source.Dir)
	default:
		if data, err := prebuilt.ReadFile(path.Join("prebuilt", source.Builtin.Name+".cart")); err == nil {
			return cartfile.Decode(source.Builtin.Name, data)
		}
		folder, err = builder.Unpack(*source.Builtin)
		if err == nil {
			defer os.RemoveAll(folder.Dir)
		}
	}
	if err != nil {
		return nil, err
	}
	return folder.Build(ctx)
}

// Builtin returns a built-in cart.
func Builtin(builtin carts.Cart) (*player.Cart, error) {
	source := builtin.Source()
	text, _ := fs.ReadFile(source, project.ConfigFile) // the file is optional
	config, err := project.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", builtin.Name, err)
	}
	header, err := builder.Describe(source, builtin.Name, config, builtin.ImportPath())
	c := &player.Cart{Header: header, Name: builtin.Name, Digest: digestSource(source), Boot: linked.Boot(builtin.New)}
	c.Portable = func(ctx context.Context) (*player.Cart, error) {
		file, err := CartFile(ctx, Source{Builtin: &builtin})
		if err != nil {
			return nil, err
		}
		portable, err := player.Load(c.Name, "", file, sandbox.CacheDir())
		if err == nil {
			portable.Digest = c.Digest // it is the same game to its saves and replays
		}
		return portable, err
	}
	return c, err
}

// digestSource hashes what a built-in cart is compiled from. Embedded files can't fail to read.
func digestSource(source fs.FS) string {
	hash := sha256.New()
	_ = fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, _ error) error {
		if extension := path.Ext(name); extension == ".bin" || extension == ".go" && !strings.HasSuffix(name, "_test.go") {
			data, _ := fs.ReadFile(source, name)
			hash.Write(data)
		}
		return nil
	})
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// Builtins returns the built-in carts, for the shelf.
func Builtins() (list []player.Builtin) {
	for _, c := range carts.All() {
		list = append(list, player.Builtin{Name: c.Name, Blurb: c.Blurb, Open: func() (*player.Cart, error) { return Builtin(c) }})
	}
	return list
}

// build builds a folder. With an earlier build of it, the machine code is shared
// if it can be, and not cached: a day's builds would push every other cart out.
func build(ctx context.Context, folder *builder.Folder, earlier *player.Cart) (*Cart, error) {
	file, err := folder.Build(ctx)
	if err != nil {
		return nil, err
	}
	var c *player.Cart
	if earlier == nil {
		c, err = folders.Compile(folder.Dir, file)
	} else {
		c, err = earlier.Reload(file)
	}
	if err != nil {
		return nil, err
	}
	c.Notes = folder.Assets.NoteLines()
	c.NoRewind, c.NoStates = false, false // whoever has the source is the game's maker
	return &Cart{c, folder}, nil
}
