package loader

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"time"

	"golang.org/x/term"

	"vole/cart/host/cartfile"
	"vole/tools/player/desktop/download"
)

// fetch returns the cart at an address, and says on standard error how that
// goes. If the host can't be reached, the copy that was fetched last will do.
func fetch(ctx context.Context, address *url.URL) (*cartfile.Cart, error) {
	cache, err := download.UserCache("carts", download.CartCacheSize)
	if err != nil {
		return nil, err
	}
	m := meter{name: download.Name(address), live: term.IsTerminal(int(os.Stderr.Fd()))}
	var cart *cartfile.Cart // the last whole copy
	request := download.Request{Address: address, Limit: cartfile.MaxSize, Progress: m.show}
	_, err = cache.Fetch(ctx, request, func(path string) (err error) {
		cart, err = download.ReadCart(address, path)
		return err
	})
	m.end()
	switch {
	case errors.Is(err, download.ErrUnreachable) && cart != nil:
		fmt.Fprintf(os.Stderr, "vole: %v; using the copy that was fetched before\n", err)
	case errors.Is(err, download.ErrPage):
		return nil, &cartfile.Error{Name: m.name, Err: fmt.Errorf("%w, not a cart; give the address of the .cart that it offers to download", cartfile.Cause(err))}
	case err != nil:
		return nil, err
	}
	return cart, nil
}

// A meter names a download as it begins and, in a terminal, counts its bytes on a line below.
type meter struct {
	name  string
	live  bool
	shown time.Time
}

const meterWidth = 40 // characters

func (m *meter) show(done, total int64) {
	if m.shown.IsZero() {
		fmt.Fprintln(os.Stderr, "Fetching", m.name)
	} else if time.Since(m.shown) < 100*time.Millisecond {
		return
	}
	m.shown = time.Now()
	if !m.live {
		return
	}
	text := fmt.Sprintf("%.1f MiB", float64(done)/(1<<20))
	if total > 0 {
		text = fmt.Sprintf("%d%% of %.1f MiB", 100*done/total, float64(total)/(1<<20))
	}
	fmt.Fprintf(os.Stderr, "\r%-*s", meterWidth, text)
}

func (m *meter) end() {
	if m.live && !m.shown.IsZero() {
		fmt.Fprintf(os.Stderr, "\r%*s\r", meterWidth, "")
	}
}
