package studio_test

import (
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/tools/asset/pack"
	"vole/tools/internal/assettest"
	"vole/tools/studio"
	"vole/tools/studio/picture"
	"vole/tools/studio/studiotest"
)

// A user is a scripted studio on a cart in a temporary folder.
type user struct {
	testing.TB
	*studiotest.Driver
	dir string
}

func newUser(t testing.TB, files map[string][]byte) user {
	dir := t.TempDir()
	for name, data := range files {
		user{TB: t, dir: dir}.write(name, data)
	}
	return user{TB: t, dir: dir}.start()
}

// start opens another studio on the same cart, after the last has gone without saving.
func (u user) start() user {
	if u.Driver != nil && u.Request() != studio.Quit {
		u.must(u.Library.Close(true))
	}
	u.Driver = studiotest.Open(assettest.Dir(u, u.dir))
	u.Cleanup(func() { _ = u.Library.Close(false) })
	return u
}

func (u user) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u user) do(script string) {
	u.Helper()
	u.must(u.Run(script))
}

func (u user) write(name string, data []byte) {
	u.must(os.MkdirAll(filepath.Dir(filepath.Join(u.dir, name)), 0o777))
	u.must(os.WriteFile(filepath.Join(u.dir, name), data, 0o666))
}

func (u user) read(name string) string {
	u.Helper()
	u.Library.Wait()
	data, err := os.ReadFile(filepath.Join(u.dir, name))
	u.must(err)
	return string(data)
}

func (u user) expect(name string, parts ...string) {
	u.Helper()
	for _, part := range parts {
		if text := u.read(name); !strings.Contains(text, part) {
			u.Fatalf("%s lacks %q:\n%s", name, part, text)
		}
	}
}

// expectPixels checks a saved picture. A letter is a palette index, from a for 0, and a dot is transparent.
func (u user) expectPixels(name, want string) {
	u.Helper()
	decoded, err := png.Decode(strings.NewReader(u.read(name)))
	u.must(err)
	p := picture.View(decoded)
	var got []byte
	for i, value := range p.Cells {
		if i > 0 && i%p.W == 0 {
			got = append(got, ' ')
		}
		got = append(got, 'a'+byte(value))
		if p.Color(value).Clear() {
			got[len(got)-1] = '.'
		}
	}
	if string(got) != want {
		u.Fatalf("%s is\n%s, want\n%s", name, got, want)
	}
}

func (u user) expectDialog(title string) {
	u.Helper()
	if d := u.UI.Asking(); d == nil && title != "" || d != nil && d.Title != title {
		u.Fatalf("the dialog is %+v, want %q", d, title)
	}
}

func (u user) expectBuilds() {
	u.Helper()
	u.Library.Wait()
	_, err := pack.Build(u.dir)
	u.must(err)
}

// tree reads the files of a cart that the studio can change.
func tree(t testing.TB, dir string) map[string][]byte {
	files := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && (name == "cart.toml" || strings.HasPrefix(name, "assets/")) {
			files[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
