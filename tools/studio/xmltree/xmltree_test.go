package xmltree

import (
	"bytes"
	"strings"
	"testing"

	"vole/tools/studio/history"
)

const odd = "\ufeff<?xml version='1.0'?>\r\n<!-- top -->\r\n<a x = 'b=\"1\"' b='2' >\r\n\t<c/>\r\n\t<!-- d -->\r\n\t<d e=\"&amp;\"><![CDATA[<]]></d >\r\n</a>\r\n"

func TestEditsTouchNothingElse(t *testing.T) {
	var h history.History
	d, err := Parse([]byte(odd), h.NewTrack())
	if err != nil {
		t.Fatal(err)
	}
	d.Root.Set("b", `<'">`)
	d.Root.Element("c").Add("new", "n", "1")
	d.Root.Element("d").Unset("e")
	d.Root.Add("gone").Remove()
	want := strings.NewReplacer(`b='2'`, `b='&lt;&#39;&quot;&gt;'`, "<c/>", "<c>\r\n\t\t<new n=\"1\"/>\r\n\t</c>", ` e="&amp;"`, "").Replace(odd)
	if got := string(d.Bytes()); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	h.Rollback()
	if string(d.Bytes()) != odd {
		t.Errorf("undone, it is %q", d.Bytes())
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(odd))
	f.Add([]byte(`<n:a xmlns:n="x" n:v="1"/>`))
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := Parse(data, new(history.History).NewTrack())
		if err != nil {
			return
		}
		if !bytes.Equal(d.Bytes(), data) {
			t.Fatalf("got %q", d.Bytes())
		}
		d.Root.Set("v", "a&b")
		d.Root.Add("child")
		again, err := Parse(d.Bytes(), nil)
		if err != nil || again.Root.Get("v") != "a&b" || again.Root.Element("child") == nil {
			t.Fatalf("%q: %v", d.Bytes(), err)
		}
	})
}
