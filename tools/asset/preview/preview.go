// Package preview shows one asset as the console holds it, with no cart around it.
//
// So all 256 colours are the asset's own, and one that is too large for the
// console is still shown. A file in a cart's assets folder is imported as that
// cart's cart.toml says.
package preview

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/png"
	"path"
	"slices"

	"vole/audio"
	"vole/audio/mml"
	"vole/cart/host/safefile"
	"vole/machine"
	"vole/tools/asset"
	"vole/tools/asset/load"
	"vole/tools/asset/pack"
	"vole/tools/internal/project"
)

// A Preview is an asset, imported. Its Notes grow as it is drawn or played.
type Preview struct {
	*load.Asset
	files  *load.Files
	folder *load.Folder // nil outside a cart
	baked  *asset.World
	maps   []*Preview // of a Tiled world
}

// Open imports a file. A size other than 0 is that of an outline font.
func Open(path string, size int) (*Preview, error) {
	p := &Preview{files: &load.Files{}}
	if dir, _, inCart := project.Find(path); inCart {
		var err error
		p.folder, err = load.Open(dir, p.files)
		if err != nil {
			return nil, err
		}
	}
	if err := p.load(path, size); err != nil {
		return nil, err
	}
	return p, p.prepare()
}

func (p *Preview) load(path string, size int) (err error) {
	var options load.Options
	if _, relative, inCart := project.Find(path); inCart && p.folder != nil {
		options, _ = load.OptionsFor(p.folder.Settings, relative)
		options.TiledProject = p.folder.TiledProject
	}
	if size != 0 {
		options.Size = size
	}
	p.Asset, err = load.File(p.files, path, options)
	if _, skipped := errors.AsType[*load.SkipError](err); skipped && !slices.Contains([]load.Kind{load.Unsupported, load.Font, load.Recording}, load.KindOf(path)) {
		return fmt.Errorf("%s: it is no picture, map, palette, font or sound; for a tileset or a template, preview the map that uses it", path)
	}
	return err
}

// Of returns the preview of an asset of the cart in dir that is already imported, and is no sound.
func Of(dir *project.Dir, a *load.Asset) (*Preview, error) {
	own := *a
	own.Notes = slices.Clone(a.Notes)
	p := &Preview{Asset: &own, files: &load.Files{Dir: dir}}
	return p, p.prepare()
}

func (p *Preview) prepare() (err error) {
	switch p.Kind {
	case load.Data:
		return fmt.Errorf("%s: it is data, not a picture, map, palette, font or sound: a cart gets its %d bytes as a string", p.Path, len(p.Data))
	case load.Layout:
		return p.openWorld()
	case load.Map:
		if p.baked, err = p.World.Baked(true); err != nil {
			return fmt.Errorf("%s: %w", p.Path, err)
		}
		p.Notes = append(p.Notes, p.baked.Notes...)
	}
	return nil
}

// Inputs returns the paths of the files that have been read.
func (p *Preview) Inputs() (paths []string) {
	for path := range p.files.Marks() {
		paths = append(paths, path)
	}
	return paths
}

// Check says why a console couldn't hold the asset, which is no sound, if it couldn't. It may run beside Draw.
func (p *Preview) Check() error {
	if p.Kind == load.Map && pack.IsModest(p.baked) {
		return nil
	}
	return pack.Check(p.Asset)
}

// IsSound reports whether the asset is played rather than drawn.
func (p *Preview) IsSound() bool { return p.Kind == load.Recording || p.Kind == load.Song }

// Sound returns one pass of a recording or a song.
func (p *Preview) Sound() ([]audio.Frame, error) {
	assets := []*load.Asset{p.Asset}
	if p.Kind == load.Song {
		assets = append(assets, p.instruments()...)
	}
	chip := machine.New(0).Audio()
	handles, notes, err := pack.Sounds(chip, assets)
	if err != nil {
		return nil, err
	}
	for _, note := range notes {
		if note.File == p.Relative {
			p.Notes.Add("%s", note.Text)
		}
	}
	const longest = 30 * 60 * audio.Rate
	if frames := chip.Frames(handles[p.Relative]); frames > longest {
		return nil, fmt.Errorf("%s: one pass lasts %d minutes, and a preview up to %d", p.Path, frames/audio.Rate/60, longest/audio.Rate/60)
	}
	return chip.RenderPass(handles[p.Relative]), nil
}

// instruments returns the recordings that a song names: in its cart's assets, or else beside it.
// Whatever is wrong is left for the song's own loading to report, with its line.
func (p *Preview) instruments() (recordings []*load.Asset) {
	score, err := mml.Parse(p.Data)
	if err != nil {
		return nil
	}
	for _, instrument := range score.Instruments {
		name := path.Clean(instrument.Sample)
		if instrument.Sample == "" || slices.ContainsFunc(recordings, func(a *load.Asset) bool { return a.Relative == name }) {
			continue
		}
		file := asset.Beside(p.Path, name)
		if p.folder != nil {
			file = p.folder.Path(name)
		}
		if a, err := load.File(p.files, file, load.Options{}); err == nil && a.Kind == load.Recording {
			a.Relative = name
			recordings = append(recordings, a)
		}
	}
	return recordings
}

// SavePNG writes a picture.
func SavePNG(path string, picture image.Image) error {
	file, err := safefile.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	buffered := bufio.NewWriterSize(file, 1<<16)
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(buffered, picture); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return file.Commit()
}
