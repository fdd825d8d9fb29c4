package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"vole/cart/host/cartfile"
	"vole/cart/host/sandbox"
	"vole/tools/internal/plain"
	"vole/tools/internal/project"
	"vole/tools/player/catalog"
	"vole/tools/player/web/page"
)

// Input is a cart for a site.
type Input struct {
	// Name is what the user called it. Its last part names it on the site.
	Name string
	// Read returns a .cart file, which is untrusted.
	Read func(context.Context) ([]byte, error)
}

// Site is what to write.
type Site struct {
	Title  string
	Carts  []Input // in the order of the page
	Player page.Player
	// TickLimit stops a cart whose preview's slow ticks take this long together. Zero never does.
	TickLimit time.Duration
	// Progress, if set, is called from any goroutine as each cart is done.
	Progress func()
}

// Report tells how the carts fared. Each error names its cart, and says what became of it.
type Report struct {
	Listed int
	// Failed are the carts that can't be read. Warnings are those that are listed without a preview.
	Failed, Warnings []error
}

// mostWorkers bounds the memory: each worker holds a cart and its compiler's work.
const mostWorkers = 8

// maxLine is the most characters that a site shows of a title, an author or an id.
const maxLine = 200

// Write makes or updates the site in a folder. A bad cart doesn't stop it, and is in
// the report. With no good cart, the folder stays as it was.
func (s Site) Write(ctx context.Context, dir string) (report Report, err error) {
	seen := map[string]bool{}
	s.Carts = slices.DeleteFunc(slices.Clone(s.Carts), func(in Input) bool {
		repeated := seen[in.key()]
		seen[in.key()] = true
		return repeated
	})
	if len(s.Carts) > catalog.MaxCarts {
		return report, fmt.Errorf("there are %d carts, and a site holds up to %d", len(s.Carts), catalog.MaxCarts)
	}
	out, err := openFolder(dir)
	if err != nil {
		return report, err
	}
	defer out.close()
	if err := cmp.Or(out.checkFree(frontPage), out.checkFree(catalog.FileName)); err != nil { // they are written last
		return report, err
	}

	w := &writer{Site: s, out: out}
	outcomes, err := w.addCarts(ctx)
	if err != nil {
		return report, err
	}
	index := &catalog.Index{Title: clip(plain.Line(s.Title), maxLine)}
	for _, o := range outcomes {
		if o.cart.Path != "" {
			index.Carts = append(index.Carts, o.cart)
		}
		if o.failure != nil {
			report.Failed = append(report.Failed, o.failure)
		}
		if o.warning != nil {
			report.Warnings = append(report.Warnings, o.warning)
		}
	}
	if len(index.Carts) == 0 {
		return report, errors.New("there is no cart to put on the site")
	}
	if err := writePages(out, index, s.Player); err != nil {
		return report, err
	}
	report.Listed = len(index.Carts)
	return report, out.finish()
}

// A writer is one run of Write.
type writer struct {
	Site
	out *folder
	// Carts can share a picture, which is made once.
	previews once[outcome]
	labels   once[error]
}

// An outcome is what became of one cart.
type outcome struct {
	cart    catalog.Cart // with no Path if it isn't listed
	failure error        // it can't be read
	warning error        // it has no preview
	fatal   error        // the folder can't be written
}

func (w *writer) addCarts(ctx context.Context) ([]outcome, error) {
	outcomes := make([]outcome, len(w.Carts))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), mostWorkers))
	for i, name := range chooseNames(w.Carts, w.out.earlier) {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			outcomes[i] = w.addInput(ctx, w.Carts[i], name)
			if w.Progress != nil {
				w.Progress()
			}
			return cmp.Or(ctx.Err(), outcomes[i].fatal)
		})
	}
	return outcomes, group.Wait()
}

// addInput adds a cart or, if that can't be read, keeps the version of it that the site has.
func (w *writer) addInput(ctx context.Context, in Input, name string) outcome {
	var o outcome
	data, err := in.Read(ctx)
	if err == nil {
		o = w.addCart(ctx, in, name, data)
		err = o.failure
	}
	if err == nil || ctx.Err() != nil {
		return o
	}
	if _, earlier, ok := w.out.own(cartPath(name)); ok {
		o = w.addCart(ctx, in, name, earlier)
	}
	fate := "Left out"
	if o.cart.Path != "" {
		fate = "Kept the earlier version of"
	}
	o.failure = explain(fate, in, err)
	return o
}

// explain names a cart once, with what became of it and why.
func explain(fate string, in Input, cause error) error {
	return fmt.Errorf("%s %s: %w", fate, in.Name, cartfile.Cause(cause))
}

func (w *writer) addCart(ctx context.Context, in Input, name string, data []byte) outcome {
	digest := catalog.Digest(data)
	preview := picturePath(digest, ".gif")
	o := w.previews.do(preview, func() outcome { return w.addPreview(ctx, preview, data) })
	if o.failure != nil || o.fatal != nil {
		return o
	}
	if o.warning != nil {
		preview, o.warning = "", explain("No preview for", in, o.warning)
	}
	if err := w.out.writeRecord(record{Path: cartPath(name), SHA256: digest, From: in.key()}, data); err != nil {
		return outcome{fatal: err}
	}
	header, err := cartfile.ReadHeader(w.out.join(cartPath(name)))
	if err != nil {
		return outcome{fatal: err}
	}
	o.cart = catalog.Cart{
		ID: clip(plain.Line(header.ID), maxLine), Title: cmp.Or(clip(plain.Line(header.Title), maxLine), name),
		Author:      clip(plain.Line(header.Author), maxLine),
		Description: clip(plain.Text(strings.TrimSpace(strings.ReplaceAll(header.Description, "\r\n", "\n"))), project.MaxDescription),
		Path:        cartPath(name), Page: "play/" + name + ".html", Preview: preview, Size: int64(len(data)), SHA256: digest,
	}
	if len(header.Label) > 0 {
		o.cart.Label = picturePath(catalog.Digest(header.Label), ".png")
		o.fatal = w.labels.do(o.cart.Label, func() error { return w.out.write(o.cart.Label, header.Label) })
	}
	return o
}

// addPreview checks a whole .cart file and records its preview, unless an earlier run has done so.
func (w *writer) addPreview(ctx context.Context, path string, data []byte) outcome {
	if w.out.keep(path) {
		return outcome{}
	}
	cart, err := cartfile.Decode("the cart", data)
	if err != nil {
		return outcome{failure: err}
	}
	program, err := sandbox.Compile(cart, "") // a jam would push the user's own carts out of the cache
	if err != nil {
		return outcome{failure: err}
	}
	gif, err := recordPreview(ctx, cart, program, w.TickLimit)
	if err != nil {
		return outcome{warning: err, fatal: ctx.Err()}
	}
	return outcome{fatal: w.out.write(path, gif)}
}

func picturePath(digest, extension string) string { return "pictures/" + digest[:32] + extension }

// clip shortens a text to a number of characters.
func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// once does the work for each key once, however many goroutines ask for it.
type once[T any] struct{ results sync.Map }

func (o *once[T]) do(key string, work func() T) T {
	result, _ := o.results.LoadOrStore(key, sync.OnceValue(work))
	return result.(func() T)()
}
