package saves

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"
)

func want(t *testing.T, f Folder, save string, kept int) {
	t.Helper()
	if data, err := f.Load(); string(data) != save || err != nil || len(f.Kept()) != kept {
		t.Fatalf("the save is %q (%v) with %d kept; want %q with %d", data, err, len(f.Kept()), save, kept)
	}
}

func TestANewerSaveIsKeptAndComesBack(t *testing.T) {
	f := Folder(filepath.Join(t.TempDir(), "new"))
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

func TestDamageIsReportedAndTheFileKept(t *testing.T) {
	good := encode([]byte("level 3"))
	for _, bad := range [][]byte{nil, good[:5], good[:len(good)-1], bytes.Replace(good, []byte("level"), []byte("lever"), 1)} {
		f := Folder(t.TempDir())
		if err := os.WriteFile(f.current(), bad, 0o644); err != nil {
			t.Fatal(err)
		}
		if data, err := f.Load(); data != nil || !errors.Is(err, errDamaged) {
			t.Errorf("%q loads as %q, %v", bad, data, err)
		}
		if kept, err := os.ReadFile(f.path("damaged.save")); err != nil || !bytes.Equal(kept, bad) {
			t.Errorf("%q is kept as %q, %v", bad, kept, err)
		}
		want(t, f, "", 0)
	}
}

func TestANewerFormatIsLeftAlone(t *testing.T) {
	f := Folder(t.TempDir())
	const file = "vole save 2\nwho knows"
	if err := os.WriteFile(f.current(), []byte(file), 0o644); err != nil {
		t.Fatal(err)
	}
	_, err := f.Store(nil, []byte("x"))
	if after, _ := os.ReadFile(f.current()); !errors.Is(err, errNewer) || string(after) != file {
		t.Errorf("got %v and %q", err, after)
	}
}

func TestAFailedWriteIsReportedAndTriedAgain(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "saves")
	if err := os.WriteFile(obstacle, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	f := Folder(filepath.Join(obstacle, "game"))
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
	f.Add(encode([]byte("v1 {}")))
	f.Fuzz(func(t *testing.T, file []byte) {
		if data, err := decode(file); err == nil && !bytes.Equal(encode(data), file) {
			t.Errorf("%q passes as %q", file, data)
		}
	})
}
