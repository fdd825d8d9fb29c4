package shelf

import (
	"bytes"
	"cmp"
	"context"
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
	stop    context.CancelFunc // ends the reading
	failure error              // of opening or previewing it
}

// card is what the shelf shows of a cart.
type card struct {
	title, author    string
	label, thumbnail scene.Layer // empty without a label
	playable         bool        // as it is, with no fetching or building
	hasSource        bool
	err              error
}

// hold has the entry's card read.
func (e *entry) hold(config Config) {
	if e.reading == nil {
		ctx, cancel := context.WithCancel(context.Background())
		result, item := make(chan *card, 1), e.Item
		e.reading, e.stop = result, cancel
		go func() { result <- readCard(ctx, config, item) }()
	}
	select {
	case e.card = <-e.reading:
	default:
	}
}

// release forgets what has been read of the entry.
func (e *entry) release() {
	if e.stop != nil {
		e.stop()
	}
	*e = entry{Item: e.Item}
}

// is reports whether the entry shows an item just as it is.
func (e *entry) is(item player.Item) bool {
	return e.Path == item.Path && (e.Item == item || e.Listing != nil && item.Listing != nil && *e.Listing == *item.Listing)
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
	switch {
	case e.Listing != nil && e.Listing.Title != "":
		return e.Listing.Title
	case e.card != nil && e.card.title != "":
		return e.card.title
	}
	return strings.TrimSuffix(e.name(), filepath.Ext(e.name()))
}

func (e *entry) author() string {
	switch {
	case e.Listing != nil:
		return e.Listing.Author
	case e.card != nil && e.Blurb == "":
		return e.card.author
	}
	return ""
}

func (e *entry) about() string {
	switch {
	case e.Listing != nil:
		return cmp.Or(strings.TrimSpace(plain.Line(e.Listing.Description)), e.name())
	case e.Folder:
		return "Source folder. Edit it under More."
	}
	return cmp.Or(e.Blurb, e.name())
}

func readCard(ctx context.Context, config Config, item player.Item) *card {
	c := new(card)
	var file []byte
	if item.Listing != nil {
		file, _ = config.Collection.Label(ctx, item) // a cart plays without its label
		c.playable = config.Collection.Has(item)
	} else {
		header, err := config.Library.Header(item)
		c = &card{title: plain.Line(header.Title), author: plain.Line(header.Author), playable: !item.Folder, hasSource: header.HasSource, err: err}
		file = header.Label
	}
	if ctx.Err() != nil {
		return c
	}
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || max(size.Width, size.Height) > cartfile.MaxLabelSide {
		return c
	}
	if label, err := png.Decode(bytes.NewReader(file)); err == nil {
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
