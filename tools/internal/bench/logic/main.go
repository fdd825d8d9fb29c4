//go:build bench

// Logic times game logic as a .cart, beside native Go, Lua 5.3 and LuaJIT. It
// fails unless all four give the same results. Run it from the project's root.
//
//	go run -tags bench ./tools/internal/bench/logic [PROGRAM...]
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"vole/cart/host/console"
	"vole/machine"
	"vole/tools/internal/bench"
	"vole/tools/internal/bench/logic/games"
)

const (
	folder = "tools/internal/bench/logic"
	// The contenders take turns, and each keeps the best of all its runs.
	runsPerTurn = 3
)

var (
	turns  = flag.Int("turns", 3, "that each contender gets")
	lua    = flag.Bool("lua", true, "time Lua 5.3 and LuaJIT too")
	native = flag.Bool("native", false, "time one program natively, and print what games.lua would")
)

// A contender runs a program runsPerTurn times, and returns its result and its best time in seconds.
type contender func(program string) (result int, seconds float64)

func main() {
	flag.Parse()
	runtime.LockOSThread()
	logic, library := chosen(games.Programs()), chosen(games.Library())
	if *native {
		fmt.Println(best(slices.Concat(logic, library)[0].Run))
		return
	}
	// Native Go gets a process of its own, so that its collector meets only the program's heap.
	contenders := []contender{command(bench.Must(os.Executable()), "-native"), sandboxed(bench.OpenCart(os.DirFS(folder), "games").Boot)}
	heading, rule := "| Program | Native Go | `.cart` |", "|---|--:|--:|"
	if *lua {
		script := filepath.Join(folder, "games.lua")
		contenders = append(contenders, command("lua5.3", script, strconv.Itoa(runsPerTurn)), command("luajit", script, strconv.Itoa(runsPerTurn)))
		heading, rule = heading+" Lua 5.3 | LuaJIT |", rule+"--:|--:|"
	}
	fmt.Printf("%s\n%s\n", heading, rule)
	means := slices.Repeat([]float64{1}, len(contenders)-1)
	for _, program := range logic {
		for i, ratio := range printRow(program, contenders) {
			means[i] *= math.Pow(ratio, 1/float64(len(logic)))
		}
	}
	fmt.Printf("| Geometric mean | |%s\n", cells(means))
	for _, program := range library {
		printRow(program, contenders[:2])
	}
}

// chosen returns the programs that the command line names, or all if it names none.
func chosen(programs []games.Program) []games.Program {
	return slices.DeleteFunc(programs, func(p games.Program) bool { return flag.NArg() > 0 && !slices.Contains(flag.Args(), p.Name) })
}

// printRow times a program, and returns the other contenders' times as multiples of the first's.
func printRow(program games.Program, contenders []contender) (ratios []float64) {
	times := race(program, contenders)
	for _, seconds := range times[1:] {
		ratios = append(ratios, seconds/times[0])
	}
	fmt.Printf("| %s | %.1f ms |%s\n", program.Does, 1000*times[0], cells(ratios))
	return ratios
}

func cells(ratios []float64) (text string) {
	for _, ratio := range ratios {
		text += fmt.Sprintf(" %.2f |", ratio)
	}
	return text
}

// race returns each contender's best time.
func race(program games.Program, contenders []contender) []float64 {
	want := program.Run()
	times := slices.Repeat([]float64{math.Inf(1)}, len(contenders))
	for range *turns {
		for i, run := range contenders {
			result, seconds := run(program.Name)
			if result != want {
				log.Fatalf("%s: contender %d gives %d, and native Go %d", program.Name, i+1, result, want)
			}
			times[i] = min(times[i], seconds)
		}
	}
	return times
}

// best times this thread alone, so what native Go's collector does on other cores is free.
func best(run func() int) (result int, seconds float64) {
	seconds = math.Inf(1)
	for range runsPerTurn {
		start := bench.ThreadTime()
		result = run()
		seconds = min(seconds, (bench.ThreadTime() - start).Seconds())
	}
	return result, seconds
}

func command(name string, arguments ...string) contender {
	return func(program string) (result int, seconds float64) {
		output := bench.Must(exec.Command(name, append(arguments, program)...).Output())
		bench.Must(fmt.Sscan(string(output), &result, &seconds))
		return result, seconds
	}
}

func sandboxed(boot console.Boot) contender {
	return func(program string) (int, float64) {
		var printed bytes.Buffer
		c := bench.Must(boot(machine.Setup{Values: []string{"program=" + program}}, &printed))
		defer c.Close()
		return best(func() (result int) {
			bench.Check(c.Tick(machine.Input{}))
			bench.Must(fmt.Fscanln(&printed, &result))
			return result
		})
	}
}
