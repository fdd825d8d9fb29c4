package shelf

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"vole/cart/host/cartfile"
	"vole/gfx/picture"
	"vole/machine"
	"vole/tools/player"
	"vole/tools/player/catalog"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/desktop/sites"
	"vole/tools/player/input"
	"vole/tools/player/ui"
)

// user has a shelf with one built-in cart, and a site whose carts never finish downloading.
type user struct {
	*Shelf
	t        testing.TB
	controls *ui.Controls
	home     string
	site     *httptest.Server

	mutex  sync.Mutex
	events []string // the site's requests, and what the workshop was asked
}

func sitDown(t testing.TB, carts int) *user {
	u := &user{t: t, controls: ui.NewControls(), home: t.TempDir()}
	cache, _ := os.MkdirTemp("", "vole-") // not the test's own folder, as labels may still be arriving at the end
	t.Cleanup(func() { os.RemoveAll(cache) })
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, cache)
	}
	index := catalog.Index{Title: "Jam"}
	for i := range carts {
		index.Carts = append(index.Carts, catalog.Cart{
			Title: fmt.Sprint("Game ", i), Author: "Team", Description: "Hop across the pond, and keep away from the heron.",
			Path: fmt.Sprint(i, ".cart"), Label: fmt.Sprint(i, ".png"), Size: 9, SHA256: catalog.Digest(nil),
		})
	}
	index.Carts[1].Description, index.Carts[2].Title = "Tea at the cafe.", "../Café Noir"
	file, err := index.Encode()
	if err != nil {
		t.Fatal(err)
	}
	u.site = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		u.note(r.URL.Path)
		switch filepath.Ext(r.URL.Path) {
		case ".json":
			_, _ = w.Write(file)
		case ".cart":
			<-r.Context().Done()
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(u.site.Close)
	u.restart()
	return u
}

func (u *user) restart() {
	open := func() (*player.Cart, error) { return nil, errors.New("it has no code") }
	library := folders.NewLibrary([]player.Builtin{{Name: "pond", Blurb: "It is still.", Open: open}}, "", u.home)
	library.Workshop, library.Projects = workshop{u}, u.home
	collection, err := sites.Open(folders.Storage(u.home))
	if err != nil {
		u.t.Fatal(err)
	}
	u.Shelf = New(Config{Library: library, Collection: collection, Paste: func() string { return u.site.URL + "\n" }, Notes: io.Discard})
	u.until(func() bool { return u.sitesRead })
}

func (u *user) note(event string) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	u.events = append(u.events, event)
}

func (u *user) seen(suffix string) []string {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(u.events), func(event string) bool { return !strings.HasSuffix(event, suffix) })
}

type workshop struct{ *user }

func (workshop) Header(string) (cartfile.Header, error) { return cartfile.Header{}, nil }

func (w workshop) Build(_ context.Context, dir string) (*player.Cart, error) {
	w.note(filepath.Base(dir) + " built")
	return new(player.Cart), nil
}

func (workshop) Start(dir string, _ *player.Cart) ([]string, error) {
	return nil, folders.Storage(dir).Write("cart.toml", nil)
}

func (w workshop) Edit(dir string) error {
	w.note(filepath.Base(dir) + " edited")
	return nil
}

func (u *user) press(buttons ...machine.Button) (chosen bool) {
	for _, button := range buttons {
		var in machine.Input
		in.Pads[0].Buttons = button
		u.controls.Read(in)
		chosen = u.Update(u.controls)
		u.controls.Read(machine.Input{})
		u.Update(u.controls)
		u.Draw(ui.NewScreen(1), asDrawn)
	}
	return chosen
}

func (u *user) key(key machine.Key) { u.Handle(input.Event{Kind: input.KeyDown, Key: key}) }

func (u *user) write(text string) {
	for _, letter := range text {
		u.key(machine.KeyA)
		u.Handle(input.Event{Kind: input.Typed, Letter: letter})
	}
}

func (u *user) until(done func() bool) {
	u.t.Helper()
	until(u.t, u.Shelf, u.controls, func(*entry) bool { return done() })
}

func (u *user) idle() {
	end := u.age + 2*dwell
	u.until(func() bool { return u.age > end })
}

func (u *user) follow() {
	u.press(machine.X, machine.Up, machine.A)
	u.Handle(input.Event{Kind: input.KeyDown, Letter: 'v', Modifiers: input.Control})
	u.key(machine.KeyEnter)
	u.until(func() bool { return u.rows[u.row].title == "Jam" && u.current().card != nil })
}

func (u *user) titles() (titles []string) {
	for _, e := range u.entries[:u.count()] {
		titles = append(titles, e.title())
	}
	return titles
}

