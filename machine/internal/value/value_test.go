package value

import (
	"math"
	"reflect"
	"strings"
	"testing"
)

type point struct{ x, y int8 }

type everything struct {
	Name   string
	done   bool
	big    uint64
	ratio  float32
	huge   float64
	bytes  []byte
	grid   [2][3]byte
	path   []point
	empty  []int
	rooms  map[point]string
	next   *everything
	_      int
	hidden func()
}

func sample() everything {
	return everything{
		Name: "a \"b\" }\n\xff", done: true, big: math.MaxUint64, ratio: 0.1, huge: math.Inf(-1),
		bytes: []byte(" ]:#\x00"), grid: [2][3]byte{{1, 2, 3}, {4}}, path: []point{{1, -2}}, empty: []int{},
		rooms: map[point]string{{1, 1}: "hall", {0, 2}: "cave"}, next: &everything{Name: "inner"},
	}
}

func encode(t testing.TB, v any) string {
	t.Helper()
	data, err := Append(nil, v, 1<<20, nil)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRoundTrip(t *testing.T) {
	var got everything
	if text := encode(t, sample()); !Decode(text, &got, nil) || !reflect.DeepEqual(got, sample()) {
		t.Errorf("%s came back as %+v", text, got)
	}
}

func TestASaveOutlivesChangesToItsType(t *testing.T) {
	got := struct {
		best  float64
		added int
		name  int
		small int8
		stars [2]int
	}{added: 5, name: 6, small: 7}
	Decode(`{gone:[1 {a:2}] best:12 name:"Ada" small:300 stars:#3:abc}`, &got, nil)
	if got.best != 12 || got.added != 5 || got.name != 6 || got.small != 7 || got.stars != [2]int{'a', 'b'} {
		t.Errorf("got %+v", got)
	}
}

func TestMalformedTextChangesNothing(t *testing.T) {
	for _, text := range []string{"", "{x:1", "{x:1}}", "{x 1}", `{x:1 y:"}`, "{x:1 y:#9:a}", "{x:1 y:#-1:}", "[1]", strings.Repeat("[", 1e5)} {
		if p := (point{5, 5}); Decode(text, &p, nil) || p != (point{5, 5}) {
			t.Errorf("%.20q was read", text)
		}
	}
}

func TestRefusals(t *testing.T) {
	cycle := &everything{}
	cycle.next = cycle
	for want, v := range map[string]any{"itself": cycle, "func()": everything{hidden: func() {}}, "more than": make([]int, 1e6), "interface": []any{1}} {
		if _, err := Append(nil, v, 1<<16, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encode(f, sample()))
	f.Fuzz(func(t *testing.T, text string) {
		var first, second everything
		if !Decode(text, &first, nil) {
			return
		}
		if again, err := Append(nil, first, 1<<20, nil); err == nil && (!Decode(string(again), &second, nil) || encode(t, second) != string(again)) {
			t.Errorf("%q doesn't survive", again)
		}
	})
}
