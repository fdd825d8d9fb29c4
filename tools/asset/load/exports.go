package load

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"vole/tools/asset/atlas"
	"vole/tools/asset/sound"
	"vole/tools/asset/tiled"
	"vole/tools/internal/project"
)

// winnersOver returns the extensions of the files that one with an extension gives way to, the best first.
// Mostly these are what it may have been exported from. But a render is the music as its maker heard it.
func winnersOver(extension string) []string {
	if sound.IsModule(extension) || extension == ".mid" || extension == ".midi" {
		return []string{".flac", ".wav", ".ogg", ".oga", ".opus", ".mp3", ".mml"}
	}
	switch extension {
	case ".fnt":
		return []string{".bdf", ".otf", ".ttf"}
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

// exports returns, for each file that gives way to another form of itself, that
// source. A file with its own entry in cart.toml is no export, and one that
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
		for _, extension := range winnersOver(extension(name)) {
			if source := sources[keyOf(name, extension)]; source != "" && exports[name] == "" && f.couldComeFrom(name, source) {
				exports[name] = source
			}
		}
		// LDtk exports world.ldtk into these folders of world/.
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if source := projects[path.Dir(folder)]; source != "" && slices.Contains([]string{"png", "simplified", "tiled"}, path.Base(folder)) {
				exports[name] = source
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
	if kind := KindOf(source); kind != Picture && kind != Map {
		return fmt.Sprintf("%q is used in its place; to have both, give it a name in %s", source, project.ConfigFile)
	}
	return fmt.Sprintf("it is an export of %q, which is used in its place", source)
}
