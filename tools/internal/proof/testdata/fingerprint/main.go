// Fingerprint prints the checksum of each tick of a cart's run: fingerprint CART REPLAY.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"vole/machine/replay"
	"vole/tools/builder/loader"
	"vole/tools/check/trial"
)

func main() {
	ctx := context.Background()
	cart, err := loader.Open(ctx, os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	input, err := replay.Read(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	sums, err := trial.Fingerprints(ctx, cart.Boot, input)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(sums)
}
