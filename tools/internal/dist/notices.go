package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// mingwNotices is where Debian and its kin keep the terms of the C runtime that mingw-w64 links in.
const mingwNotices = "/usr/share/doc/mingw-w64-common/copyright"

var noticeName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)([-_]\w+)?(\.md|\.txt)?$`)

// listedPackage is the part of `go list -json` that tells where code comes from.
type listedPackage struct {
	Dir, Root string
	CgoFiles  []string
	Module    *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// notices returns the licence of everything that is linked into a program, other than Vole.
func notices(p platform, program string) ([]byte, error) {
	listing, err := p.goCommand("list", "-deps", "-json=Dir,Root,CgoFiles,Module", program)
	if err != nil {
		return nil, err
	}
	files := map[string]string{} // by heading
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var linked listedPackage
		if err := decoder.Decode(&linked); err != nil {
			return nil, err
		}
		if err := linked.addNotices(files); err != nil {
			return nil, err
		}
	}
	if p.system == "windows" {
		files["mingw-w64 runtime"] = mingwNotices
		if path := os.Getenv("MINGW_LICENSE"); path != "" {
			files["mingw-w64 runtime"] = path
		}
	}
	text := []byte("Vole's program contains the following, each under its own licence.\n")
	for _, heading := range slices.Sorted(maps.Keys(files)) {
		licence, err := os.ReadFile(files[heading])
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", heading, err)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n\n%s\n", heading, strings.Repeat("=", len(heading)), bytes.TrimSpace(licence))
	}
	return text, nil
}

// addNotices finds a package's licences: in its folder and those above it in
// its module, and below it for the C that it compiles.
func (p listedPackage) addNotices(files map[string]string) error {
	if p.Module == nil {
		files["Go"] = filepath.Join(p.Root, "LICENSE")
		if _, err := os.Stat(files["Go"]); err != nil {
			files["Go"] = filepath.Join(p.Root, "..", "LICENSE") // as Homebrew has it
		}
		return nil
	}
	if p.Module.Main {
		return nil
	}
	module := os.DirFS(p.Module.Dir)
	own := filepath.ToSlash(strings.TrimPrefix(p.Dir, p.Module.Dir)) + "/"
	found := false
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir():
			above, below := strings.HasPrefix(own, "/"+name+"/"), strings.HasPrefix("/"+name, own)
			if !above && (!below || len(p.CgoFiles) == 0) {
				return fs.SkipDir
			}
		case noticeName.MatchString(entry.Name()):
			files[p.Module.Path+" "+p.Module.Version+", "+name], found = filepath.Join(p.Module.Dir, name), true
		}
		return nil
	})
	if err == nil && !found {
		return fmt.Errorf("%s has no licence file, so it can't be shipped", p.Module.Path)
	}
	return err
}
