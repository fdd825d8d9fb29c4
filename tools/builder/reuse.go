package builder

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/internal/project"
)

// A changed picture or sound changes no source, and the go command would take most
// of a second to link the same program again. So a build keeps its code in
// codeFile, after the key of its sources and the digest of the code.
const codeFile = project.WorkDir + "/cart.code"

type sourceKey = [sha256.Size]byte

// sourceKey sums up all that the cart's code is made from. It reports false if
// that is more than Go files on this disk, or if the compile is going to refuse one.
func (f *Folder) sourceKey() (key sourceKey, complete bool) {
	sum := sha256.New()
	c := sourceCheck{folder: f, files: f.Files, seen: map[string]bool{}, visited: map[string]bool{}}
	f.packages = nil
	if f.downloads || !describeTools(sum) || c.checkPackage(f.Files.Join(mainDir, "cart")) != nil ||
		c.checkImport(f.ImportPath) != nil || c.checkImport("vole/cart/host/guest") != nil {
		return key, false
	}
	files := maps.Clone(f.overlay)
	delete(files, project.AssetsDir+"/"+load.DataFile)
	for _, m := range f.modules {
		path := filepath.Join(m.dir, "go.mod")
		files[path], _ = f.Files.ReadFile(path) // if there is none, the overlay has it
	}
	for _, dir := range f.packages {
		if _, generated := within(filepath.Join(f.Files.Real, mainDir), dir); !generated && !f.readPackage(dir, files) {
			return key, false
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(sum, "%q %d\n", name, len(files[name]))
		sum.Write(files[name])
	}
	return sourceKey(sum.Sum(nil)), true
}

// describeTools writes what tells this Vole, the go command and its settings from others.
func describeTools(w io.Writer) (found bool) {
	vole, voleError := os.Executable()
	tool, toolError := exec.LookPath("go")
	settings, _ := os.UserConfigDir() // without one there are no settings in it
	for _, path := range []string{vole, tool, filepath.Join(settings, "go", "env")} {
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(w, path, info.Size(), info.ModTime().UnixNano())
		}
	}
	fmt.Fprintln(w, slices.DeleteFunc(os.Environ(), func(setting string) bool { return !strings.HasPrefix(setting, "GO") }))
	return voleError == nil && toolError == nil
}

// readPackage adds a package's source to files. It reports false if the package
// may take in other files, by embedding or by assembly, and isn't the SDK's or the generated one.
func (f *Folder) readPackage(dir string, files map[string][]byte) bool {
	if _, inSDK := within(filepath.Join(f.Files.Real, sdkDir), dir); inSDK {
		return true // this Vole has just restored it
	}
	entries, err := f.Files.ReadDir(dir)
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		if entry.IsDir() || !isGoSource(name) || strings.HasSuffix(name, "_test.go") {
			continue
		}
		text, err := f.Files.ReadFile(path)
		generated := path == filepath.Join(f.Files.Real, project.AssetsDir, f.Assets.SourceFile)
		if err != nil || filepath.Ext(name) != ".go" || !generated && bytes.Contains(text, []byte("//go:embed")) {
			return false
		}
		files[path] = text
	}
	return err == nil
}

// keptCode returns the code that was made from the sources with a key, or nil.
func (f *Folder) keptCode(key sourceKey) []byte {
	data, _ := f.Files.ReadFile(f.Files.Join(codeFile)) // what can't be read is made again
	rest, found := bytes.CutPrefix(data, key[:])
	if !found || len(rest) < sha256.Size || sha256.Sum256(rest[sha256.Size:]) != [sha256.Size]byte(rest) {
		return nil
	}
	return rest[sha256.Size:]
}

// keepCode fails quietly, since the next build is then only slower.
func (f *Folder) keepCode(key sourceKey, code []byte) {
	sum := sha256.Sum256(code)
	_ = f.Files.Refresh(codeFile, slices.Concat(key[:], sum[:], code))
}
