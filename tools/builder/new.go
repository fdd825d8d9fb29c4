package builder

import (
	"bytes"
	"cmp"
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

	"golang.org/x/mod/module"
	"golang.org/x/text/unicode/norm"

	"vole/cart/host/cartfile"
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
*.cart.png
*.diff.png
`

const gitattributes = `# Git leaves line ends alone, so that every clone builds the same cart.
* -text
`

// An Origin is what a new cart starts as a copy of. With neither Builtin nor File it is the template.
type Origin struct {
	Builtin *carts.Cart
	File    *cartfile.Cart // it must have source
	Name    string         // what errors call the File; the default is its title
}

// ErrNoSource is why a cart that was built without its source can't be an [Origin].
var ErrNoSource = errors.New("it has no source in it; its maker can put that in with vole build --source")

// Start makes a cart in a folder that is new or empty. The cart is named after the
// folder, has saves of its own, and credits the game that it is a copy of.
//
// Start compiles nothing and contacts nobody. It returns the modules that the go
// command will download when the cart is first built, which the user should hear of before that.
func Start(dir string, from Origin) (downloads []string, err error) {
	dir = filepath.Clean(dir) // as filepath.Join will, so that the folder checked is the one written
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	title := strings.ToValidUTF8(filepath.Base(absolute), "")
	var files map[string][]byte
	switch {
	case from.File != nil:
		files, downloads, err = unpackSource(from.File)
	case from.Builtin != nil:
		files, err = copyAs(packageName(title), from.Builtin.Source(), from.Builtin.ImportPath())
	default:
		source, _ := fs.Sub(template, "template") // the name is a valid path
		files, err = copyAs(packageName(title), source, "vole/tools/builder/template")
	}
	if err == nil {
		files[project.ConfigFile], err = retitle(files[project.ConfigFile], title, from)
	}
	if err != nil && from.File != nil {
		err = fmt.Errorf("%s: %w", cmp.Or(from.Name, from.File.Title), err)
	}
	if err != nil {
		return nil, err
	}
	files[".gitignore"], files[".gitattributes"] = []byte(gitignore), []byte(gitattributes)
	return downloads, create(dir, files)
}

// New is [Start] from the template.
func New(dir string) error {
	_, err := Start(dir, Origin{})
	return err
}

// NewFrom is [Start] from a built-in cart.
func NewFrom(dir string, from carts.Cart) error {
	_, err := Start(dir, Origin{Builtin: &from})
	return err
}

// Unpack writes a built-in cart, as it is, into a temporary folder for the
// caller to remove, and prepares it.
func Unpack(from carts.Cart) (*Folder, error) {
	dir, err := os.MkdirTemp("", "vole-"+from.Name+"-")
	if err != nil {
		return nil, err
	}
	var folder *Folder
	err = errors.Join(os.CopyFS(dir, from.Source()), safefile.Refresh(filepath.Join(dir, "go.mod"), goMod(from.ImportPath())))
	if err == nil {
		folder, err = Prepare(dir)
	}
	if err != nil {
		os.RemoveAll(dir)
	}
	return folder, err
}

// create writes a whole cart, or leaves the folder as it was so that it can be tried again.
func create(dir string, files map[string][]byte) error {
	entries, err := contents(dir)
	existed := err == nil
	if !existed && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: can't start a cart there: %w", dir, errors.Unwrap(err))
	}
	if len(entries) > 0 {
		return fmt.Errorf("%s: the folder isn't empty; give a new one", dir)
	}
	err = writeCart(dir, files)
	if err != nil {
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

func writeCart(dir string, files map[string][]byte) error {
	for file, data := range files {
		if err := safefile.Refresh(filepath.Join(dir, file), data); err != nil {
			return fmt.Errorf("%s: can't start a cart there: %w", dir, errors.Unwrap(err))
		}
	}
	_, err := Prepare(dir)
	return err
}

// copyAs returns the files of a package that is embedded in Vole, as those of a module with a name.
func copyAs(name string, source fs.FS, oldPath string) (map[string][]byte, error) {
	files := map[string][]byte{"go.mod": goMod(name)}
	err := readTree(source, func(string) bool { return true }, files)
	for file, data := range files {
		if err == nil && path.Ext(file) == ".go" {
			files[file], err = rename(data, oldPath, name)
		}
	}
	return files, err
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
