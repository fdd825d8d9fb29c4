//go:build bench

package main

import (
	"embed"
	"log"
	"os"

	"vole/machine"
	"vole/tools/internal/bench"
)

//go:embed testdata
var cartSources embed.FS

// ballCount is also in testdata/bounce and peers.c.
const ballCount = 10000

func cartRows() []row {
	bounce := contender{name: "SDL2", run: func() { sdlBounce(ballCount) }}
	return []row{
		{".cart: 10,000 bouncing 16×16 sprites, per sprite", func() (int, []contender, error) {
			newScene().addSprite(16, 16)
			vole, err := cartTick("bounce")
			return ballCount, []contender{vole, bounce}, err
		}},
		{".cart: a screen of pixels in bulk", alone("bulk")},
		{".cart: a screen of pixels by SetPixel", alone("setpixel")},
	}
}

func alone(name string) func() (int, []contender, error) {
	return func() (int, []contender, error) {
		vole, err := cartTick(name)
		return 1, []contender{vole}, err
	}
}

// cartTick builds a cart of testdata, and times its whole tick in the sandbox.
func cartTick(name string) (contender, error) {
	running, err := bench.OpenCart(cartSources, "testdata/"+name).Boot(machine.Setup{}, os.Stderr)
	return contender{name: "Vole", run: func() {
		if err := running.Tick(machine.Input{}); err != nil {
			log.Fatal(err)
		}
	}}, err
}
