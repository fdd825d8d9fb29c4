package builder

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"vole"
	"vole/cart/host/safefile"
	"vole/tools/internal/project"
)

const (
	goVersion = "1.26" // the oldest Go that builds a cart
	sdkDir    = ".vole/sdk"
)

// inSDK reports whether a file or folder of vole.Source goes into the SDK. Those
// left out need more than the standard library, or serve only Vole's own tests.
func inSDK(name string) bool {
	switch name {
	case "tools", "audio/speaker", "gfx/display", "cart/host/cartfile", "cart/host/sandbox", "cart/host/wasm":
		return false
	}
	return path.Base(name) != "testdata" && !strings.HasSuffix(name, "_test.go")
}

// writeSDK makes the SDK in a cart's folder that of this Vole.
func writeSDK(dir *project.Dir) error {
	files := map[string][]byte{"go.mod": []byte("module vole\n\ngo " + goVersion + "\n")}
	if err := readTree(vole.Source, inSDK, files); err != nil {
		return err
	}
	// What doesn't belong goes first, links among it, so that nothing is written through one.
	root, err := dir.Own(sdkDir)
	if err != nil {
		return err
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if _, wanted := files[name]; err != nil || entry.IsDir() || entry.Type().IsRegular() && (wanted || entry.Name()[0] == '.') {
			return nil // the first build has no folder yet, and a hidden file may be another build's partial one
		}
		return os.Remove(filepath.Join(root, name))
	})
	for name, data := range files {
		if err == nil {
			err = safefile.Refresh(filepath.Join(root, name), data)
		}
	}
	return err
}

// readTree adds to files each file of a tree that wanted accepts, with its folders.
func readTree(tree fs.FS, wanted func(name string) bool, files map[string][]byte) error {
	return fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case !wanted(name) && entry.IsDir():
			return fs.SkipDir
		case wanted(name) && !entry.IsDir():
			files[name], err = fs.ReadFile(tree, name)
		}
		return err
	})
}
