//go:build !js

package web_test

import (
	"fmt"
	"strings"
	"testing"

	"vole/cart/host/netplay/simulation"
	"vole/cart/host/sandbox"
	"vole/machine/replay"
)

// BenchmarkRollback times what a guest does on a wrong prediction, in a window and in a page.
func BenchmarkRollback(b *testing.B) {
	games := []string{"platformer", "flappy", "shooter", "chase", "tanks", "adventure"}
	report := func(b *testing.B, t simulation.RollbackTimes) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(t.Whole.Seconds()*1000, "whole-ms")
		b.ReportMetric((t.Snapshot+t.Restore).Seconds()*1000, "copying-ms")
		b.ReportMetric(8*t.Tick.Seconds()*1000, "8-ticks-ms")
	}
	for _, game := range games {
		b.Run("desktop/"+game, func(b *testing.B) {
			cart := builtin(game)
			boot := must(sandbox.Compile(cart, sandbox.CacheDir())).Boot
			report(b, must(simulation.TimeRollbacks(boot, must(replay.Parse(game, cart.Preview)), 8)))
		})
	}
	for name := range strings.SplitSeq(*browsers, ",") {
		b.Run(name, func(b *testing.B) {
			whole, timer := startBrowser(b, name), standIn(b, "rollback")
			for _, game := range games {
				b.Run(game, func(b *testing.B) {
					tab := whole.in(b)
					tab.serve("/game", pageOf(timer, builtin(game)))
					var t simulation.RollbackTimes
					_, err := fmt.Sscan(get[string](tab, `const game = await visit("/game"); await game.until(() => game.printed.length); return game.printed.join()`), &t.Whole, &t.Snapshot, &t.Restore, &t.Tick)
					check(b, err)
					report(b, t)
				})
			}
		})
	}
}
