package library

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/asset/preview"
	"vole/tools/studio/picture"
	"vole/tools/studio/workspace"
)

// ReadOnly is a file that the studio shows and doesn't change.
type ReadOnly struct {
	Reason string

	library *Library
	file    *workspace.File
	data    []byte

	// These are filled when they are first asked for.
	asset    *load.Asset
	err      error
	preview  *preview.Preview
	pictures map[int]*picture.Picture
	decoding *decoding
}

func reasonFor(name string) string {
	switch extension(name) {
	case ".gif":
		return "the studio doesn't write GIFs"
	case ".ldtk":
		return "the studio would lose its rules and definitions, so it leaves this file to LDtk"
	case ".tmj", ".tsj":
		return "it is in JSON, and the studio writes Tiled's XML"
	}
	return "the studio edits PNG and Aseprite pictures, Tiled maps, MML, and .hex and .gpl palettes"
}

// Snapshot returns a function that gives the file's bytes.
func (r *ReadOnly) Snapshot() func() []byte { return func() []byte { return r.data } }

// Refresh has the file imported afresh when it is next shown. A recording stays decoded, as no other file has a say in it.
func (r *ReadOnly) Refresh() {
	*r = ReadOnly{Reason: r.Reason, library: r.library, file: r.file, data: r.data, decoding: r.decoding}
}

// Asset returns the file as a build imports it.
func (r *ReadOnly) Asset() (*load.Asset, error) {
	if r.asset != nil || r.err != nil {
		return r.asset, r.err
	}
	l := r.library
	relative := Short(r.file.Path)
	options, _ := l.options(r.file.Path)
	options.Skip = false
	r.asset, r.err = load.File(&load.Files{Dir: l.Dir, Overlay: map[string][]byte{l.Abs(r.file.Path): r.data}}, l.Abs(r.file.Path), options)
	if r.err != nil {
		r.err = errors.New(strings.ReplaceAll(r.err.Error(), l.Abs(Folder)+string(filepath.Separator), ""))
		return nil, r.err
	}
	r.asset.Relative, r.asset.Stem = relative, load.Stem(relative)
	return r.asset, nil
}

// Pictures returns how many frames or levels there are to show.
func (r *ReadOnly) Pictures() (int, error) {
	a, err := r.Asset()
	if err != nil || a.Kind == load.Recording || a.Kind == load.Song || a.Kind == load.Data {
		return 0, err
	}
	if r.preview == nil {
		r.preview, r.err = preview.Of(r.library.Dir, a)
		if r.err != nil {
			return 0, r.err
		}
	}
	return r.preview.Len(), nil
}

// Picture returns one of them.
func (r *ReadOnly) Picture(index int) (*picture.Picture, error) {
	if p := r.pictures[index]; p != nil {
		return p, nil
	}
	count, err := r.Pictures()
	if err == nil && index >= count {
		err = fmt.Errorf("%s: it is not a picture", r.file.Path)
	}
	var drawn image.Image
	if err == nil {
		drawn, err = r.preview.Draw(index)
	}
	if err != nil {
		return nil, err
	}
	if r.pictures == nil || r.asset.Kind == load.Map { // levels are too large to keep
		r.pictures = map[int]*picture.Picture{}
	}
	r.pictures[index] = picture.View(drawn)
	return r.pictures[index], nil
}
