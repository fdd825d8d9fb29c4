package console

import (
	"slices"
	"testing"
)

const traceback = `goroutine 1 [running]:
vole/gfx.(*Canvas).NewSprite(0x1, {0x2, 0x3})
	vole@v0.0.0/gfx/sprite.go:40 +0x2
mygame/world.Load[...](...)
	C:/My games/world/load.go:12
mygame.(*game).Update(0x1400)
	mygame/game.go:31 +0x5
mygame2.Other()
	mygame2/other.go:7 +0x5
`

func TestParseTraceback(t *testing.T) {
	want := []Call{{"Load[...]", "world/load.go", 12}, {"(*game).Update", "game.go", 31}}
	if got := ParseTraceback(traceback, "mygame"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func FuzzParseTraceback(f *testing.F) {
	f.Add(traceback, "mygame")
	f.Fuzz(func(t *testing.T, text, importPath string) {
		if calls := ParseTraceback(text, importPath); len(calls) > maxCalls {
			t.Errorf("%d calls", len(calls))
		}
	})
}
