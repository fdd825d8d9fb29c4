package loader

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"vole/cart/host/cartfile"
)

func TestACartIsFetchedAndThenPlaysOffline(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	data, err := (&cartfile.Cart{Header: cartfile.Header{Manifest: cartfile.Manifest{Title: "Frog"}}, Code: []byte("code")}).Encode()
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/moved" {
			http.Redirect(w, r, "/frog.cart", http.StatusFound)
			return
		}
		fmt.Fprint(w, map[string]string{"/frog.cart": string(data), "/half.cart": string(data[:len(data)/2]), "/": "<html>"}[r.URL.Path])
	}))
	defer server.Close()
	expect := func(path, want string) {
		t.Helper()
		source, err := Find(server.URL + path)
		if err != nil {
			t.Fatal(err)
		}
		cart, err := CartFile(t.Context(), source)
		if err == nil && cart.Title != want || err != nil && !strings.HasPrefix(err.Error(), server.URL+path+": "+want) {
			t.Errorf("%s gave %v, %v", path, cart, err)
		}
	}
	expect("/moved", "Frog")
	expect("/half.cart", "the file is cut short")
	expect("/", "it is a web page, not a cart")
	server.Close()
	expect("/moved", "Frog")
	expect("/half.cart", "can't fetch it")
}
