package gfx

import (
	"slices"
	"testing"
)

func TestRunQueueByKind(t *testing.T) {
	f := newFixture(t)
	direct, chip := f.copyOfChip().Canvas(), f.copyOfChip()
	var kinds []string
	host := chip.Canvas()
	queued := chip.QueuedCanvas(func() { host.RunQueueByKind(nil, func(kind string) { kinds = append(kinds, kind) }) })
	for _, s := range []*Canvas{direct, queued} {
		s.Clear(Red)
		s.Sprite(f.sprites[0], 1, 2)
		s.Sprite(f.sprites[1], 30, 40)
		s.Translate(5, 5)
		s.Text("two", 0, 0, White)
		s.Text("rows", 0, 9, White)
		s.Sprite(f.sprites[0], 50, 60)
	}
	if direct.Chip().Screen != queued.Chip().Screen {
		t.Error("the screens differ")
	}
	if want := []string{"Clear", "Sprite", "changes of state", "Text", "Sprite"}; !slices.Equal(kinds, want) {
		t.Errorf("got %q, want %q", kinds, want)
	}
}
