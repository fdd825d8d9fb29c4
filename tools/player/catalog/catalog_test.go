package catalog

import (
	"bytes"
	_ "embed"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"testing"
)

//go:embed testdata/version1.json
var version1 string

var pond = &Index{Title: "Pond Jam", Carts: []Cart{{
	ID: "3f9a", Title: "Frog", Author: "The Pond", Description: "Hop.\nDon't sink.", Size: 4, SHA256: Digest([]byte("frog")),
	Path: "carts/frog.cart", Label: "carts/frog.png", Preview: "carts/frog.gif", Page: "carts/frog.html",
}}}

func TestVersion1ReadsHoweverItWasSaved(t *testing.T) {
	digest := pond.Carts[0].SHA256
	for _, text := range []string{
		version1, "\ufeff" + version1, strings.ReplaceAll(version1, "\n", "\r\n"),
		strings.Replace(version1, digest, strings.ToUpper(digest), 1),
		strings.Replace(version1, `"size"`, `"later": [1], "size"`, 1),
	} {
		if got, err := Parse("x", []byte(text)); err != nil || !reflect.DeepEqual(got, pond) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
	if data, err := pond.Encode(); err != nil || string(data) != version1 {
		t.Errorf("it wrote %s, %v", data, err)
	}
}

func TestABadIndexIsRefusedWithItsCause(t *testing.T) {
	with := func(old, changed string) string { return strings.Replace(version1, old, changed, 1) }
	cases := map[string]string{
		"<!doctype html>":                                       "isn't the index",
		`{"name": "other"}`:                                     "isn't the index",
		`{"vole_site": 2, "carts": 7}`:                          "update Vole",
		`{"vole_site": 1, "carts": 7}`:                          "aren't a list",
		with(`"size": 4`, `"size": 1000000000`):                 "cart 1: its size",
		with(`"sha256": "`, `"sha256": "0`):                     "64 hexadecimal",
		with("carts/frog.cart", ""):                             "has no",
		with("Frog", strings.Repeat("x", maxText+1)):            "16 KiB",
		strings.Repeat(" ", MaxSize-len(version1)+1) + version1: "32 MiB",
	}
	for _, path := range []string{"../a", "a/../../b", "/a", "//host/a", "https://host/a", `a\\b`, "%2e%2e/a", "a?b", "a#b", "a//b", "a/", `a\n`} {
		for _, old := range []string{"carts/frog.cart", "carts/frog.png", "carts/frog.gif", "carts/frog.html"} {
			cases[with(old, path)] = "isn't a path inside the site"
		}
	}
	for text, want := range cases {
		if _, err := Parse("x", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), "x: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.400q gave %v, not %q", text, err, want)
		}
	}
}

func TestEncodeRefusesTwinsAndTooMany(t *testing.T) {
	index := Index{Carts: []Cart{pond.Carts[0], pond.Carts[0]}}
	if _, err := index.Encode(); err == nil || !strings.Contains(err.Error(), "cart 2: an earlier cart") {
		t.Error(err)
	}
	index.Carts = nil
	for i := range MaxCarts + 1 {
		index.Carts = append(index.Carts, Cart{Path: fmt.Sprint(i), Size: 1, SHA256: pond.Carts[0].SHA256})
	}
	if _, err := index.Encode(); err == nil || !strings.Contains(err.Error(), "20000 carts") {
		t.Error(err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(version1))
	f.Add(bytes.ReplaceAll([]byte(version1), []byte("Frog"), []byte(`\u001b[2J\n`)))
	site := &url.URL{Scheme: "https", Host: "example.test", Path: "/jam/"}
	f.Fuzz(func(t *testing.T, data []byte) {
		index, err := Parse("x", data)
		if err != nil {
			return
		}
		for _, c := range index.Carts {
			for _, path := range []string{c.Path, c.Label, c.Preview, c.Page} {
				if address, err := site.Parse(path); err != nil || address.String() != site.String()+path {
					t.Fatalf("%q leads to %v, %v", path, address, err)
				}
			}
			if strings.ContainsAny(index.Title+c.ID+c.Title+c.Author, "\x1b\n") || strings.Contains(c.Description, "\x1b") {
				t.Fatalf("a control character is left in %+v", c)
			}
		}
	})
}
