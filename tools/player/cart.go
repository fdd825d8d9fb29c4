package player

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/cart/host/sandbox"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/internal/plain"
)

// Cart is a cart that is ready to boot. Its header is untrusted.
type Cart struct {
	cartfile.Header
	Name   string         // as the user would give it to a command
	Place  string         // where it is, as a whole path or address; "" for one that is built in
	Digest string         // of its code and assets
	Boot   console.Boot   // with [console.TickLimit]
	File   *cartfile.Cart // nil for a cart that is linked in
	Notes  []string       // on what its build skipped or changed
	// Portable, for a cart that is linked in, returns the same cart with a File, which guests need. It can be slow.
	Portable func(context.Context) (*Cart, error)
	// Watch, for a cart that was built from a folder, follows that folder from this build on, until ctx ends.
	Watch func(ctx context.Context) (*Source, error)

	program *sandbox.Program
}

// Load makes the contents of a .cart ready to boot, with machine code cached as
// [sandbox.Compile] does. Errors begin with name.
func Load(name, place string, file *cartfile.Cart, cacheDir string) (*Cart, error) {
	program, err := sandbox.Compile(file, cacheDir)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return newCart(name, place, file, program), nil
}

// Reload is Load for a later build of a cart that Load returned, which is quick if only its assets have changed.
func (c *Cart) Reload(file *cartfile.Cart) (*Cart, error) {
	program, err := c.program.Recompile(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Name, err)
	}
	return newCart(c.Name, c.Place, file, program), nil
}

func newCart(name, place string, file *cartfile.Cart, program *sandbox.Program) *Cart {
	c := &Cart{Header: file.Header, Name: name, Place: place, Digest: program.Digest(), File: file, program: program}
	c.Boot = c.Supervised(console.Limit(context.Background(), console.TickLimit))
	return c
}

// Supervised returns Boot with another supervisor. A cart that is linked in can't have one.
func (c *Cart) Supervised(supervisor console.Supervisor) console.Boot {
	if c.program == nil {
		return c.Boot
	}
	return func(setup machine.Setup, output io.Writer) (console.Console, error) {
		running, err := c.program.BootWith(supervisor, setup, output)
		if fault := new(console.Fault); err != nil && !errors.As(err, &fault) {
			err = fmt.Errorf("%s: %w", c.Name, err)
		}
		return running, err
	}
}

// Mismatch returns a sentence for the user if a replay was made by another cart
// or another build of this one, and otherwise "".
func (c *Cart) Mismatch(log *replay.Log) string {
	switch {
	case log.Title != "" && log.Title != c.Title:
		return fmt.Sprintf("the replay was made with a different cart, %q, and may not play the same", plain.Line(log.Title))
	case log.Digest != "" && log.Digest != c.Digest:
		return "the replay was made with a different build of this cart, and may not play the same"
	}
	return ""
}

// Builtin is a cart that is linked into the program.
type Builtin struct {
	Name, Blurb string
	Open        func() (*Cart, error)
}

// Source is a folder that is built again whenever it is saved.
type Source struct {
	Dir      string
	Reloads  <-chan Reload
	Building atomic.Bool // set while a build runs
}

// Reload is the outcome of one build of a Source: a cart or an error.
type Reload struct {
	Cart *Cart
	Err  error
}
