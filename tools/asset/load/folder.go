package load

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"vole/tools/internal/project"
)

// A Folder is a cart's folder: its settings, and the names of its assets.
type Folder struct {
	Dir          string
	Settings     project.Settings
	Names        []string // below assets/, with slashes, in order, without the ignored ones
	TiledProject string   // the path of the first .tiled-project in assets/ or beside it
	Files        *Files
	// Earlier, if it is set, can give [Folder.LoadAll] an earlier import of a file, and
	// the file's mark. It isn't asked for a file that takes parts or is one.
	Earlier func(relative string) (a *Asset, mark string)

	index  index
	listed int
}

// Open reads a cart's cart.toml and lists its assets. The folder assets/ may be missing.
func Open(dir string, files *Files) (*Folder, error) {
	var err error
	if files.Dir == nil {
		if files.Dir, err = project.Open(dir); err != nil {
			return nil, err
		}
	}
	f := &Folder{Dir: dir, Files: files}
	configPath := filepath.Join(dir, project.ConfigFile)
	data, err := files.Read(configPath)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	config, parseError := project.Parse(data)
	if err := cmp.Or(err, parseError, CheckSettings(config.Settings)); err != nil {
		return nil, fmt.Errorf("%s: %w", configPath, err)
	}
	f.Settings, f.index = config.Settings, newIndex(config.Settings)
	if err := f.list("", nil); err != nil {
		return nil, err
	}
	f.applyOverlay()
	slices.Sort(f.Names)
	f.Names = slices.Compact(f.Names)
	isProject := func(name string) bool { return extension(name) == tiledProject }
	beside, _ := files.Dir.ReadDir(dir)
	if i := slices.IndexFunc(f.Names, isProject); i >= 0 {
		f.TiledProject = f.Path(f.Names[i])
	} else if i := slices.IndexFunc(beside, func(e fs.DirEntry) bool { return isProject(e.Name()) }); i >= 0 {
		f.TiledProject = filepath.Join(dir, beside[i].Name())
	}
	return f, nil
}

// Some returns a cart's folder as if it had no assets but those with some names, which are in order. It reads nothing yet.
func Some(files *Files, settings project.Settings, names []string) *Folder {
	entries := map[string]project.Import{}
	for key, entry := range settings.Assets {
		if isPattern(key) || slices.Contains(names, cleanKey(key)) {
			entries[key] = entry
		}
	}
	settings.Assets = entries
	return &Folder{Dir: files.Dir.Path, Settings: settings, Names: names, Files: files, index: newIndex(settings)}
}

// Afresh returns the same folder with no picture decoded or counted yet. It remembers what has been read so far.
func (f *Folder) Afresh() *Folder {
	again := *f
	again.Files = &Files{Dir: f.Files.Dir, Overlay: f.Files.Overlay, marks: f.Files.Marks()}
	return &again
}

// Path returns where a file is, given its path below assets/.
func (f *Folder) Path(relative string) string {
	return filepath.Join(f.Dir, project.AssetsDir, filepath.FromSlash(relative))
}

