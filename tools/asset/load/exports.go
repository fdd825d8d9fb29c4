package load

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"vole/tools/asset/atlas"
	"vole/tools/asset/sound"
	"vole/tools/asset/tiled"
)

// sourcesOf returns the extensions of the files that one with an extension may have been exported from, the best first.
func sourcesOf(extension string) []string {
	switch extension {
	case ".png", ".gif":
		return []string{".aseprite", ".ase"}
	case ".jpg", ".jpeg":
		return []string{".aseprite", ".ase", ".png"}
	case ".json":
		return []string{".aseprite", ".ase", ".tmx", ".tmj"}
	case ".lua":
		return []string{".tmx", ".tmj"}
	case ".tmj":
		return []string{".tmx"}
	}
	return nil
}

// exports returns, for each file that an editor exported from another one here,
// that source. A file with its own entry in cart.toml is no export, and one that
// cart.toml renames or skips is no source.
func (f *Folder) exports() map[string]string {
	type key struct{ folder, name, extension string }
	keyOf := func(name, extension string) key { return key{path.Dir(name), GoName(Stem(path.Base(name))), extension} }
	sources, projects := map[key]string{}, map[string]string{}
	for _, name := range f.Names {
		options, _ := f.index.options(name)
		if !options.Skip && extension(name) == ".ldtk" {
			projects[strings.TrimSuffix(name, path.Ext(name))] = name
		}
		if !options.Skip && options.Name == "" && options.Kind != "data" {
			sources[keyOf(name, extension(name))] = name
		}
	}
	exports := map[string]string{}
	for _, name := range f.Names {
		if options, own := f.index.options(name); own || options.Skip || options.Kind != "" {
			continue
		}
		for _, extension := range sourcesOf(extension(name)) {
			if source := sources[keyOf(name, extension)]; source != "" && exports[name] == "" && f.couldComeFrom(name, source) {
				exports[name] = source
			}
		}
		// LDtk exports world.ldtk into these folders of world/.
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if project := projects[path.Dir(folder)]; project != "" && slices.Contains([]string{"png", "simplified", "tiled"}, path.Base(folder)) {
				exports[name] = project
			}
		}
	}
	return exports
}

// couldComeFrom tells an exported JSON file from a game's own data that has the same name.
func (f *Folder) couldComeFrom(name, source string) bool {
	if extension(name) != ".json" {
		return true
	}
	data, _ := f.Files.Read(f.Path(name)) // loading it reports what is wrong
	if KindOf(source) == Map {
		isMap, _ := tiled.Sniff(data)
		return isMap
	}
	return atlas.Is(".json", data)
}

func exportReason(source string) string {
	return fmt.Sprintf("it is an export of %q, which is used in its place", source)
}

// conversionOf returns the recording or font of the same name that a MIDI file, a module or a BMFont
// gives way to, or "". Here it is not the source that wins: a render is the music as its maker heard it.
func (f *Folder) conversionOf(name string) string {
	givesWay := func(name string) bool {
		return sound.IsModule(extension(name)) || slices.Contains([]string{".mid", ".midi", ".fnt"}, extension(name))
	}
	if f == nil || !givesWay(name) {
		return ""
	}
	if _, own := f.index.options(name); own {
		return ""
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	for _, other := range f.Names {
		if !strings.EqualFold(strings.TrimSuffix(other, path.Ext(other)), stem) || givesWay(other) {
			continue
		}
		options, _ := f.index.options(other)
		kind, isFont := KindOf(other), KindOf(name) == Font
		if !options.Skip && options.Name == "" && (isFont && kind == Font || !isFont && (kind == Recording || kind == Song)) {
			return other
		}
	}
	return ""
}
