package state

import (
	"bytes"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"vole/cart"
	"vole/gfx"
	"vole/machine"
)

// idle makes a struct a game.
type idle struct{}

func (idle) Update(*machine.Machine) {}
func (idle) Draw(*gfx.Canvas)        {}

type actor struct {
	x, y  int16
	name  string
	chase *actor
}

type circle struct {
	radius float32
	owner  *actor
}

type world struct {
	idle
	leader  *actor // into actors, which comes later
	actors  []actor
	rest    []actor
	grid    [2][3]uint8
	row     []uint8
	cell    *uint8
	byName  map[string]*actor
	same    map[string]*actor
	byActor map[*actor][]bool
	shapes  []any
	number  complex128
	big     uint64
	none    []int
	empty   []struct{}
	random  *machine.Random
	machine *machine.Machine
	onHit   func()
}

func newWorld(m *machine.Machine) *world {
	w := &world{actors: append(make([]actor, 0, 5), actor{1, -2, "a", nil}, actor{x: 3}, actor{x: 4})}
	w.leader, w.rest = &w.actors[1], w.actors[1:]
	w.leader.chase = w.leader
	w.grid[1][2] = 200
	w.row, w.cell = w.grid[1][1:], &w.grid[1][2]
	w.byName = map[string]*actor{"first": &w.actors[0], "own": {name: "own"}}
	w.same, w.byActor = w.byName, map[*actor][]bool{w.leader: {true}}
	w.shapes = []any{circle{1.5, w.leader}, &circle{radius: 2}, 7, nil, map[int]any{1: circle{owner: w.leader}}}
	w.number, w.big, w.none, w.empty = 1+2i, math.MaxUint64, []int{}, make([]struct{}, 3)
	w.random, w.machine = m.Random(), m
	return w
}

func stateOf(game cart.Game, m *machine.Machine) *State { return Of(&game, m) }

