//go:build linux

// Site times vole site on 100 and on 1,000 carts, into an empty folder and then
// again. Run it from the project's root, after make build.
//
// Nearly all of a first run goes into compiling each different cart for its preview,
// and copies of one file share that. So -different says how many of the carts differ;
// with 1000 the figures are those of a real jam, and take many minutes.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"vole/cart/host/cartfile"
	"vole/carts"
	"vole/tools/internal/bench"
)

func main() {
	different := flag.Int("different", len(carts.All()), "how many of the carts differ")
	flag.Parse()
	vole, err := filepath.Abs("bin/vole")
	bench.Check(err)
	scratch := bench.Scratch()
	defer os.RemoveAll(scratch)
	bench.Check(os.Chdir(scratch))

	seed := []string{"site", "-o", "seed"} // this builds the carts, and the page's player
	for _, c := range carts.All() {
		seed = append(seed, c.Name)
	}
	run(vole, seed...)
	bench.Check(os.Mkdir("entries", 0o777))
	fmt.Println("| Carts | Different | First run | Again |\n|--:|--:|--:|--:|")
	made := 0
	for _, count := range []int{100, 1000} {
		for ; made < count; made++ {
			makeEntry(made, *different)
		}
		first, again := run(vole, "site", "entries", "-o", "site"), run(vole, "site", "entries", "-o", "site")
		fmt.Printf("| %d | %d | %s | %s |\n", count, min(count, *different), first, again)
		bench.Check(os.RemoveAll("site"))
	}
}

func entry(n int) string { return fmt.Sprintf("entries/game-%04d.cart", n) }

// makeEntry makes the nth cart: a built-in one under a title of its own, or a copy of an earlier entry.
func makeEntry(n, different int) {
	if n >= different {
		bench.Check(os.Link(entry(n%different), entry(n)))
		return
	}
	cart, err := cartfile.Read("seed/carts/" + carts.All()[n%len(carts.All())].Name + ".cart")
	bench.Check(err)
	cart.Title = fmt.Sprint(cart.Title, " ", n)
	data, err := cart.Encode()
	bench.Check(err)
	bench.Check(os.WriteFile(entry(n), data, 0o666))
}

// run returns a command's time, its processor time and its peak memory.
func run(vole string, arguments ...string) string {
	u := bench.Run(vole, arguments...)
	return fmt.Sprintf("%.1f s, %.1f s of CPU, %d MiB", u.Wall.Seconds(), u.CPU.Seconds(), u.State.SysUsage().(*syscall.Rusage).Maxrss>>10)
}
