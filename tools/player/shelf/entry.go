package shelf

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"golang.org/x/image/draw"

	"vole/cart/host/cartfile"
	"vole/carts"
	"vole/gfx/display/scene"
	"vole/tools/builder/loader"
	"vole/tools/internal/plain"
)

// Item is a cart on the shelf. One of its fields is set.
type Item struct {
	Builtin *carts.Cart
	Path    string
}

// Opener makes a cart ready to play. It can be slow, and any goroutine can call it.
type Opener func() (*loader.Cart, error)

func (item Item) open() (*loader.Cart, error) {
	if item.Builtin != nil {
		return loader.Builtin(*item.Builtin)
	}
	file, err := cartfile.Read(item.Path)
	if err != nil {
		return nil, err
	}
	return loader.Compile(item.Path, file)
}

func (item Item) name() string {
	if item.Builtin != nil {
		return item.Builtin.Name
	}
	return plain.Line(filepath.Base(item.Path))
}

type entry struct {
	Item
	card    *card // nil until it has been read
	reading chan *card
	failure error // of opening or previewing it
}

// card is what the shelf shows of a cart.
type card struct {
	title, author    string
	label, thumbnail scene.Picture // empty without a label
	err              error
}

// hold has the entry's card read, or lets it go.
func (e *entry) hold(wanted bool) {
	switch {
	case !wanted:
		e.card, e.reading = nil, nil
	case e.reading == nil:
		e.reading = make(chan *card, 1)
		go func(result chan<- *card) { result <- readCard(e.Item) }(e.reading)
	default:
		select {
		case e.card = <-e.reading:
		default:
		}
	}
}

// vacant reports whether the entry is the empty place, which tells how to fill it.
func (e *entry) vacant() bool { return e.Item == Item{} }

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

func readCard(item Item) *card {
	header, err := readHeader(item)
	c := &card{title: plain.Line(header.Title), author: plain.Line(header.Author), err: err}
	if label, err := png.Decode(bytes.NewReader(header.Label)); err == nil { // reading the header checked its size
		c.label = resized(label, 2*tube.Width, 2*tube.Height)
		c.thumbnail = resized(label, 3*stickerWidth, 3*stickerHeight)
	}
	return c
}

func readHeader(item Item) (cartfile.Header, error) {
	if item.Builtin == nil {
		return cartfile.ReadHeader(item.Path)
	}
	cart, err := loader.Builtin(*item.Builtin)
	if err != nil {
		return cartfile.Header{}, err
	}
	return cart.Header, nil
}

func resized(label image.Image, width, height int) scene.Picture {
	var scaler draw.Scaler = draw.BiLinear
	if label.Bounds().Dx() <= width {
		scaler = draw.NearestNeighbor // enlarged pixels stay sharp
	}
	out := image.NewRGBA(image.Rect(0, 0, width, height))
	scaler.Scale(out, out.Rect, label, label.Bounds(), draw.Src, nil)
	return scene.Picture{RGBA: out.Pix, Width: width, Height: height}
}
