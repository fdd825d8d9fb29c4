// Rollback stands in for a page's player. It prints the nanoseconds of rolling
// back 8 ticks of the cart's preview, and of the parts of that.
package main

import (
	"fmt"
	"runtime/debug"
	"syscall/js"

	"vole/cart/host/cartfile"
	"vole/cart/host/netplay/simulation"
	"vole/cart/host/sandbox"
	"vole/machine/replay"
)

func main() {
	debug.SetGCPercent(10) // as the player does
	array := js.Global().Get("voleHost").Call("takeCart")
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	file := must(cartfile.Decode("the cart", data))
	t := must(simulation.TimeRollbacks(must(sandbox.Compile(file, "")).Boot, must(replay.Parse("its preview", file.Preview)), 8))
	fmt.Printf("%d %d %d %d\n", t.Whole, t.Snapshot, t.Restore, t.Tick)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
