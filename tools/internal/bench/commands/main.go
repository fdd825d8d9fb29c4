//go:build linux

// Commands times each command of bin/vole from start to exit, with its peak
// memory, on a usual job and on one ten times the size. Run it from the
// project's root, after make build.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"vole/tools/check/monkey"
	"vole/tools/internal/bench"
)

// In a job's arguments, DIR is a copy of the platformer with its sounds and effects N times
// over, LOG is N×10 seconds of random play, and EDIT first changes the code.
var jobs = []string{
	"list",
	"new NEW --from platformer",
	"build DIR -o DIR.cart",
	"EDIT build DIR -o DIR.cart",
	"info DIR.cart",
	"shot DIR.cart --input LOG -o out.png",
	"bench DIR.cart --input LOG",
	"test DIR --update",
	"record DIR.cart --input LOG -o out.gif",
	"record DIR.cart --input LOG -o out.apng",
	"record DIR.cart --input LOG -o out.mp4",
	"record DIR.cart --input LOG -o out.wav",
	"export DIR -o out.html",
	"export DIR.cart -o out",
}

func main() {
	vole, err := filepath.Abs("bin/vole")
	bench.Check(err)
	scratch := bench.Scratch()
	defer os.RemoveAll(scratch)
	bench.Check(os.Chdir(scratch))
	sizes := []int{1, 10}
	for _, n := range sizes {
		prepare(vole, n)
	}
	fmt.Println("| Command | Usual | Ten times |\n|---|--:|--:|")
	for _, job := range jobs {
		arguments, edit := strings.CutPrefix(job, "EDIT ")
		fmt.Printf("| `%s`%s |", arguments, map[bool]string{true: ", after an edit"}[edit])
		for _, n := range sizes {
			best, peak := time.Hour, int64(0)
			for range 3 {
				unique := strconv.FormatInt(time.Now().UnixNano(), 10)
				if edit {
					bench.Check(os.WriteFile(filepath.Join(folder(n), "edit.go"), []byte("package "+folder(n)+"\n\nfunc init() { print("+unique+") }\n"), 0o666))
				}
				spent, memory := run(vole, strings.NewReplacer("NEW", "new"+unique, "DIR", folder(n), "LOG", replay(n)).Replace(arguments))
				best, peak = min(best, spent), memory
			}
			fmt.Printf(" %d ms, %d MiB |", best.Milliseconds(), peak>>10)
		}
		fmt.Println()
	}
}

func folder(n int) string { return "game" + strconv.Itoa(n) }

func replay(n int) string { return filepath.Join(folder(n), "testdata", "random.replay") }

func prepare(vole string, n int) {
	run(vole, "new "+folder(n)+" --from platformer")
	assets := filepath.Join(folder(n), "assets")
	for i := 1; i < n; i++ {
		for _, kind := range []string{"music", "sounds", "effects"} {
			bench.Check(os.CopyFS(filepath.Join(assets, kind+strconv.Itoa(i)), os.DirFS(filepath.Join(assets, kind))))
		}
	}
	bench.Check(os.RemoveAll(filepath.Dir(replay(n))))
	bench.Check(os.Mkdir(filepath.Dir(replay(n)), 0o777))
	bench.Check(os.WriteFile(replay(n), monkey.Log(3, n*600).Text(), 0o666))
}

// run returns the time of a command, and its largest process in KiB.
func run(vole, arguments string) (time.Duration, int64) {
	u := bench.Run(vole, strings.Fields(arguments)...)
	return u.Wall, u.State.SysUsage().(*syscall.Rusage).Maxrss
}
