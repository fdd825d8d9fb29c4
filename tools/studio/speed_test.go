package studio_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"vole/tools/studio/grid"
	"vole/tools/studio/history"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
)

// The benchmarks' screen is that of a 2560×1440 window.
const largeWidth, largeHeight = 1280, 720

// speckle puts specks on a plain ground. They give a fill many short runs, and the whole block to cover.
func speckle(random *rand.Rand, cells grid.Block, value func() uint32) {
	for i := range cells.Cells {
		if random.IntN(8) == 0 && i/cells.W != cells.H/2 {
			cells.Cells[i] = value()
		}
	}
}

// largeSheet returns an indexed picture of 1024×1024, in 255 colours.
func largeSheet(u user) *picture.Picture {
	random := rand.New(rand.NewPCG(1, 2))
	var colors []picture.Color
	for range 255 {
		colors = append(colors, picture.Color(random.Uint32())|0xff000000)
	}
	sheet, err := picture.Open(picture.Blank(1024, 1024, colors), new(history.History).NewTrack())
	u.must(err)
	speckle(random, sheet.Block, func() uint32 { return random.Uint32N(255) })
	return sheet
}

// timeActions reports, as ms/frame, the slowest frame of each action, which is a name and a script. A frame is
// handling one event and drawing the screen after it; one of the console's is 16.7 ms. Undoing is timed too.
func timeActions(b *testing.B, files map[string][]byte, file, setup string, actions [][2]string) {
	u := newUser(b, files)
	u.UI.Resize(largeWidth, largeHeight)
	u.do("open " + file + "\n" + setup + "\nwait")
	for _, action := range actions {
		b.Run(strings.ReplaceAll(file, ".", "-")+"/"+action[0], func(b *testing.B) {
			// Of several tries the best counts, since the rest is the machine's noise.
			best, bestUndo := time.Hour, time.Hour
			for b.Loop() {
				before := u.Library.File("assets/" + file).Track.Revision()
				best = min(best, u.slowestFrame(action[1]))
				var undo time.Duration
				for u.Library.File("assets/"+file).Track.Revision() != before {
					undo = max(undo, u.slowestFrame("key Ctrl+Z"))
				}
				bestUndo = min(bestUndo, undo)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(best.Seconds()*1000, "ms/frame")
			b.ReportMetric(bestUndo.Seconds()*1000, "ms/undo")
		})
	}
}

// timeOpening reports the frame in which a file is first shown, and the time that reading it takes.
func timeOpening(b *testing.B, files map[string][]byte, name string) {
	b.Run(strings.ReplaceAll(name, ".", "-")+"/open", func(b *testing.B) {
		u, best, unprepared := newUser(b, files), time.Hour, time.Hour
		for b.Loop() {
			u = u.start()
			u.UI.Resize(largeWidth, largeHeight)
			u.do("wait")
			began := time.Now()
			u.Show("assets/" + name)
			u.Draw()
			best = min(best, time.Since(began))

			l := library.Open(u.Library.Dir)
			began = time.Now()
			l.File("assets/" + name)
			unprepared = min(unprepared, time.Since(began))
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(best.Seconds()*1000, "ms/frame")
		b.ReportMetric(unprepared.Seconds()*1000, "ms/read") // which is done ahead for large files
	})
}

func (u user) slowestFrame(script string) (slowest time.Duration) {
	u.Timed = func(frame time.Duration) { slowest = max(slowest, frame) }
	u.do(script)
	u.Timed = nil
	u.Library.Wait()
	return slowest
}
