package core

import (
	"testing"

	"vole/tools/builder/loader"
)

// BenchmarkCore times what a front end calls in each frame, a few seconds into a game.
func BenchmarkCore(b *testing.B) {
	for _, name := range []string{"platformer", "shooter", "adventure"} {
		source, err := loader.Find(name)
		must(b, err)
		cart, err := loader.CartFile(b.Context(), source)
		must(b, err)
		h := new(handheld).load(b, write(b, *cart))
		state := h.state()
		h.tap(start, a, a)
		h.run(300)
		b.Run(name+"/run", func(b *testing.B) {
			for b.Loop() {
				h.Run(&h.screen)
			}
		})
		b.Run(name+"/serialize", func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				h.Run(&h.screen)
				b.StartTimer()
				if h.StateSize() != len(state) || !h.SaveState(state) {
					b.Fatal(h.messages)
				}
			}
			b.ReportMetric(float64(len(state))/(1<<20), "MiB")
			b.ReportMetric(float64(h.snapshot().SpreadSize())/(1<<20), "MiB-used")
		})
		b.Run(name+"/unserialize", func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				h.Run(&h.screen)
				b.StartTimer()
				h.restore(state)
			}
		})
	}
}
