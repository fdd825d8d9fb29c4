package builder

import (
	"bytes"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"go/format"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
	"golang.org/x/mod/module"
	"golang.org/x/text/unicode/norm"

	"vole/cart/host/safefile"
	"vole/carts"
	"vole/tools/internal/project"
)

//go:embed template
var template embed.FS

const gitignore = `# Any vole build restores what it needs of these.
/.vole/
/assets/assets.go
/assets/assets_vole.go
/assets/assets.bin

*.cart
*.diff.png
`

const gitattributes = `# Git leaves line ends alone, so that every clone builds the same cart.
* -text
`

// New starts a cart from the template, in a folder that is new or empty.
func New(dir string) error {
	source, _ := fs.Sub(template, "template") // the name is a valid path
	return create(dir, source, "vole/tools/builder/template")
}

// NewFrom starts a cart as a copy of a built-in one, with a name and saves of its own.
func NewFrom(dir string, from carts.Cart) error { return create(dir, from.Source(), from.ImportPath()) }

// Unpack writes a built-in cart, as it is, into a temporary folder for the
// caller to remove, and prepares it.
func Unpack(from carts.Cart) (*Folder, error) {
	dir, err := os.MkdirTemp("", "vole-"+from.Name+"-")
	if err != nil {
		return nil, err
	}
	var folder *Folder
	if err = os.CopyFS(dir, from.Source()); err == nil {
		if err = safefile.Refresh(filepath.Join(dir, "go.mod"), goMod(from.ImportPath())); err == nil {
			folder, err = Prepare(dir)
		}
	}
	if err != nil {
		os.RemoveAll(dir)
	}
	return folder, err
}

// create writes a whole cart, or leaves the folder as it was so that it can be tried again.
func create(dir string, source fs.FS, oldPath string) error {
	dir = filepath.Clean(dir) // as filepath.Join will, so that the folder checked is the one written
	entries, err := contents(dir)
	existed := err == nil
	if !existed && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: can't start a cart there: %w", dir, errors.Unwrap(err))
	}
	if len(entries) > 0 {
		return fmt.Errorf("%s: the folder isn't empty; give a new one", dir)
	}
	if err = writeCart(dir, source, oldPath); err != nil {
		entries, _ = contents(dir) // the first error is the one to report
		for _, entry := range entries {
			os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
		if !existed && len(entries) > 0 {
			os.Remove(dir)
		}
	}
	return err
}

// contents lists a folder, without what an empty one may have.
func contents(dir string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(dir)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e.Name() == ".git" || e.Name() == ".DS_Store" }), err
}

func writeCart(dir string, source fs.FS, oldPath string) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	title := strings.ToValidUTF8(filepath.Base(absolute), "")
	name := packageName(title)
	files := map[string][]byte{"go.mod": goMod(name), ".gitignore": []byte(gitignore), ".gitattributes": []byte(gitattributes)}
	if err := readTree(source, func(string) bool { return true }, files); err != nil {
		return err
	}
	if files[project.ConfigFile], err = retitle(files[project.ConfigFile], title); err != nil {
		return err
	}
	for file, data := range files {
		if path.Ext(file) == ".go" {
			if data, err = rename(data, oldPath, name); err != nil {
				return err
			}
		}
		if err := safefile.Refresh(filepath.Join(dir, file), data); err != nil {
			return fmt.Errorf("%s: can't start a cart there: %w", dir, errors.Unwrap(err))
		}
	}
	_, err = Prepare(dir)
	return err
}

// reserved are the names that a cart's module can't have, beside Go's keywords:
// the standard library's, and those of the packages that it imports.
const reserved = `all archive assets audio bufio builtin bytes cart cmd cmp compress container context crypto database debug
embed encoding errors expvar flag fmt gfx hash html image index init internal io iter log machine main maps math mime net os
path plugin reflect regexp runtime simd slices sort std strconv strings structs sync syscall testdata testing text time tool
unicode unique unsafe vendor vole weak work`

// packageName returns a name for a module and its package, made from a title.
func packageName(title string) string {
	name := strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(title))
	if !token.IsIdentifier(name) || slices.Contains(strings.Fields(reserved), name) || module.CheckImportPath(name) != nil {
		return "game" + name
	}
	return name
}

// rename moves a Go file from one package and import path to a module of one word.
func rename(source []byte, oldPath, name string) ([]byte, error) {
	oldName := regexp.QuoteMeta(path.Base(oldPath))
	source = regexp.MustCompile(`(?m)^(package|// Package) `+oldName+`(_test)?\b`).ReplaceAll(source, []byte("$1 "+name+"$2"))
	source = bytes.ReplaceAll(source, []byte(`"`+oldPath+`/`), []byte(`"`+name+`/`))
	source = bytes.ReplaceAll(source, []byte(`"`+oldPath+`"`), []byte(path.Base(oldPath)+` "`+name+`"`))
	return format.Source(source)
}

var identity = regexp.MustCompile(`(?m)^(format|title|author|id) *=.*\n`)

// retitle returns a cart.toml with a new title and id, and the old import settings.
func retitle(config []byte, title string) ([]byte, error) {
	quoted, err := toml.Marshal(map[string]string{"title": title})
	text := fmt.Appendf(nil, "format = %d\n%sauthor = \"\"\nid = %q # names this cart's saves; keep it\n",
		project.Format, quoted, strings.ToLower(rand.Text()[:16]))
	return append(text, identity.ReplaceAll(config, nil)...), err
}
