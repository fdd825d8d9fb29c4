package linked

import (
	"errors"
	"reflect"
	"strings"

	"vole/cart/host/console"
	"vole/cart/host/state"
	"vole/machine"
)

// encoded is a game as package state writes it.
type encoded []byte

func (e encoded) Size() int { return len(e) }

func (e encoded) MarshalBinary() ([]byte, error) { return e, nil }

func (c *Console) data() *state.State {
	if c.state == nil {
		c.state = state.Of(&c.game, c.machine)
	}
	return c.state
}

// Snapshot implements [console.Console].
func (c *Console) Snapshot(base *console.Snapshot) *console.Snapshot {
	if c.fault != nil {
		return nil
	}
	game, err := c.data().Encode(state.Restoring)
	if err != nil {
		return nil
	}
	snapshot := console.Capture(c.Hardware().Bytes(), base)
	snapshot.State = encoded(game)
	return snapshot
}

// Restore implements [console.Console].
func (c *Console) Restore(snapshot *console.Snapshot) error {
	saved, ok := snapshot.State.(encoded)
	if !ok {
		return errors.New("the snapshot is of another cart")
	}
	game, err := c.data().Read(saved, nil)
	if err != nil {
		return err
	}
	snapshot.CopyTo(c.Hardware().Bytes())
	c.game, c.fault = game, nil
	return nil
}

// ReadSnapshot implements [console.Console]. A forged snapshot can give the game
// any values of its own types, and so make it panic or hang, but no other types.
func (c *Console) ReadSnapshot(data []byte) (*console.Snapshot, error) {
	snapshot, game, err := console.ParseSnapshot(data, machine.MemorySize)
	if err != nil {
		return nil, err
	}
	if snapshot.Len() != machine.MemorySize {
		return nil, console.ErrDamagedSnapshot
	}
	if _, err := c.data().Read(game, c.admits); err != nil {
		return nil, err
	}
	snapshot.State = encoded(append([]byte(nil), game...))
	return snapshot, nil
}

// admits reports whether a type is Go's own, the kit's or the cart's.
func (c *Console) admits(t reflect.Type) bool {
	if t.Name() == "" && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice) {
		return c.admits(t.Elem())
	}
	from := t.PkgPath() + "/"
	return t.Kind() <= reflect.Complex128 || t.Kind() == reflect.String ||
		strings.HasPrefix(from, c.importPath()+"/") || strings.HasPrefix(from, "vole/cart/kit/")
}

// Fields implements [console.Inspected].
func (c *Console) Fields(open []string) ([]state.Row, error) { return c.data().Rows(open), nil }

// Export implements [console.Inspected].
func (c *Console) Export(purpose state.Purpose) ([]byte, error) { return c.data().Encode(purpose) }

// Import implements [console.Inspected].
func (c *Console) Import(data []byte) error { return c.data().Merge(data) }
