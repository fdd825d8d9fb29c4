package studio_test

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"vole/tools/studio/grid"
	"vole/tools/studio/history"
	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
)

// largeCart has a 1024×1024 sheet, indexed and in RGBA, a 512×512 map of two layers, a long song and 200 more files.
func largeCart(b *testing.B) map[string][]byte {
	u, random, track := user{TB: b}, rand.New(rand.NewPCG(1, 2)), new(history.History).NewTrack()
	var colors []picture.Color
	for range 255 {
		colors = append(colors, picture.Color(random.Uint32())|0xff000000)
	}
	// Specks on a plain ground give a fill many short runs, and the whole sheet to cover.
	speckle := func(cells grid.Block, value func() uint32) {
		for i := range cells.Cells {
			if random.IntN(8) == 0 && i/cells.W != cells.H/2 {
				cells.Cells[i] = value()
			}
		}
	}
	sheet, err := picture.Open(picture.Blank(1024, 1024, colors), track)
	u.must(err)
	speckle(sheet.Block, func() uint32 { return random.Uint32N(255) })
	rgba := picture.View(image.NewNRGBA(sheet.Bounds()))
	speckle(rgba.Block, func() uint32 { return uint32(colors[random.IntN(200)]) })
	level, err := tilemap.Open(tilemap.Blank(image.Pt(512, 512), image.Pt(8, 8), "rock.tsx"), track)
	u.must(err)
	level.AddLayer(tilemap.Tiles, "Front", nil)
	for _, layer := range level.Layers() {
		if layer.Cells != nil {
			speckle(layer.Cells.Block, func() uint32 { return 1 + random.Uint32N(16) })
			continue
		}
		for range 500 {
			level.AddObject(layer, image.Rect(0, 0, 8, 8).Add(image.Pt(random.IntN(4096), random.IntN(4096))), 0).SetClass("sprite1")
		}
	}
	files := map[string][]byte{
		"assets/indexed.png": sheet.Snapshot()(), "assets/rgba.png": rgba.Snapshot()(), "assets/frames.png": sheet.Snapshot()(),
		"assets/rock.png": tiles(), "assets/rock.tsx": tilemap.BlankTileset("rock", "rock.png", image.Pt(32, 32), image.Pt(8, 8)),
		"assets/world.tmx": level.Snapshot()(), "cart.toml": []byte("[assets.\"frames.png\"]\nframe = [16, 16]\n"),
		"assets/large.png": sheet.Snapshot()(), "assets/large.tsx": tilemap.BlankTileset("large", "large.png", image.Pt(1024, 1024), image.Pt(16, 16)),
		"assets/zap.mml": []byte("@zap = saw slide=-20 echo=30\n@zap c1"),
	}
	for voice := range 8 {
		files["assets/song.mml"] = append(files["assets/song.mml"], bytes.Repeat(fmt.Appendf(nil, "v%d: l8 c d e f g a b a | g f e d c d e f\n", voice), 32)...)
	}
	for i := range 200 {
		files[fmt.Sprintf("assets/more/sprite%d.png", i)] = picture.Blank(8, 8, nil)
	}
	return files
}

