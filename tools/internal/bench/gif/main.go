// Gif times Vole's GIF encoder beside ffmpeg's, and compares its file with
// gifsicle -O3's, on ten seconds of built-in games:
//
//	go run ./tools/internal/bench/gif [-scale N] [CART ...]
//
// Both encoders get the same indexed pictures, already drawn, and write a file.
// Vole's time includes enlarging them and syncing its file. From ffmpeg's is taken
// the time of the same command with no encoder: starting up and reading. Each
// time is the best of five. Gifsicle optimises both files, and the smaller counts.
package main

import (
	"bufio"
	"bytes"
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"vole/gfx"
	"vole/gfx/picture"
	"vole/machine/replay"
	"vole/tools/builder/loader"
	"vole/tools/capture"
	"vole/tools/internal/bench"
)

const (
	ticks = 600
	runs  = 5
)

func main() {
	log.SetFlags(0)
	scale := flag.Int("scale", 1, "enlarge the pictures")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"platformer", "flappy", "chase"} // two that scroll, and a still one
	}
	folder := bench.Scratch()
	defer os.RemoveAll(folder)
	fmt.Println("| Game | Vole | Vole, one core | ffmpeg | Faster | On one core | Vole's bytes | gifsicle's | Size |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
	for _, name := range names {
		compare(name, play(name), *scale, folder)
	}
}

// play returns the frames of a cart's preview.
func play(name string) (frames []capture.Tick) {
	cart := bench.Must(loader.Open(context.Background(), name))
	input := bench.Must(replay.Parse(name, cart.Preview))
	source := capture.Play(capture.Booting(cart.Boot, input.Setup, nil), input, 0, ticks)
	bench.Check(source(context.Background(), func(frame capture.Tick) error {
		frames = append(frames, capture.Tick{Frame: frame.CopyTo(picture.Frame{})})
		return nil
	}))
	return frames
}

func compare(name string, frames []capture.Tick, scale int, folder string) {
	ours, theirs, raw := filepath.Join(folder, "vole.gif"), filepath.Join(folder, "ffmpeg.gif"), filepath.Join(folder, "frames")
	vole := func(background bool) time.Duration {
		return best(func() {
			bench.Must(capture.Record(context.Background(), ours, func(_ context.Context, use func(capture.Tick) error) error {
				for _, frame := range frames {
					bench.Check(use(frame))
				}
				return nil
			}, capture.Options{Scale: scale, Background: background}))
		})
	}
	writeRaw(raw, frames, scale)
	ffmpeg := func(output ...string) time.Duration {
		input := fmt.Sprintf("-v error -y -f rawvideo -pix_fmt pal8 -s %dx%d -r %d -i", gfx.Width*scale, gfx.Height*scale, capture.MaxGIFRate)
		return best(func() {
			bench.Must(exec.Command("ffmpeg", append(append(strings.Fields(input), raw), output...)...).Output())
		})
	}
	all, one, peer := vole(false), vole(true), ffmpeg(theirs)-ffmpeg("-f", "null", "-")
	size, smallest := bench.Must(os.Stat(ours)).Size(), math.MaxInt
	for _, path := range []string{ours, theirs} {
		smallest = min(smallest, len(bench.Must(exec.Command("gifsicle", "-w", "-O3", path).Output())))
	}
	fmt.Printf("| %s | %d ms | %d ms | %d ms | %.1f× | %.1f× | %d | %d | %+.1f%% |\n", name,
		all.Milliseconds(), one.Milliseconds(), peer.Milliseconds(), peer.Seconds()/all.Seconds(), peer.Seconds()/one.Seconds(),
		size, smallest, 100*(float64(size)/float64(smallest)-1))
}

// writeRaw writes, in ffmpeg's pal8, the five of every six ticks that Vole's GIF shows.
func writeRaw(path string, frames []capture.Tick, scale int) {
	file := bench.Must(os.Create(path))
	out := bufio.NewWriter(file)
	for tick, frame := range frames {
		if tick%6 == 2 {
			continue
		}
		for y := range gfx.Height {
			var row []byte
			for _, pixel := range frame.Pixels[y*gfx.Width:][:gfx.Width] {
				for range scale {
					row = append(row, byte(pixel))
				}
			}
			bench.Must(out.Write(bytes.Repeat(row, scale)))
		}
		for _, color := range frame.Palettes[0] {
			bench.Must(out.Write([]byte{color.B, color.G, color.R, 255}))
		}
	}
	bench.Check(out.Flush())
	bench.Check(file.Close())
}

func best(work func()) time.Duration {
	least := time.Duration(math.MaxInt64)
	for range runs {
		start := time.Now()
		work()
		least = min(least, time.Since(start))
	}
	return least
}
