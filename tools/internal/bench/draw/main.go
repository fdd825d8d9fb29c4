//go:build bench

// Draw times Vole's drawing beside SDL2 and Allegro 4, and prints a Markdown table.
// It needs libsdl2-dev and liballegro4-dev. From the repository's root:
//
//	go run -tags bench ./tools/internal/bench/draw [-only TEXT] [-time 300ms] [-ram] [-direct]
//	go run -tags bench,noavx512 ./tools/internal/bench/draw    # AVX2 kernels
//	go run -tags bench,purego ./tools/internal/bench/draw      # portable kernels
//
// All draw on 8-bit 320×240 targets, the same things at the same random places, a
// tenth of them partly off the screen. Sprites are discs with a hole, about
// 30% transparent, or plain discs. Contenders take turns at short runs, and each keeps its third best, in processor time.
// Each peer uses its fastest call; SDL2 has none that scales a keyed 8-bit surface.
// Its software renderer draws the lines, rectangles and triangles too.
package main

import (
	"flag"
	"fmt"
	"log"
	"runtime"
	"slices"
	"strings"
	"time"

	"vole/tools/internal/bench"
)

// A row is one line of the table.
type row struct {
	name string
	// prepare returns how many things a run draws, and Vole followed by its peers.
	prepare func() (count int, contenders []contender, err error)
}

type contender struct {
	name string
	run  func()
	best time.Duration
}

var (
	inRAM  = flag.Bool("ram", false, "keep the sprites in sprite RAM, and not in a ROM")
	atOnce = flag.Bool("direct", false, "draw each thing at once, as tests and tools do, and not through the queue, as games do")
)

func main() {
	only := flag.String("only", "", "time only the rows whose names contain this")
	duration := flag.Duration("time", 300*time.Millisecond, "how long to spend on each row")
	flag.Parse()
	log.SetFlags(0)
	runtime.LockOSThread()
	if err := openPeers(); err != nil {
		log.Fatal(err)
	}
	fmt.Println("| Drawing | Vole, ns | Best peer, ns | Peer | Times as fast |\n|---|--:|--:|---|--:|")
	for _, r := range slices.Concat(linkedRows(), cartRows()) {
		if !strings.Contains(r.name, *only) {
			continue
		}
		count, contenders, err := r.prepare()
		if err != nil {
			log.Fatalf("%s: %v", r.name, err)
		}
		race(contenders, *duration)
		each := func(c contender) float64 { return float64(c.best) / float64(count) }
		vole, versus := contenders[0], "| | |"
		if len(contenders) > 1 {
			peer := slices.MinFunc(contenders[1:], func(a, b contender) int { return int(a.best - b.best) })
			versus = fmt.Sprintf("%.1f | %s | %.2f |", each(peer), peer.name, each(peer)/each(vole))
		}
		fmt.Printf("| %s | %.1f | %s\n", r.name, each(vole), versus)
	}
}

// race sets each contender's best time. It passes over the very shortest runs,
// as a virtual machine now and then gives a thread too little time.
func race(contenders []contender, duration time.Duration) {
	const leastRounds, passedOver = 8, 2
	times := make([][]time.Duration, len(contenders))
	for round, begin := 0, time.Now(); round < leastRounds || time.Since(begin) < duration; round++ {
		for i := range contenders {
			start := bench.ThreadTime()
			contenders[i].run()
			times[i] = append(times[i], bench.ThreadTime()-start)
		}
	}
	for i := range contenders {
		slices.Sort(times[i])
		contenders[i].best = times[i][passedOver]
	}
}
