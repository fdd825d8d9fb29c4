package state

import (
	"errors"
	"reflect"
	"unsafe"

	"vole/cart"
	"vole/machine"
)

// maxVariables is far more than a program has.
const maxVariables = 1 << 16

// State is a running game as data. One goroutine uses it, between two ticks.
type State struct {
	game      *cart.Game
	variables []*variable // the hardware, the game, and the package-level ones
	hardware  []*variable
	handles   handles
	shapes    shapes
}

// handles are the types of number that stand for assets, which keep their names from build to build.
type handles interface {
	Has(reflect.Type) bool
	Name(t reflect.Type, number uint64) (name string, found bool)
	Find(t reflect.Type, name string) (number uint64, found bool)
}

type variable struct {
	place
	name     string
	changed  bool
	hardware bool   // it is the console's, and only referred to
	sealed   bool   // nothing of a game's refers to a part of it
	initial  uint64 // the fingerprint of a package-level variable
}

// Of returns the state of the game that a variable holds, or will hold.
func Of(game *cart.Game, m *machine.Machine) *State {
	s := &State{game: game, handles: m.Handles()}
	for _, v := range []*variable{s.add("hardware", m.Hardware()), s.add("machine", m), s.add("screen", m.Screen())} {
		v.hardware, v.sealed = true, len(s.hardware) > 0
		s.hardware = append(s.hardware, v)
	}
	s.add("game", game).changed = true
	return s
}

func (s *State) add(name string, pointer any) *variable {
	target := reflect.ValueOf(pointer)
	v := &variable{place: place{target.UnsafePointer(), s.shapes.of(target.Type().Elem()), 1}, name: name}
	s.variables = append(s.variables, v)
	return v
}

// Include adds a package-level variable, whose name has a dot in it. It is
// written only once it has changed, so that a new build's tables take effect.
func (s *State) Include(name string, pointer any) {
	if reflect.TypeOf(pointer).Elem().Size() > 0 {
		v := s.add(name, pointer)
		v.initial = s.fingerprint(v)
	}
}

func (s *State) included() []*variable { return s.variables[len(s.hardware)+1:] }

// fingerprint returns a hash of a variable and all that it leads to.
func (s *State) fingerprint(v *variable) uint64 {
	data := unsafe.Slice((*byte)(v.at), v.shape.size)
	if v.shape.refers || v.shape.kind == reflect.String {
		alone := *v
		alone.changed = true
		data, _ = s.encode(append([]*variable{&alone}, s.hardware...), Looking) // what can't be read has no bytes
	}
	const offsetBasis, prime = 14695981039346656037, 1099511628211 // FNV-1a
	hash := uint64(offsetBasis)
	for _, b := range data {
		hash = (hash ^ uint64(b)) * prime
	}
	return hash
}

// Purpose is what a state is written for.
type Purpose int

// The purposes.
const (
	// Restoring is for the same build.
	Restoring Purpose = iota
	// Carrying is for another build, whose assets can have other numbers.
	Carrying
	// Looking passes over functions and channels, where the others refuse them.
	// It leaves out the package-level variables, and copies what the game shares with them.
	Looking
)

// Encode returns the state as bytes. Its error names a field that can't be written.
func (s *State) Encode(purpose Purpose) ([]byte, error) {
	if purpose == Looking {
		return s.encode(s.variables[:len(s.variables)-len(s.included())], purpose)
	}
	for _, v := range s.included() {
		v.changed = s.fingerprint(v) != v.initial
	}
	return s.encode(s.variables, purpose)
}

// Merge reads a state into the game as it is, whose types can differ from those
// that were written. After an error the game is unfit to run.
func (s *State) Merge(data []byte) error {
	if *s.game != nil {
		s.shapes.of(reflect.TypeOf(*s.game))
	}
	return s.decode(data, nil)
}

// Read returns the game in a state that has no package-level variables, and
// leaves the running one as it is. The data can be untrusted, if admits says
// which types its interfaces may hold.
func (s *State) Read(data []byte, admits func(reflect.Type) bool) (cart.Game, error) {
	running := *s.game
	defer func() { *s.game = running }()
	s.shapes.of(reflect.TypeOf(running))
	*s.game = nil
	if err := s.decode(data, admits); err != nil {
		return nil, err
	}
	if reflect.TypeOf(*s.game) != reflect.TypeOf(running) {
		return nil, errors.New("the state is of another game")
	}
	return *s.game, nil
}

// shortName returns a type's name as its own package would write it.
func shortName(t reflect.Type) string {
	switch {
	case t.Name() != "":
		name := t.Name()
		for i := range len(name) {
			if name[i] == '[' { // its type arguments have whole import paths
				return name[:i]
			}
		}
		return name
	case t.Kind() == reflect.Pointer:
		return "*" + shortName(t.Elem())
	case t.Kind() == reflect.Slice:
		return "[]" + shortName(t.Elem())
	case t.Kind() == reflect.Struct:
		return "struct"
	}
	return t.String()
}
