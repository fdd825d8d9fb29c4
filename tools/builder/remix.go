package builder

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"go/version"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"vole/cart/host/cartfile"
	"vole/tools/builder/bundle"
	"vole/tools/internal/plain"
	"vole/tools/internal/project"
)

// unpackSource returns the files of a cart's source, and the modules that building them would download.
func unpackSource(cart *cartfile.Cart) (files map[string][]byte, downloads []string, err error) {
	if len(cart.Source) == 0 {
		return nil, nil, ErrNoSource
	}
	files, err = bundle.Unpack(cart.Source)
	if err != nil {
		return nil, nil, fmt.Errorf("its source: %w", err)
	}
	downloads, err = rewriteModules(files)
	if err != nil {
		return nil, nil, fmt.Errorf("its source: %w", err)
	}
	return files, downloads, nil
}

// rewriteModules writes each go.mod among untrusted files anew, with only what a
// cart needs of it. So none can have the go command fetch another Go, or reach
// outside the folder. It returns the modules that the cart requires and doesn't hold.
func rewriteModules(files map[string][]byte) (downloads []string, err error) {
	if files["go.mod"] == nil {
		return nil, errors.New("it has no go.mod")
	}
	var required []module.Version
	var replaced []*modfile.Replace
	for name, text := range files {
		if !strings.EqualFold(path.Base(name), "go.mod") {
			continue
		}
		old, err := modfile.Parse(name, text, nil)
		if err != nil {
			return nil, err
		}
		if old.Module == nil || module.CheckImportPath(old.Module.Mod.Path) != nil {
			return nil, fmt.Errorf("%s: it has no valid module line", name)
		}
		language := goVersion
		if old.Go != nil && version.Compare("go"+old.Go.Version, "go"+goVersion+".0") <= 0 {
			language = old.Go.Version
		}
		file := new(modfile.File)
		err = errors.Join(file.AddModuleStmt(old.Module.Mod.Path), file.AddGoStmt(language))
		for _, r := range old.Require {
			file.AddNewRequire(r.Mod.Path, r.Mod.Version, r.Indirect)
			required = append(required, r.Mod)
		}
		if err == nil && name == "go.mod" { // the go command heeds no other module's replace lines
			err = copyReplacements(file, old)
			replaced = slices.Clone(file.Replace)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		file.Cleanup()
		files[name] = modfile.Format(file.Syntax)
	}
	return absentModules(required, replaced, string(files["vendor/modules.txt"])), nil
}

// copyReplacements copies the replace lines of a go.mod, but always takes Vole from the SDK.
func copyReplacements(to, from *modfile.File) error {
	for _, r := range from.Replace {
		if r.Old.Path == "vole" {
			continue
		}
		if r.New.Version == "" && !staysInside(r.New.Path) {
			return fmt.Errorf("replace %s => %s leads outside the cart's folder", r.Old.Path, r.New.Path)
		}
		if err := to.AddReplace(r.Old.Path, r.Old.Version, r.New.Path, r.New.Version); err != nil {
			return err
		}
	}
	return errors.Join(to.AddRequire("vole", "v0.0.0"), to.AddReplace("vole", "", "./"+sdkDir, ""))
}

// staysInside reports whether a replace line's folder is below the cart's, and not hidden, on every system.
func staysInside(dir string) bool {
	return strings.HasPrefix(dir, "./") && !strings.ContainsAny(dir, `\:`) && !strings.Contains("/"+path.Clean(dir), "/.")
}

// absentModules returns the paths of the required modules that are neither in a folder nor vendored.
func absentModules(required []module.Version, replaced []*modfile.Replace, vendorList string) (paths []string) {
	replacements := map[module.Version]module.Version{}
	for _, r := range replaced {
		replacements[r.Old] = r.New
	}
	for line := range strings.Lines(vendorList) { // see useVendor
		if words := strings.Fields(line); len(words) > 2 && words[0] == "#" && words[2] != "=>" {
			replacements[module.Version{Path: words[1]}] = module.Version{Path: "./vendor/" + words[1]}
		}
	}
	for _, m := range required {
		if source := cmp.Or(replacements[m], replacements[module.Version{Path: m.Path}], m); source.Version != "" {
			paths = append(paths, source.Path)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(paths)))
}

// credits returns a copy's remix_of, given the origin's cart.toml.
func (o Origin) credits(config project.Config) []string {
	const most = 20 // with the next, it keeps the manifest within its limit
	credit := func(title, author string) string {
		if author == "" {
			return title
		}
		return fmt.Sprintf("%.60s by %.56s", title, author)
	}
	var list []string
	switch {
	case o.File != nil:
		list = slices.Concat([]string{credit(cmp.Or(o.File.Title, "a cart"), o.File.Author)}, o.File.RemixOf)
	case o.Builtin != nil:
		list = []string{credit(config.Title, config.Author)}
	}
	if len(list) > most {
		list = slices.Delete(list, most-1, len(list)-1) // the first game keeps its credit
	}
	for i, line := range list {
		list[i] = fmt.Sprintf("%.120s", plain.Line(line))
	}
	return list
}

var (
	// The server goes too, since a copy mustn't host at one that its maker never named.
	identity   = regexp.MustCompile(`(?im)^[ \t]*(format|title|author|id|server|remix_of)[ \t]*=.*\n?`)
	firstTable = regexp.MustCompile(`(?m)^[ \t]*\[|\z`)
)

// retitle returns a cart.toml with a new title and id, credit to its origin, and the old settings.
func retitle(text []byte, title string, from Origin) ([]byte, error) {
	old, err := project.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("its %s: %w", project.ConfigFile, err)
	}
	want := old
	want.Format, want.Title, want.Author, want.ID = project.Format, title, "", strings.ToLower(rand.Text()[:16])
	want.Server, want.RemixOf = "", from.credits(old)

	quoted, titleError := toml.Marshal(map[string]string{"title": title})
	head := fmt.Appendf(nil, "format = %d\n%sauthor = \"\"\nid = %q # names this cart's saves; keep it\n", want.Format, quoted, want.ID)
	credits, creditsError := toml.Marshal(map[string][]string{"remix_of": want.RemixOf})
	if err := cmp.Or(titleError, creditsError); err != nil {
		return nil, err
	}
	// Removing lines keeps the maker's comments. A file that is laid out too oddly for that loses them.
	text = plain.Decode(text)
	tables := firstTable.FindIndex(text)[0]
	edited := slices.Concat(head, credits, identity.ReplaceAll(text[:tables], nil), text[tables:])
	if got, err := project.Parse(edited); err == nil && reflect.DeepEqual(got, want) {
		return edited, nil
	}
	return toml.Marshal(want)
}
