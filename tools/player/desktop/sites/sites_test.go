package sites

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"vole/tools/player"
	"vole/tools/player/catalog"
	"vole/tools/player/desktop/folders"
)

// site serves one cart under /jam/, and counts the requests.
type site struct {
	*httptest.Server
	files    folders.Storage
	requests atomic.Int64
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newSite(t *testing.T) *site {
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	s := &site{files: folders.Storage(t.TempDir())}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.requests.Add(1)
		http.StripPrefix("/jam", http.FileServer(http.Dir(s.files))).ServeHTTP(w, r)
	}))
	t.Cleanup(s.Close)
	return s
}

// publish lists one file in the index, and serves another.
func (s *site) publish(t *testing.T, listed, served []byte) {
	index, err := (&catalog.Index{Title: "Jam", Carts: []catalog.Cart{
		{Title: "Frog", Path: "frog.cart", Label: "frog.png", Size: int64(len(listed)), SHA256: catalog.Digest(listed)},
	}}).Encode()
	check(t, err)
	check(t, s.files.Write("index.json", index))
	check(t, s.files.Write("frog.cart", served))
	check(t, s.files.Write("frog.png", []byte("label")))
}

func open(t *testing.T, storage folders.Storage) *Collection {
	c, err := Open(storage)
	check(t, err)
	return c
}

func follow(t *testing.T, c *Collection, typed string) player.Item {
	_, err := c.Follow(t.Context(), typed)
	check(t, err)
	return c.Sites()[0].Items[0]
}

func ignore(int64, int64) {}

func TestWhatWasFetchedPlaysOffline(t *testing.T) {
	file, err := os.ReadFile("../../../internal/proof/testdata/format1/demo.cart")
	check(t, err)
	s, storage := newSite(t), folders.Storage(t.TempDir())
	s.publish(t, file, file)
	c := open(t, storage)
	item := follow(t, c, s.URL+"/jam")
	_, err = c.Label(t.Context(), item)
	check(t, err)
	if c.Has(item) || s.requests.Load() != 2 {
		t.Errorf("%d requests before the cart was asked for", s.requests.Load())
	}
	_, err = c.Fetch(t.Context(), item, ignore)
	check(t, err)

	c = open(t, storage)
	item = c.Sites()[0].Items[0]
	label, _ := c.Label(t.Context(), item)
	cart, err := c.Fetch(t.Context(), item, ignore)
	check(t, err)
	if cart.Title != "Vole Tour" || cart.Place != s.URL+"/jam/frog.cart" || string(label) != "label" || s.requests.Load() != 3 {
		t.Errorf("got %q from %s and the label %q, after %d requests", cart.Title, cart.Place, label, s.requests.Load())
	}

	s.publish(t, []byte("newer"), []byte("newer"))
	item = follow(t, c, s.URL+"/jam/")
	s.Close()
	if err := c.Update(t.Context(), item.Listing.Site); err == nil || len(c.Sites()[0].Items) != 1 {
		t.Errorf("offline, an update gave %v and left %v", err, c.Sites())
	}
	cart, err = c.Fetch(t.Context(), item, ignore)
	check(t, err)
	if len(cart.Notes) != 1 {
		t.Error("nothing says that it is an earlier version")
	}
}

func TestAFavouriteOutlastsAFullCacheAndItsListing(t *testing.T) {
	file, err := os.ReadFile("../../../internal/proof/testdata/format1/demo.cart")
	check(t, err)
	s, storage := newSite(t), folders.Storage(t.TempDir())
	list := func(names ...string) {
		var index catalog.Index
		for _, name := range names {
			index.Carts = append(index.Carts, catalog.Cart{Path: name + ".cart", Label: name + ".png", Size: int64(len(file)), SHA256: catalog.Digest(file)})
			check(t, s.files.Write(name+".cart", file))
			check(t, s.files.Write(name+".png", []byte(name)))
		}
		data, err := index.Encode()
		check(t, err)
		check(t, s.files.Write("index.json", data))
	}
	list("liked", "passing", "last")
	c := open(t, storage)
	c.carts.Limit, c.labels.Limit = 1, 1
	liked := follow(t, c, s.URL+"/jam")
	items := c.Sites()[0].Items
	check(t, open(t, storage).SetFavourite(liked.Path, true)) // in another window
	for _, item := range items {
		_, err = c.Label(t.Context(), item)
		check(t, err)
		_, err = c.Fetch(t.Context(), item, ignore)
		check(t, err)
	}
	if !c.Has(liked) || c.Has(items[1]) {
		t.Errorf("the cache has the favourite: %t, and the cart after it: %t", c.Has(liked), c.Has(items[1]))
	}

	list("other")
	check(t, c.Update(t.Context(), liked.Listing.Site))
	s.Close()
	c = open(t, storage)
	items = c.Sites()[0].Items
	if len(items) != 2 || items[1].Path != liked.Path {
		t.Fatalf("once the site has dropped all three, the shelf has %v", items)
	}
	_, err = c.Label(t.Context(), items[1])
	check(t, err)
	_, err = c.Fetch(t.Context(), items[1], ignore)
	check(t, err)
}

