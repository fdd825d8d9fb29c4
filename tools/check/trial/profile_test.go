package trial

import (
	"slices"
	"strings"
	"testing"

	"vole/cart/host/console"
)

func TestWithinTick(t *testing.T) {
	const tick = " vole/cart/host/linked.(*timed).Draw vole/cart/host/linked.(*Console).Tick main.main"
	stack := func(functions string) (frames []console.Frame) {
		for function := range strings.FieldsSeq(functions) {
			frames = append(frames, console.Frame{Function: function})
		}
		return frames
	}
	for native, want := range map[string]string{
		"vole/gfx.(*blitter).fill vole/gfx.(*Canvas).send vole/gfx.(*Canvas).Clear game.Draw" + tick: "vole/gfx.(*Canvas).Clear game.Draw",
		"math.Sin game.Draw.func1 vole/gfx.(*Canvas).Pixels game.Draw" + tick:                        "math.Sin game.Draw.func1 vole/gfx.(*Canvas).Pixels game.Draw",
		"vole/audio.mix vole/cart/host/linked.(*Console).Tick":                                       console.SoundFunction,
		"game.New vole/cart/host/linked.New":                                                         "",
		"runtime.gcBgMarkWorker":                                                                     "",
	} {
		if got := withinTick(stack(native), "game"); !slices.Equal(got, stack(want)) {
			t.Errorf("%s: got %v, want %s", native, got, want)
		}
	}
}