// relative is the reverse of Path, for a file that is below assets/.
func (f *Folder) relative(path string) (string, bool) {
	assets := f.Path("")
	if filepath.IsAbs(path) && !filepath.IsAbs(assets) {
		assets = filepath.Join(f.Files.Dir.Real, project.AssetsDir)
	}
	relative, err := filepath.Rel(assets, path)
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

// maxFiles stops the listing of a folder that can't be a cart's, such as one linked to a whole disk.
const maxFiles = 50000

// list follows links, but not into a folder that it is already in. A link that
// is refused is listed as a file, so that loading it gives the reason.
func (f *Folder) list(folder string, ancestors []fs.FileInfo) error {
	info, err := f.Files.Dir.Stat(f.Path(folder))
	if errors.Is(err, fs.ErrNotExist) || slices.ContainsFunc(ancestors, func(a fs.FileInfo) bool { return os.SameFile(a, info) }) {
		return nil
	}
	entries, err := f.Files.Dir.ReadDir(f.Path(folder))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name, isFolder := path.Join(folder, entry.Name()), entry.IsDir()
		if !isFolder && !entry.Type().IsRegular() {
			target, err := f.Files.Dir.Stat(f.Path(name))
			isFolder = err == nil && target.IsDir()
		}
		f.listed++
		if f.listed > maxFiles {
			return fmt.Errorf("%s: it has more than %d files; move what the cart doesn't use", f.Path(""), maxFiles)
		}
		switch {
		case Ignored(name):
		case !isFolder:
			f.Names = append(f.Names, name)
		case entry.Name() == "backups" && f.exists(f.Path(folder)+".ldtk"):
			// LDtk keeps copies of world.ldtk in world/backups.
		default:
			if err := f.list(name, append(ancestors, info)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *Folder) exists(path string) bool {
	_, err := f.Files.Dir.Stat(path)
	return err == nil
}

func (f *Folder) applyOverlay() {
	for path, data := range f.Files.Overlay {
		switch name, ok := f.relative(path); {
		case !ok || Ignored(name):
		case data == nil:
			f.Names = slices.DeleteFunc(f.Names, func(n string) bool { return n == name })
		default:
			f.Names = append(f.Names, name)
		}
	}
}

// Load imports one of the folder's files, as cart.toml says.
func (f *Folder) Load(relative string) (*Asset, error) {
	options, _ := f.index.options(relative)
	options.TiledProject, options.folder = f.TiledProject, f
	a := &Asset{Path: f.Path(relative), Relative: relative, Stem: cmp.Or(options.Name, Stem(relative))}
	if err := a.load(f.Files, options); err != nil {
		return nil, fmt.Errorf("%s: %w", a.Path, err)
	}
	return a, nil
}

// Version tells imports of a file apart, by the file's mark and by what cart.toml says of it.
func (f *Folder) Version(relative, mark string) string {
	options, _ := f.index.options(relative)
	if reflect.ValueOf(options).IsZero() {
		return mark
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s %#v", mark, options)))
}

// HasEntry reports whether cart.toml names a file by its own path, as opposed to a pattern.
func (f *Folder) HasEntry(relative string) bool {
	_, own := f.index.options(relative)
	return own
}

// checkEntries returns an error for each entry of cart.toml that is about no file.
func (f *Folder) checkEntries() (problems []error) {
	keys := slices.Sorted(maps.Keys(f.Settings.Assets))
	if palette := f.Settings.Palette; palette != "" && palette != project.DefaultPalette {
		keys = append(keys, palette)
	}
	exists := map[string]bool{}
	for _, name := range f.Names {
		exists[norm.NFC.String(name)] = true
	}
	for _, key := range keys {
		if isPattern(key) || exists[cleanKey(key)] {
			continue
		}
		hint := "paths start below assets/ and include the extension"
		for _, name := range f.Names {
			if strings.EqualFold(path.Base(Stem(name)), path.Base(Stem(key))) {
				hint = fmt.Sprintf("did you mean %q?", name)
			}
		}
		problems = append(problems, fmt.Errorf("%s: it names %q, and assets/ has no such file; %s", filepath.Join(f.Dir, project.ConfigFile), key, hint))
	}
	return problems
}

// IdlePatterns returns the patterns in cart.toml that match no file.
func (f *Folder) IdlePatterns() []string {
	return slices.DeleteFunc(slices.Clone(f.index.patterns), func(pattern string) bool {
		return slices.ContainsFunc(f.Names, func(name string) bool {
			covers, _ := path.Match(pattern, norm.NFC.String(name))
			return covers
		})
	})
}

// CartPalette returns the one of the assets that is the cart's palette, or nil if it keeps Vole's.
func (f *Folder) CartPalette(assets []*Asset) *Asset {
	palettes := slices.DeleteFunc(slices.Clone(assets), func(a *Asset) bool { return a.Kind != Palette || f.PaletteOwner(a.Relative) != "" })
	for _, a := range palettes {
		if f.Settings.Palette == "" && (len(palettes) == 1 || strings.EqualFold(a.Stem, "palette")) {
			return a
		}
		if f.index.palette == norm.NFC.String(a.Relative) {
			return a
		}
	}
	return nil
}
