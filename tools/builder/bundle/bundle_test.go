package bundle

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

var sample = map[string][]byte{"game.go": []byte("package game\r\n"), "assets/it's é (1).png": {0, 1}, "assets/console/empty": {}}

func archive(t *testing.T, headers ...*zip.FileHeader) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, header := range headers {
		if _, err := w.CreateRaw(header); err != nil {
			t.Fatal(err)
		}
	}
	w.Close()
	return data.Bytes()
}

func TestRoundTrip(t *testing.T) {
	packed, err := Pack(sample)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Unpack(packed); err != nil || !reflect.DeepEqual(got, sample) {
		t.Errorf("got %q, %v", got, err)
	}
	if again, _ := Pack(sample); !bytes.Equal(again, packed) {
		t.Error("the same files gave other bytes")
	}
}

func TestUnsafeNamesNeitherPackNorUnpack(t *testing.T) {
	for want, cases := range map[string][]string{
		"plain path":  {"../up", "/root", "a/../../up", "a//b", "", "./a", "\xff"},
		"hidden":      {".", ".git/config", "a/.git/hooks/x", ".vole/sdk/go.mod"},
		"invisible":   {"\u200c.git/config", "a\x1b[2J", "a\nb"},
		"can't use":   {`a\b`, "C:/x", "a:stream", "NUL", "a/com1.txt", "con .go", "go.mod.", "a /b", "GIT~1/config", strings.Repeat("a", 256)},
		"same name":   {"go.mod|GO.MOD", "a/x|A/y", "a|a/b", "\u00e9|e\u0301"},
		"or 32 folde": {strings.Repeat("a/", 32) + "b"},
	} {
		for _, names := range cases {
			files := map[string][]byte{}
			var headers []*zip.FileHeader
			for name := range strings.SplitSeq(names, "|") {
				files[name], headers = nil, append(headers, &zip.FileHeader{Name: name})
			}
			_, packError := Pack(files)
			_, unpackError := Unpack(archive(t, headers...))
			for _, err := range []error{packError, unpackError} {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("%q: got %v, want %q", names, err, want)
				}
			}
		}
	}
}

func TestUnsafeArchives(t *testing.T) {
	link := &zip.FileHeader{Name: "link"}
	link.SetMode(fs.ModeSymlink)
	half := func(name string) *zip.FileHeader {
		return &zip.FileHeader{Name: name, UncompressedSize64: MaxSize/2 + 1}
	}
	for want, data := range map[string][]byte{
		"ordinary file":  archive(t, link),
		"same name":      archive(t, &zip.FileHeader{Name: "twice"}, &zip.FileHeader{Name: "twice"}),
		"over the limit": archive(t, half("a"), half("b")),
		`"a" is damaged`: archive(t, half("a")),
		"it is damaged":  []byte("PK"),
	} {
		if _, err := Unpack(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	packed, _ := Pack(sample)
	f.Add(packed)
	f.Fuzz(func(t *testing.T, data []byte) {
		files, _ := Unpack(data)
		for name := range files {
			if !filepath.IsLocal(name) || strings.Contains("/"+name, "/.") {
				t.Errorf("accepted %q", name)
			}
		}
	})
}
