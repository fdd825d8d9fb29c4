package shelf

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"vole/cart"
	"vole/cart/host/cartfile"
	"vole/cart/host/linked"
	"vole/machine"
	"vole/tools/player"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/desktop/sites"
	"vole/tools/player/ui"
)

// stock returns a folder of carts with good labels and bad code.
func stock(t testing.TB, count int) string {
	var label bytes.Buffer
	if err := png.Encode(&label, image.NewGray(image.Rect(0, 0, 320, 240))); err != nil {
		t.Fatal(err)
	}
	header := cartfile.Header{Manifest: cartfile.Manifest{Title: "Stock\n\x1b", ID: "stock"}, Label: label.Bytes()}
	data, err := (&cartfile.Cart{Header: header, Code: []byte("no wasm")}).Encode()
	folder := t.TempDir()
	for i := 0; i < count && err == nil; i++ {
		err = os.WriteFile(filepath.Join(folder, fmt.Sprintf("%04d.CART", i)), data, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func of(builtins []player.Builtin, dirs ...string) *Shelf {
	collection, _ := sites.Open(folders.Storage(filepath.Join(os.DevNull, "nothing")))
	return New(Config{Library: folders.NewLibrary(builtins, "", dirs...), Collection: collection})
}

func until(t testing.TB, s *Shelf, c *ui.Controls, done func(*entry) bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(s.entries[s.selected]); time.Sleep(100 * time.Microsecond) {
		if s.Update(c); time.Now().After(deadline) {
			t.Fatal("gave up waiting")
		}
	}
}

func TestOnlyNearbyCartsAreRead(t *testing.T) {
	folder := stock(t, 500)
	s, c := of(nil, folder, folder, filepath.Join(folder, "missing")), ui.NewControls()
	until(t, s, c, func(e *entry) bool { return e.card != nil })
	if title := s.entries[0].title(); len(s.entries) != 501 || title != "Stock \ufffd" {
		t.Errorf("%d places, the first with %q", len(s.entries), title)
	}
	s.Add(filepath.Join(folder, "0300.CART"))
	until(t, s, c, func(e *entry) bool { return e.problem() != nil })
	for i, e := range s.entries {
		if read := e.reading != nil; read != (i >= 300-nearby && i <= 300+nearby) {
			t.Errorf("cart %d is held: %v", i, read)
		}
	}
}

func TestACartThatArrivesIsShelved(t *testing.T) {
	folder := t.TempDir()
	s := of(nil, folder)
	if err := os.WriteFile(filepath.Join(folder, "new.cart"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	until(t, s, ui.NewControls(), func(*entry) bool { return s.entries[0].title() == "new" })
}

func TestACrashingPreviewShowsItsError(t *testing.T) {
	bomb := linked.Boot(func(*machine.Machine) cart.Game { panic("boom") })
	s := of([]player.Builtin{{Name: "bomb", Blurb: "It fails.", Open: func() (*player.Cart, error) { return &player.Cart{Boot: bomb}, nil }}})
	until(t, s, ui.NewControls(), func(e *entry) bool { return e.problem() != nil })
	if layers := s.Draw(ui.NewScreen(1), asDrawn); s.preview != nil || layers[len(layers)-1].Place == tube {
		t.Error("a picture hides the error")
	}
}

func TestAClickSelectsAndASecondPlays(t *testing.T) {
	s, c := of(nil, stock(t, 3)), ui.NewControls()
	place := s.place(2)
	for _, want := range []bool{false, true} {
		c.Read(machine.Input{})
		c.Read(machine.Input{Pointer: machine.PointerState{X: int16(place.X + 20), Y: int16(place.Y + 20), Buttons: machine.Click}})
		if chosen, item := s.Update(c), s.entries[s.selected].Item; chosen != want || filepath.Base(item.Path) != "0002.CART" {
			t.Errorf("got %v, chosen %v", item, chosen)
		}
	}
}

// BenchmarkOpen times the way to the shelf's first frame with a label on it.
func BenchmarkOpen(b *testing.B) {
	screen, c := ui.NewScreen(1), ui.NewControls()
	for _, count := range []int{5, 500, 5000} {
		folder := stock(b, count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				s := of(nil, folder)
				until(b, s, c, func(e *entry) bool { return e.card != nil })
				s.Draw(screen, asDrawn)
			}
		})
	}
}