// BenchmarkActions reports, as ms/frame, the slowest frame of each action: handling one event, and drawing the
// screen after it. A frame of the console is 16.7 ms. Undoing each action is timed as another.
func BenchmarkActions(b *testing.B) {
	sheet := [][2]string{
		{"look", "point Picture 10 10"},
		{"pencil", "key B\ndrag Picture 0 0 99 99 99 0"},
		{"eraser", "key E\ndrag Picture 0 0 99 99"},
		{"fill", "key G\nclick Picture"},
		{"replace", "key G\nhold Shift+\nclick Picture\nhold"},
		{"rectangle", "key U\ndrag Picture 0 0 99 99 98 98"},
		{"ellipse", "key O\ndrag Picture 0 0 99 99 98 98"},
		{"flip", "key X"},
		{"rotate", "key Z"},
		{"move", "key Ctrl+A\ndrag Picture 50 50 55 55 60 60\nkey Escape"},
		{"cut and paste", "key Ctrl+X Ctrl+V Escape"},
		{"palette", "click \"Colour 3\"\ndrag Red 10 50 90 50"},
		{"remove a colour", "click \"Colour 3\"\nclick \"Remove the colour\""},
		{"resize", "click \"Picture size\"\ntype 1000\nkey Enter"},
		{"zoom", "point Picture\nwheel 3\nwheel -3\nkey Home"},
		{"save", "key X Ctrl+S"},
	}
	files := largeCart(b)
	for _, editor := range []struct {
		file, setup string
		actions     [][2]string
	}{
		{"indexed.png", "click \"Colour 3\"\nkey U Shift+F", sheet},
		{"rgba.png", "click \"Colour 3\"\nkey U Shift+F", sheet},
		{"rgba.png", "open indexed.png\nkey Ctrl+C\nopen rgba.png", [][2]string{{"paste indexed", "key Ctrl+V Escape"}}},
		{"frames.png", "key K", [][2]string{{"delete frame", `click "Delete the frame"`}, {"sheet", "key Tab Tab"}}},
		{"world.tmx", "cells 4 4\ndrag Tiles 0 0 3 3\nkey T\nclick \"New terrain\"\nkey Enter Home\ncells 100 100", [][2]string{
			{"look", "point Map 10 10"},
			{"stamp", "key B\ndrag Map 0 0 99 99"},
			{"fill", "key G\nclick Map"},
			{"rectangle", "key U\ndrag Map 0 0 99 99 98 98"},
			{"terrain", "key T\ndrag Map 0 0 99 99"},
			{"terrain box", "key T\nhold Shift+\ndrag Map 0 0 99 99\nhold"},
			{"rotate", "key Ctrl+A Z Escape"},
			{"move", "key Ctrl+A\ndrag Map 50 50 55 55 60 60\nkey Escape"},
			{"flag", "key B\nclick \"Flag solid\""},
			{"object", "key O\ndrag Map 10 10 20 20 30 30\nkey B"},
			{"new layer", "click \"New layer\"\nkey Enter"},
			{"resize", "click \"Map size\"\ntype 500\nclick Right\nkey Enter"},
			{"zoom", "point Map\nkey + + + + + + Home"},
			{"save", "key G\nclick Map\nkey Ctrl+S"},
		}},
		{"large.tsx", "key Home\ndrag Tiles 0 0 99 99", [][2]string{{"flag 4096 tiles", "click \"Flag solid\"\nclick \"Flag solid\""}}},
		{"song.mml", "key Space", [][2]string{{"note", "drag \"Piano roll\" 20 20 30 20 40 20"}, {"transpose", "key Ctrl+A Up Escape"}}},
		{"zap.mml", "", [][2]string{{"slider", "drag Slide 10 50 90 50"}, {"mutate", "key M"}}},
	} {
		u := newUser(b, files)
		u.UI.Resize(720, 450)
		u.do("open " + editor.file + "\n" + editor.setup + "\nwait")
		for _, action := range editor.actions {
			b.Run(strings.ReplaceAll(editor.file, ".", "-")+"/"+action[0], func(b *testing.B) {
				// Of several tries the best counts, since the rest is the machine's noise.
				best, bestUndo := time.Hour, time.Hour
				for b.Loop() {
					before := u.Library.File("assets/" + editor.file).Track.Revision()
					best = min(best, u.slowestFrame(action[1]))
					var undo time.Duration
					for u.Library.File("assets/"+editor.file).Track.Revision() != before {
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
	for _, name := range []string{"indexed.png", "rgba.png", "world.tmx", "song.mml"} {
		b.Run(strings.ReplaceAll(name, ".", "-")+"/open", func(b *testing.B) {
			u, best, unprepared := newUser(b, files), time.Hour, time.Hour
			for b.Loop() {
				u = u.start()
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
}

func (u user) slowestFrame(script string) (slowest time.Duration) {
	u.Timed = func(frame time.Duration) { slowest = max(slowest, frame) }
	u.do(script)
	u.Timed = nil
	u.Library.Wait()
	return slowest
}
