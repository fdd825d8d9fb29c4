package kit

import (
	"testing"

	"vole/audio"
	"vole/machine"
)

func TestPlayAtLeansToItsSide(t *testing.T) {
	for x, want := range map[int]int{-50: -1, 40: -1, 300: 1} {
		m := machine.New(0)
		PlayAt(m, audio.Coin, At(x, 0))
		var block audio.Block
		m.Audio().Render(&block)
		lean := 0
		for _, frame := range block {
			lean += Abs(int(frame.R)) - Abs(int(frame.L))
		}
		if Sign(lean) != want {
			t.Errorf("at x = %d the right is louder by %d", x, lean)
		}
	}
}
