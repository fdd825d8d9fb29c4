package web

import (
	"maps"
	"slices"
	"testing"

	"vole/cart/host/cartfile"
	"vole/tools/player"
	"vole/tools/player/saves"
)

// fakeStorage holds so many characters, or none if it is blocked.
type fakeStorage struct {
	values map[string]string
	room   int
}

func (f *fakeStorage) get(key string) (string, bool) {
	value, found := f.values[key]
	return value, found
}

func (f *fakeStorage) set(key, value string) bool {
	if len(value) <= f.room {
		f.values[key] = value
	}
	return len(value) <= f.room
}

func (f *fakeStorage) remove(key string) { delete(f.values, key) }

func (f *fakeStorage) keys() []string { return slices.Collect(maps.Keys(f.values)) }

func openSaves(browser *fakeStorage) (*storage, saves.Folder) {
	files := newStorage(browser)
	files.migrate("probe")
	folder, _ := saves.Find(files, &player.Cart{Header: cartfile.Header{Manifest: cartfile.Manifest{ID: "probe", Title: "Probe"}}})
	return files, folder
}

func TestTheSavesOfVersionOneOpen(t *testing.T) {
	// As a released page left them: the save, and one that another tab had made.
	browser := &fakeStorage{map[string]string{"vole/1/save/probe": "djEge2NvaW5zOjJ9", "vole/1/kept/probe": "djEge2NvaW5zOjF9"}, 1 << 20}
	_, folder := openSaves(browser)
	if data, err := folder.Load(); string(data) != "v1 {coins:2}" || err != nil || len(folder.Kept()) != 1 {
		t.Fatalf("got %q, %v, and %d kept", data, err, len(folder.Kept()))
	}
	if err := folder.Restore(folder.Kept()[0]); err != nil {
		t.Fatal(err)
	}
	_, folder = openSaves(browser)
	if data, _ := folder.Load(); string(data) != "v1 {coins:1}" || browser.values["vole/1/save/probe"] == "" {
		t.Errorf("the second time it is %q", data)
	}
}

func TestARefusedSaveLastsAndIsToldOf(t *testing.T) {
	files, folder := openSaves(&fakeStorage{values: map[string]string{}})
	told := false
	files.saved = func(kept bool) { told = !kept }
	_, err := folder.Store(nil, []byte("x"))
	if data, _ := folder.Load(); string(data) != "x" || err != nil || !told {
		t.Errorf("got %q, %v; told: %v", data, err, told)
	}
}

func TestALargeFileThatDoesNotFitIsAnError(t *testing.T) {
	files, folder := openSaves(&fakeStorage{map[string]string{}, smallFile})
	if err := files.Write(folder.State(), make([]byte, 2*smallFile)); err == nil {
		t.Error("it seemed to be written")
	}
}

func FuzzSettings(f *testing.F) {
	f.Add([]byte(`{"Version":1,"Volume":30,"Bindings":[[{"Keys":[4]}]]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		files := newStorage(&fakeStorage{values: map[string]string{}})
		_ = files.Write(settingsFile, text)
		if loaded, _ := files.LoadSettings(); loaded.Check() != nil {
			t.Errorf("%q gives %+v", text, loaded)
		}
	})
}