func TestNothingIsFetchedUnasked(t *testing.T) {
	u := sitDown(t, 500)
	u.follow()
	u.until(func() bool { return len(u.seen(".png")) > nearby })
	u.idle()
	before := len(u.seen(""))
	u.restart()
	u.idle()
	if events := u.seen(""); before != nearby+2 || len(events) != before {
		t.Errorf("the site was asked for %v", events)
	}
	stored := u.rows[1].items[0].Listing
	u.press(machine.R)
	u.until(func() bool { return u.rows[1].items[0].Listing != stored })
	if asked := u.seen(".json"); len(asked) != 2 {
		t.Errorf("turning to the site's row asked for %v", asked)
	}
}

func TestADownloadCanBeGivenUp(t *testing.T) {
	u := sitDown(t, 3)
	u.follow()
	if !u.press(machine.A) {
		t.Fatal("it wasn't chosen")
	}
	open, ended := u.Open(), make(chan error)
	go func() {
		_, err := open()
		ended <- err
	}()
	u.until(func() bool { return len(u.seen("/0.cart")) > 0 })
	u.press(machine.B)
	err := <-ended
	u.Opened(err)
	if !errors.Is(err, context.Canceled) || u.current().problem() != nil || u.Nested() {
		t.Errorf("it ended with %v, and shows %v", err, u.current().problem())
	}
}

func TestSearchAndFavouritesWorkOffline(t *testing.T) {
	u := sitDown(t, 30)
	u.follow()
	u.site.Close()
	u.restart()
	u.press(machine.Y)
	u.Handle(input.Event{Kind: input.Typed, Letter: 'v'}) // of the key that opened the search
	u.write("CAFE")
	u.until(func() bool { return u.search.ready })
	if got := u.titles(); !slices.Equal(got, []string{"../Café Noir", "Game 1"}) {
		t.Errorf("it found %q", got)
	}
	u.write(" tea")
	u.key(machine.KeyEnter)
	u.press(machine.X, machine.Down, machine.A, machine.B)
	if u.Nested() || u.row != 0 {
		t.Error("going back didn't end the search")
	}
	u.restart()
	u.key(machine.KeyTab)
	if got := u.titles(); u.rows[u.row].title != "Favourites" || !slices.Equal(got, []string{"Game 1"}) {
		t.Errorf("%s has %q", u.rows[u.row].title, got)
	}
}

func TestEachRowKeepsItsPlace(t *testing.T) {
	u := sitDown(t, 30)
	u.follow()
	u.press(machine.Down, machine.Right, machine.R, machine.L)
	if title := u.current().title(); title != "Game 11" {
		t.Error(title)
	}
}

func TestAPadStartsACartAndOpensTheStudio(t *testing.T) {
	u := sitDown(t, 3)
	u.press(machine.Right, machine.A, machine.Down, machine.A, machine.Right, machine.A, machine.A, machine.X, machine.Start)
	u.until(func() bool { return len(u.seen("qw edited")) == 1 && len(u.editing) == 0 })
	u.idle()
	if e := u.current(); e.Path != filepath.Join(u.home, "qw") || !e.Folder || len(u.seen("built")) > 0 {
		t.Errorf("%v is selected, after %v", e.Item, u.seen(""))
	}
	u.press(machine.X, machine.A)
	u.until(func() bool { return len(u.seen("qw edited")) == 2 })

	for _, name := range []string{"qw", "../out", ".hidden", "a:b"} {
		u.askNew()
		u.write(name)
		u.key(machine.KeyEnter)
		u.until(func() bool { return u.prompt.problem != "" })
	}
}

func TestASitesTitleIsNoPath(t *testing.T) {
	u := sitDown(t, 3)
	u.follow()
	u.press(machine.Left, machine.X, machine.A)
	if name := u.prompt.suggestion; name != "café-noir-remix" {
		t.Error(name)
	}
}

// BenchmarkOpenSite times a shelf that follows a site of 5,000 carts.
func BenchmarkOpenSite(b *testing.B) {
	u, screen := sitDown(b, 5000), ui.NewScreen(1)
	u.follow()
	b.Run("frame", func(b *testing.B) {
		for b.Loop() {
			u.Update(u.controls)
			u.Draw(screen, asDrawn)
		}
	})
	u.askSearch()
	u.until(func() bool { return u.search.ready })
	b.Run("letter", func(b *testing.B) {
		for b.Loop() {
			u.prompt.set("heron")
		}
	})
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			u.restart()
		}
	})
}

func asDrawn(frame picture.Frame) picture.Frame { return frame }
