package shelf

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"golang.org/x/image/draw"

	"vole/cart/host/cartfile"
	"vole/gfx/display/scene"
	"vole/tools/internal/plain"
	"vole/tools/player"
)

type entry struct {
	player.Item
	card    *card // nil until it has been read
	reading chan *card
	failure error // of opening or previewing it
}

// card is what the shelf shows of a cart.
type card struct {
	title, author    string
	label, thumbnail scene.Layer // empty without a label
	err              error
}

// hold has the entry's card read, or lets it go.
func (e *entry) hold(library player.Library, wanted bool) {
	switch {
	case !wanted:
		e.card, e.reading = nil, nil
	case e.reading == nil:
		e.reading = make(chan *card, 1)
		go func(result chan<- *card) { result <- readCard(library.Header(e.Item)) }(e.reading)
	default:
		select {
		case e.card = <-e.reading:
		default:
		}
	}
}

// vacant reports whether the entry is the empty place, which tells how to fill it.
func (e *entry) vacant() bool { return e.Item == player.Item{} }

func (e *entry) name() string { return plain.Line(filepath.Base(e.Path)) }

func (e *entry) problem() error {
	if e.failure == nil && e.card != nil {
		return e.card.err
	}
	return e.failure
}

func (e *entry) title() string {
	if e.card != nil && e.card.title != "" {
		return e.card.title
	}
	return strings.TrimSuffix(e.name(), filepath.Ext(e.name()))
}

func readCard(header cartfile.Header, err error) *card {
	c := &card{title: plain.Line(header.Title), author: plain.Line(header.Author), err: err}
	if label, err := png.Decode(bytes.NewReader(header.Label)); err == nil { // reading the header checked its size
		c.label = resized(label, 2*tube.Width, 2*tube.Height)
		c.thumbnail = resized(label, 3*stickerWidth, 3*stickerHeight)
	}
	return c
}

func resized(label image.Image, width, height int) scene.Layer {
	var scaler draw.Scaler = draw.BiLinear
	if label.Bounds().Dx() <= width {
		scaler = draw.NearestNeighbor // enlarged pixels stay sharp
	}
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	scaler.Scale(out, out.Rect, label, label.Bounds(), draw.Src, nil)
	return scene.TrueColor(out)
}
