package saves

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"

	"vole/cart/host/cartfile"
	"vole/tools/player"
	"vole/tools/player/desktop/folders"
)

// in returns the folder of a cart, on a computer whose data folder is dir.
func in(dir string) Folder {
	f, _ := Find(folders.Storage(dir), game("game", "Game", "/game", "01"))
	return f
}

func game(id, title, place, digest string) *player.Cart {
	return &player.Cart{Header: cartfile.Header{Manifest: cartfile.Manifest{ID: id, Title: title, Package: "game"}}, Place: place, Digest: digest}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want(t *testing.T, f Folder, save string, kept int) {
	t.Helper()
	if data, err := f.Load(); string(data) != save || err != nil || len(f.Kept()) != kept {
		t.Fatalf("the save is %q (%v) with %d kept; want %q with %d", data, err, len(f.Kept()), save, kept)
	}
}

func TestANewerSaveIsKeptAndComesBack(t *testing.T) {
	f := in(filepath.Join(t.TempDir(), "new"))
	want(t, f, "", 0)
	w := NewWriter(f, func(_ bool, err error) {
		if err != nil {
			t.Error(err)
		}
	})
	w.Store(nil, []byte("0"))
	for i := range 500 {
		w.Store([]byte(strconv.Itoa(i)), []byte(strconv.Itoa(i+1)))
	}
	w.Store([]byte("7"), []byte("after a rewind"))
	w.Close()
	want(t, f, "after a rewind", 1)
	if err := f.Restore(f.Kept()[0]); err != nil {
		t.Fatal(err)
	}
	want(t, f, "500", 1)
}

func TestKeptSavesAreBounded(t *testing.T) {
	f := in(t.TempDir())
	windows := [2]*Writer{NewWriter(f, func(bool, error) {}), NewWriter(f, func(bool, error) {})}
	var last [2][]byte
	for i := range 40 {
		data := []byte(strconv.Itoa(i))
		windows[i%2].Store(last[i%2], data)
		windows[i%2].Flush()
		last[i%2] = data
	}
	windows[0].Close()
	windows[1].Close()
	want(t, f, "39", 1)
	check(t, f.Restore(f.Kept()[0]))
	want(t, f, "38", 1)

	// Rewinding never pushes out what another build displaced, nor what version 1 kept.
	check(t, f.storage.Write(f.path("kept-0123456789abcdef.save"), Encode([]byte("old"))))
	f = f.For(game("game", "Game", "/game", "02"))
	for i := range 2 * MaxKept {
		_, err := f.Store(nil, []byte("rewound "+strconv.Itoa(i)))
		check(t, err)
	}
	want(t, f, "rewound 39", MaxKept+2)
}

func TestDamageIsReportedAndTheFileKept(t *testing.T) {
	good := Encode([]byte("level 3"))
	for _, bad := range [][]byte{nil, good[:5], good[:len(good)-1], bytes.Replace(good, []byte("level"), []byte("lever"), 1)} {
		f := in(t.TempDir())
		if err := f.storage.Write(f.path(saveFile), bad); err != nil {
			t.Fatal(err)
		}
		if data, err := f.Load(); data != nil || !errors.Is(err, errDamaged) {
			t.Errorf("%q loads as %q, %v", bad, data, err)
		}
		if kept, err := f.storage.Read(f.path("damaged.save")); err != nil || !bytes.Equal(kept, bad) {
			t.Errorf("%q is kept as %q, %v", bad, kept, err)
		}
		want(t, f, "", 0)
	}
}

func TestANewerFormatIsLeftAlone(t *testing.T) {
	f := in(t.TempDir())
	const file = "vole save 2\nwho knows"
	if err := f.storage.Write(f.path(saveFile), []byte(file)); err != nil {
		t.Fatal(err)
	}
	_, err := f.Store(nil, []byte("x"))
	if after, _ := f.storage.Read(f.path(saveFile)); !errors.Is(err, errNewer) || string(after) != file {
		t.Errorf("got %v and %q", err, after)
	}
}

func TestAFailedWriteIsReportedAndTriedAgain(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "saves")
	if err := os.WriteFile(obstacle, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	f := in(obstacle)
	var failed atomic.Bool
	w := NewWriter(f, func(_ bool, err error) { failed.Store(err != nil) })
	w.Store(nil, []byte("precious"))
	if w.Flush() || !failed.Load() {
		t.Error("the failure went unreported")
	}
	os.Remove(obstacle)
	w.Close()
	want(t, f, "precious", 0)
}

func FuzzDecode(f *testing.F) {
	f.Add(Encode([]byte("v1 {}")))
	f.Fuzz(func(t *testing.T, file []byte) {
		if data, err := Decode(file); err == nil && !bytes.Equal(Encode(data), file) {
			t.Errorf("%q passes as %q", file, data)
		}
	})
}
