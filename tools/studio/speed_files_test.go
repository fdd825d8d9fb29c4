package studio_test

import (
	"flag"
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"vole/tools/studio/picture"
	"vole/tools/studio/tilemap"
)

var assetCount = flag.Int("assets", 5000, "the size of BenchmarkFileActions' cart")

// manyFiles returns a cart with so many assets: a tenth are maps, a tenth sounds, and one in a hundred
// tilesets. A quarter of the pictures have an entry in cart.toml, and there is a Go file for each fifty assets.
func manyFiles(count int) map[string][]byte {
	files, sprite, sheet := map[string][]byte{}, picture.Blank(32, 16, nil), tiles()
	var config, uses strings.Builder
	for i := range count {
		folder := fmt.Sprintf("world%d/", i/100)
		switch name := fmt.Sprint(folder, "thing", i); {
		case i%100 == 0:
			files["assets/"+folder+"rock.tsx"] = tilemap.BlankTileset("rock", "rock.png", image.Pt(32, 32), image.Pt(8, 8))
		case i%100 == 1:
			files["assets/"+folder+"rock.png"] = sheet
		case i%10 == 2:
			files["assets/"+name+".tmx"] = tilemap.Blank(image.Pt(40, 30), image.Pt(8, 8), "rock.tsx")
		case i%10 == 3:
			files["assets/"+name+".mml"] = []byte("t120\ntune: c d e f\nbass: c1\n")
		default:
			files["assets/"+name+".png"] = sprite
			fmt.Fprintf(&uses, "// Thing%d is one of the things.\nfunc Thing%[1]d() any {\n\treturn assets.World%dThing%[1]d\n}\n\n", i, i/100)
			if i%4 == 0 {
				fmt.Fprintf(&config, "[assets.%q]\nframe = [16, 16]\n\n", name+".png")
			}
		}
		if i%50 == 49 {
			files[fmt.Sprintf("things%d.go", i/50)] = []byte("package game\n\nimport \"game/assets\"\n\n" + uses.String())
			uses.Reset()
		}
	}
	files["cart.toml"] = []byte(config.String())
	return files
}

func BenchmarkFileActions(b *testing.B) {
	files := manyFiles(*assetCount)
	timeActions(b, files, "world7/thing704.png", "", [][2]string{
		{"look", "point Picture\nwait\npoint Picture 10 10"},
		{"search", "key Ctrl+F\ntype \"thing 12\"\nkey Down Escape"},
		{"fold", "click world7/\nclick world7/"},
		{"scroll", "point world7/\nwheel -30\nwheel 30"},
		{"next file", "key Ctrl+Shift+Tab Ctrl+Shift+Tab Ctrl+Shift+Tab Ctrl+Tab Ctrl+Tab Ctrl+Tab"},
		{"pencil", "key E\ndrag Picture 0 0 99 99\nkey B\ndrag Picture 0 0 99 99"},
		{"new frame", "key N"},
		{"save", "key N Ctrl+S"},
		{"new sprite", "key Ctrl+N Enter Enter Ctrl+Z\nopen world7/thing704.png"},
		{"new map", "key Ctrl+N\nclick Map\nkey Enter Ctrl+Z\nopen world7/thing704.png"},
		{"rename", "key F2\ntype other\nkey Enter Enter Ctrl+Z"},
		{"delete", "click \"Delete the file\"\nkey Ctrl+Z\nopen world7/thing704.png"},
	})
	timeActions(b, files, "world7/thing702.tmx", "", [][2]string{{"stamp", "drag Map 0 0 99 99"}})
	b.Run("all open", func(b *testing.B) {
		u, best := newUser(b, files), time.Hour
		u.UI.Resize(largeWidth, largeHeight)
		for _, name := range u.Library.Names() {
			u.Show(name)
		}
		u.do("open world7/thing704.png\nwait")
		for b.Loop() {
			best = min(best, u.slowestFrame("point Picture\nwait\ndrag Picture 0 0 99 99\nkey Ctrl+S"))
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(best.Seconds()*1000, "ms/frame")
	})
	b.Run("start", func(b *testing.B) {
		u, best := newUser(b, files), time.Hour
		for b.Loop() {
			began := time.Now()
			u = u.start()
			u.Draw()
			best = min(best, time.Since(began))
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(best.Seconds()*1000, "ms/start")
	})
}
