// Fingerprint stands in for a page's player. It plays the cart's preview, and prints the checksum of each tick.
package main

import (
	"context"
	"fmt"
	"syscall/js"

	"vole/cart/host/cartfile"
	"vole/cart/host/sandbox"
	"vole/machine/replay"
	"vole/tools/check/trial"
)

func main() {
	array := js.Global().Get("voleHost").Call("takeCart")
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	file := must(cartfile.Decode("the cart", data))
	program := must(sandbox.Compile(file, ""))
	fmt.Println(must(trial.Fingerprints(context.Background(), program.Boot, must(replay.Parse("its preview", file.Preview)))))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
