package load

import (
	"path/filepath"

	"vole/tools/asset/tiled"
)

// A Place is one of the maps of a Tiled world.
type Place struct {
	tiled.Place
	Map *Asset // set by [Folder.LoadAll]
}

func (a *Asset) loadWorld(files *Files) error {
	entries, err := files.Dir.ReadDir(filepath.Dir(a.Path))
	if err != nil {
		return err
	}
	var neighbours []string
	for _, entry := range entries {
		if name := entry.Name(); !Ignored(name) && (KindOf(name) == Map || extension(name) == ".json") {
			neighbours = append(neighbours, name)
		}
	}
	places, err := tiled.DecodeWorld(a.Path, a.Data, neighbours)
	for _, place := range places {
		place.Path = files.respell(place.Path)
		a.Places = append(a.Places, Place{Place: place})
	}
	return err
}
