package download

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func serve(t *testing.T, handle http.HandlerFunc) *url.URL {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return parse(t, server.URL)
}

func parse(t *testing.T, text string) *url.URL {
	address, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return address
}

func accept(string) error { return nil }

func TestAFileComesAgainOnlyWhenItHasChanged(t *testing.T) {
	for _, byDate := range []bool{false, true} {
		var version atomic.Int64
		address := serve(t, func(w http.ResponseWriter, r *http.Request) {
			text, date := fmt.Sprint("version ", version.Load()), time.Unix(1e9+version.Load(), 0)
			if !byDate {
				w.Header().Set("Etag", fmt.Sprintf(`"%d"`, version.Load()))
				date = time.Time{}
			}
			http.ServeContent(w, r, "", date, strings.NewReader(text))
		})
		cache := Cache{Dir: t.TempDir(), Limit: 1 << 20}
		for i, step := range []struct{ version, bytes int64 }{{0, 9}, {0, 0}, {1, 9}, {1, 0}} {
			version.Store(step.version)
			var came int64
			path, err := cache.Fetch(t.Context(), Request{Address: address, Limit: 9, Progress: func(done, _ int64) { came = done }}, accept)
			if data, _ := os.ReadFile(path); err != nil || string(data) != fmt.Sprint("version ", step.version) || came != step.bytes {
				t.Errorf("step %d: %q after %d bytes, %v", i, data, came, err)
			}
		}
	}
}

func TestAFailedDownloadSaysWhyAndLeavesNothing(t *testing.T) {
	other := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the other host was contacted") })
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/away":
			http.Redirect(w, r, other.String()+"/game.cart", http.StatusFound)
		case "/loop":
			http.Redirect(w, r, "/loop", http.StatusFound)
		case "/page":
			w.Header().Set("Content-Type", "application/octet-stream")
			fmt.Fprint(w, "\ufeff\n<!DOCTYPE html><p>Hello")
		case "/cut", "/stall":
			w.Header().Set("Content-Length", "5000")
			fmt.Fprint(w, strings.Repeat("x", 1000))
			if r.URL.Path == "/stall" {
				_ = http.NewResponseController(w).Flush()
				<-r.Context().Done()
			}
		case "/large":
			w.Header().Set("Content-Length", "2000000")
		case "/endless":
			for r.Context().Err() == nil {
				_, _ = w.Write(make([]byte, 1<<16))
			}
		case "/private":
			w.WriteHeader(http.StatusForbidden)
		case "/wrong":
			fmt.Fprint(w, "wrong")
		default:
			http.NotFound(w, r)
		}
	})
	address.User = url.UserPassword("me", "secret")
	for name, want := range map[string]string{
		"away": "another host, at " + other.String() + "/game.cart", "loop": "more than 10 times", "page": "a web page", "cut": "cut short", "stall": "stalled",
		"large": "limit of 1 MiB", "endless": "limit of 1 MiB", "private": "403 Forbidden", "missing": "nothing at that address", "wrong": "it fails the check",
	} {
		cache, request := Cache{Dir: t.TempDir(), Limit: 1 << 30}, Request{Address: address.JoinPath(name), Limit: 1 << 20}
		if name == "stall" {
			request.Patience = 100 * time.Millisecond
		}
		_, err := cache.Fetch(t.Context(), request, func(string) error { return errors.New("it fails the check") })
		if left, _ := os.ReadDir(cache.Dir); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") || len(left) > 0 {
			t.Errorf("%s gave %v, and left %v", name, err, left)
		}
	}
}

func TestGivingUpIsNotAStall(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	address := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	})
	if _, err := (Request{Address: address, Limit: 1}).Bytes(ctx); !errors.Is(err, context.Canceled) || errors.Is(err, ErrUnreachable) {
		t.Error(err)
	}
}

func TestLinksStayOnTheHost(t *testing.T) {
	for links, allowed := range map[string]bool{
		"http://a.test/x http://A.test:80/y": true, "http://a.test https://a.test": true, "https://a.test:8/x https://a.test:8/": true,
		"https://a.test http://a.test": false, "https://a.test http://a.test:443": false, "http://a.test http://a.test:81": false,
		"https://a.test https://www.a.test": false, "https://a.test https://a.test@b.test": false,
	} {
		from, to, _ := strings.Cut(links, " ")
		if err := CheckLink(parse(t, from), parse(t, to)); (err == nil) != allowed || err != nil && !strings.Contains(err.Error(), to) {
			t.Errorf("%s: %v", links, err)
		}
	}
}

func TestTheCacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, strings.Repeat("x", 100_000)) })
	cache := Cache{Dir: t.TempDir(), Limit: 250_000}
	for i, name := range []string{"a", "b", "c"} {
		path, err := cache.Fetch(t.Context(), Request{Address: address.JoinPath(name), Limit: 1 << 20}, accept)
		if err := errors.Join(err, os.Chtimes(path, time.Time{}, time.Unix(1e9+int64(i), 0))); err != nil {
			t.Fatal(err)
		}
		cache.Find(address.JoinPath("a"))
	}
	for name, want := range map[string]bool{"a": true, "b": false, "c": true} {
		if _, found := cache.Find(address.JoinPath(name)); found != want {
			t.Errorf("%s is kept: %v", name, found)
		}
	}
}