func encode(t testing.TB, s *State, purpose Purpose) []byte {
	t.Helper()
	data, err := s.Encode(purpose)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWhatWasSharedStaysShared(t *testing.T) {
	from, to := machine.New(0), machine.New(0)
	original := newWorld(from)
	data := encode(t, stateOf(original, from), Restoring)
	game, err := stateOf(new(world), to).Read(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	w := game.(*world)
	for name, shared := range map[string]bool{
		"an element":             w.leader == &w.actors[1] && w.leader.chase == w.leader && w.byName["first"] == &w.actors[0],
		"part of a slice":        &w.rest[0] == w.leader && cap(w.rest) == 4,
		"part of an array":       &w.row[1] == w.cell && w.cell == &w.grid[1][2],
		"a map":                  reflect.ValueOf(w.same).Pointer() == reflect.ValueOf(w.byName).Pointer(),
		"a key":                  w.byActor[w.leader][0],
		"what is in interfaces":  w.shapes[0].(circle).owner == w.leader && w.shapes[4].(map[int]any)[1].(circle).owner == w.leader,
		"the reader's own parts": w.machine == to && w.random == to.Random(),
	} {
		if !shared {
			t.Errorf("%s is no longer shared", name)
		}
	}
	if !bytes.Equal(encode(t, stateOf(w, to), Restoring), data) {
		t.Error("an equal game gives other bytes")
	}
	w.byActor, original.byActor, w.machine = nil, nil, from
	if !reflect.DeepEqual(w.actors, original.actors) || !reflect.DeepEqual(w.shapes, original.shapes) || w.number != 1+2i ||
		w.big != math.MaxUint64 || w.none == nil || len(w.empty) != 3 || *w.cell != 200 {
		t.Errorf("got %+v", w)
	}
}

func merge(t *testing.T, old, edited any) error {
	t.Helper()
	m := machine.New(0)
	from, to := stateOf(idle{}, m), stateOf(idle{}, m)
	from.add("p.v", old).initial = 1 // so that it has changed
	to.Include("p.v", edited)
	return to.Merge(encode(t, from, Carrying))
}

func TestAStateOutlivesChangesToItsTypes(t *testing.T) {
	type enemy struct{ x, gone int }
	type foe struct {
		added bool
		x     float64
	}
	old := struct {
		enemies     []enemy
		target      *enemy
		hero        *enemy
		small, text int
		stars       [3]uint8
		gone        map[int][]string
	}{enemies: []enemy{{1, 1}, {2, 2}}, hero: &enemy{x: 9}, small: 300, text: 1, stars: [3]uint8{1, 2, 3}, gone: map[int][]string{1: {"a"}}}
	old.target = &old.enemies[1]
	hero := &foe{added: true, x: 1}
	edited := struct {
		stars        []int
		target       *foe
		enemies      []foe
		hero, camera *foe
		small        int8
		text         string
	}{hero: hero, camera: hero, small: 5, text: "kept"}
	if err := merge(t, &old, &edited); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(edited.stars, edited.enemies, *edited.camera, edited.small, edited.text); got != "[1 2 3] [{false 1} {false 2}] {true 9} 5kept" {
		t.Errorf("got %s", got)
	}
	if edited.target != &edited.enemies[1] || edited.hero != edited.camera {
		t.Error("what was shared is no longer")
	}

	var orphan struct{ target *foe }
	if err := merge(t, &old, &orphan); err == nil || !strings.Contains(err.Error(), "*foe") {
		t.Errorf("a pointer into a slice that is gone gave %v", err)
	}
}

func TestTablesAreTheNewBuildsAndOtherVariablesAreCarried(t *testing.T) {
	type kind struct {
		speed int
		act   func()
	}
	type build struct {
		*State
		kinds map[string]*kind
		route []int
		score int
		now   struct {
			kind  *kind
			route []int
		}
	}
	start := func(speed int, route ...int) *build {
		b := &build{State: stateOf(idle{}, machine.New(0)), route: route, kinds: map[string]*kind{"bat": {speed: speed, act: func() {}}, "rat": {-speed, nil}}}
		b.Include("p.kinds", &b.kinds)
		b.Include("p.route", &b.route)
		b.Include("p.score", &b.score)
		b.Include("p.now", &b.now)
		return b
	}
	old, edited := start(1, 1, 2), start(5, 1, 2, 3)
	old.score, old.now.kind, old.now.route = 12, old.kinds["rat"], old.route
	if err := edited.Merge(encode(t, old.State, Carrying)); err != nil {
		t.Fatal(err)
	}
	if edited.score != 12 || edited.now.kind != edited.kinds["rat"] || edited.now.kind.speed != -5 || len(edited.now.route) != 3 {
		t.Errorf("got %+v", edited)
	}
}

func TestAFunctionIsNamedInTheError(t *testing.T) {
	s := stateOf(&world{onHit: func() {}}, machine.New(0))
	if _, err := s.Encode(Carrying); err == nil || err.Error() != "world.onHit holds a function" {
		t.Errorf("got %v", err)
	}
	encode(t, s, Looking)
}

func TestALongListNeedsNoDeepStack(t *testing.T) {
	m, w := machine.New(0), new(world)
	for range 10000 {
		w.leader = &actor{chase: w.leader}
	}
	if _, err := stateOf(w, m).Read(encode(t, stateOf(w, m), Restoring), nil); err != nil {
		t.Error(err)
	}
}

func TestRows(t *testing.T) {
	m := machine.New(0)
	w := newWorld(m)
	w.none = make([]int, 250)
	w.none[249], w.onHit = 8, func() {}
	answer, err := OpenAnswer(stateOf(w, m).Answer(AskRows([]string{"/leader", "/byName", "/none", "/none/200 to 249/100"})))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := ReadRows(answer)
	var text string
	for _, row := range rows {
		text += strings.Repeat("  ", row.Depth) + [...]string{"", "+", "-"}[row.Branch] + row.Name + " " + row.Value + "\n"
	}
	for _, want := range []string{
		"\n-leader {x:3 y:0 name:\"\" chase:{x:3 y:0 name:\"\" chase:{…}}}\n  x 3\n",
		"\n  +\"own\" {x:0 y:0 name:\"own\" chase:nil}\n", "\n+shapes (5) [circle {radius:1.5 ",
		"\n  +100 to 199 \n  -200 to 249 \n    200 0\n", "\n    249 8\n", "\nmachine the machine\nonHit a function\n",
	} {
		if err != nil || !strings.Contains(text, want) {
			t.Fatalf("no %q in\n%s(%v)", want, text, err)
		}
	}
}

// FuzzRead checks that whatever is read is a sound value: one that can be written and listed.
func FuzzRead(f *testing.F) {
	m := machine.New(0)
	w := newWorld(m)
	w.machine, w.random = nil, nil // their types would be most of the bytes
	f.Add(encode(f, stateOf(w, m), Restoring))
	f.Add(encode(f, stateOf(newWorld(m), m), Restoring))
	s := stateOf(w, m)
	admits := func(t reflect.Type) bool {
		return strings.Contains(t.String(), "circle") || t.Kind() == reflect.Int || t == reflect.TypeOf(w) || t == reflect.TypeFor[map[int]any]()
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = ReadRows(data)
		game, err := s.Read(data, admits)
		if err != nil {
			return
		}
		read := stateOf(game, m)
		read.Rows([]string{"/actors", "/shapes"})
		_, _ = read.Encode(Restoring)
	})
}
