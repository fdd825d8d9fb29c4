package mapeditor

import (
	"image"
	"path"
	"slices"
	"strings"
	"time"

	"vole/tools/asset"
	"vole/tools/asset/load"
	"vole/tools/asset/tiled"
	"vole/tools/studio/library"
	"vole/tools/studio/tilemap"
)

// A model is the importer's reading of the file, and what the editor works out from it.
type model struct {
	reading *library.Reading
	draft   *tiled.Draft // nil if the importer can make nothing of the file
	sheets  []*sheet
	flags   []string // the name of each bit
	reach   int      // how many pixels the tiles can stick out of their cells

	masks      map[mask]*asset.Image
	likenesses map[string]*asset.Image // by class
	sprites    map[string]string       // the path of each picture, by its name in lower case
	looked     time.Duration           // when the cart's files were last looked through
}

// refresh brings all that is read from the files up to date. It costs little if none has changed.
func (e *Editor) refresh() {
	level, _ := e.file.Document.(*tilemap.Map)
	if level != e.level {
		e.object, e.copied, e.path = tilemap.Object{}, clippedObject{}, unfinishedPath{}
	}
	e.level = level
	if e.reading.Update() {
		e.draft, e.likenesses = e.reading.Draft, map[string]*asset.Image{}
		if e.draft != nil {
			e.readSheets()
			e.flags, e.reach = e.flagNames(), reachOf(e.draft)
		}
	}
	if e.level != nil {
		e.findLayers()
	}
}

// lookAround notices, once a second, files that have come or gone and that the map doesn't name.
func (e *Editor) lookAround(now time.Duration) {
	if now-e.looked >= time.Second {
		e.looked, e.sprites = now, nil
		clear(e.likenesses)
		e.reading.LookForProject()
	}
}

// drafted returns a layer as the importer has it.
func (e *Editor) drafted(l tilemap.Layer) *tiled.DraftLayer {
	if e.draft != nil && e.draft.Layers[tilemap.Element(l.Node)] != nil {
		return e.draft.Layers[tilemap.Element(l.Node)]
	}
	return &tiled.DraftLayer{Layer: &asset.Layer{}}
}

// chosen returns the chosen object as the importer has it, or nil. After an edit, refresh first.
func (e *Editor) chosen() *tiled.DraftObject {
	objects := e.drafted(e.layer).Objects
	if i := slices.IndexFunc(objects, func(o tiled.DraftObject) bool { return tilemap.NodeOf(o.Element) == e.object.Node }); i >= 0 {
		return &objects[i]
	}
	return nil
}

// bounds returns the map's pixels.
func (e *Editor) bounds() image.Rectangle {
	return image.Rect(0, 0, e.draft.Level.Width, e.draft.Level.Height)
}

// likeness returns the first frame of the picture that has a class's name, or nil.
func (e *Editor) likeness(class string) *asset.Image {
	if e.sprites == nil {
		e.sprites = map[string]string{}
		for _, name := range slices.Backward(e.library.Names()) {
			if load.KindOf(name) == load.Picture {
				e.sprites[strings.ToLower(path.Base(load.Stem(name)))] = name
			}
		}
	}
	m, known := e.likenesses[class]
	if !known {
		if name := e.sprites[strings.ToLower(class)]; name != "" {
			m = e.reading.FirstFrame(name)
		}
		e.likenesses[class] = m
	}
	return m
}
