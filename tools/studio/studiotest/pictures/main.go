// Pictures makes the studio's pictures for the docs. It follows a studiotest
// script from standard input on the cart in a folder. A line "shot FILE" saves the screen.
//
//	go run ./tools/studio/studiotest/pictures DIR < script
package main

import (
	"bufio"
	"image"
	"log"
	"os"
	"strings"

	"golang.org/x/image/draw"

	"vole/tools/asset/preview"
	"vole/tools/internal/project"
	"vole/tools/studio/studiotest"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: pictures DIR < script")
	}
	dir, err := project.Open(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	d := studiotest.Open(dir)
	d.UI.Resize(720, 450)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var err error
		if path, ok := strings.CutPrefix(lines.Text(), "shot "); ok {
			screen := d.Draw()
			doubled := image.NewRGBA(image.Rectangle{Max: screen.Rect.Max.Mul(2)})
			draw.NearestNeighbor.Scale(doubled, doubled.Rect, screen, screen.Rect, draw.Src, nil)
			err = preview.SavePNG(path, doubled)
		} else {
			err = d.Run(lines.Text())
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	d.Library.Close(false)
}