func TestACartMustMatchTheIndex(t *testing.T) {
	s := newSite(t)
	s.publish(t, []byte("listed"), []byte("served"))
	c := open(t, folders.Storage(t.TempDir()))
	item := follow(t, c, s.URL+"/jam/")
	if _, err := c.Fetch(t.Context(), item, ignore); err == nil || !strings.Contains(err.Error(), "isn't the file that the site's index lists") || c.Has(item) {
		t.Errorf("got %v; it is kept: %v", err, c.Has(item))
	}
}

func TestASiteIsOneHoweverItsAddressIsTyped(t *testing.T) {
	s := newSite(t)
	s.publish(t, []byte("x"), nil)
	c := open(t, folders.Storage(t.TempDir()))
	for _, end := range []string{"/jam", "/jam/", "/jam/index.html?q=frog#top", "/jam/index.json \r\n"} {
		if item := follow(t, c, strings.ToUpper(s.URL)+end); item.Path != s.URL+"/jam/frog.cart" || len(c.Sites()) != 1 {
			t.Errorf("%q gave %v", end, c.Sites())
		}
	}
	for typed, want := range map[string]string{
		s.URL + "/other": "has no index.json", "file:///etc": "isn't an http", strings.Replace(s.URL, "//", "//me:secret@", 1): "no passwords",
	} {
		if _, err := c.Follow(t.Context(), typed); err == nil || !strings.Contains(err.Error(), want) || len(c.Sites()) != 1 {
			t.Errorf("%s gave %v", typed, err)
		}
	}
	address := c.Sites()[0].Address
	check(t, c.Unfollow(address))
	check(t, c.Update(t.Context(), address))
	if len(c.Sites()) > 0 || len(c.storage.List("sites")) > 0 {
		t.Error("a late update brought the site back")
	}
}

func TestTwoWindowsKeepEachOthersFavourites(t *testing.T) {
	storage := folders.Storage(t.TempDir())
	one, two := open(t, storage), open(t, storage)
	check(t, one.SetFavourite("a", true))
	check(t, two.SetFavourite("b", true))
	check(t, one.SetFavourite("c", true))
	check(t, two.SetFavourite("a", false))
	if got := fmt.Sprint(open(t, storage).Favourites()); got != "map[b:true c:true]" {
		t.Error(got)
	}
}

func TestTheListIsReadAsSavedOrLeftAlone(t *testing.T) {
	const version1 = "{\n\"version\": 1,\n\"sites\": [\"https://a.test/jam/\"],\n\"favourites\": [\"flappy\"]\n}\n"
	for text, want := range map[string]string{
		version1: "", "\ufeff" + strings.ReplaceAll(version1, "\n", "\r\n\r\n"): "", strings.Replace(version1, "https://a.test/jam/", "A.test/jam", 1): "",
		`{"version": 2, "sites": 7}`: "update Vole", version1[:30]: "damaged", `{"sites": ["ftp://a.test"]}`: "damaged",
	} {
		storage := folders.Storage(t.TempDir())
		check(t, storage.Write(listName, []byte(text)))
		c, err := Open(storage)
		if want == "" {
			if err != nil || !c.Favourites()["flappy"] || c.Sites()[0].Address != "https://a.test/jam/" {
				t.Errorf("%q gave %v, %v", text, c.Sites(), err)
			}
			continue
		}
		changeErr := c.SetFavourite("x", true)
		if after, _ := storage.Read(listName); err == nil || !strings.Contains(err.Error(), want) || changeErr == nil || string(after) != text {
			t.Errorf("%q gave %v, and became %q", text, err, after)
		}
	}
}

func FuzzParseSite(f *testing.F) {
	f.Add("HTTP://a.test:80/a b/index.html?x#y")
	f.Fuzz(func(t *testing.T, typed string) {
		once, err := tidySite(typed)
		if err != nil {
			return
		}
		if twice, err := tidySite(once); err != nil || twice != once {
			t.Errorf("%q becomes %q, %v", once, twice, err)
		}
	})
}
