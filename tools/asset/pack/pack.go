package pack

import (
	"cmp"
	"errors"
	"fmt"
	"go/format"
	"hash/crc32"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"vole/gfx"
	"vole/machine/rom"
	"vole/tools/asset"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
)

// Output is a cart's assets package.
type Output struct {
	Source []byte // assets.go
	Data   []byte // assets.bin, which is the ROM
	Report Report

	layout func() *layout
}

// Build imports all the assets of the cart in dir, uses nothing from an earlier build, and writes nothing.
func Build(dir string) (Output, error) {
	folder, err := load.Open(dir, &load.Files{})
	if err != nil {
		return Output{}, err
	}
	return build(folder, namedRamps(folder.Files.Dir), nil)
}

// BuildWith gives what Build would with some files replaced, and is quicker after a [Generate].
// The overlay's keys are paths from dir, with slashes; a nil value is a file that isn't there.
func BuildWith(dir string, overlay map[string][]byte) (Output, error) {
	files := &load.Files{Overlay: map[string][]byte{}}
	for name, data := range overlay {
		files.Overlay[filepath.Join(dir, filepath.FromSlash(name))] = data
	}
	folder, err := load.Open(dir, files)
	if err != nil {
		return Output{}, err
	}
	cache := newCache(files.Dir)
	last, _ := fetch[stamp](cache, stampFile, dir)
	last.update(files, lookAtAssets(folder))
	return rebuild(folder, namedRamps(files.Dir), &last, fetchLayout(cache))
}

// Generate brings assets.go and assets.bin in the cart's assets folder up to
// date. It touches neither unless it differs. With an error, Report.Files is still set.
func Generate(dir string) (report Report, err error) {
	files := &load.Files{}
	defer func() {
		if report.Files == nil {
			report.Files = slices.Sorted(maps.Keys(files.Marks()))
		}
	}()
	folder, err := load.Open(dir, files)
	if err != nil {
		return Report{}, err
	}
	if err := checkOutputs(files.Dir); err != nil {
		return Report{}, err
	}
	cache, ramps, looks := newCache(files.Dir), namedRamps(files.Dir), lookAtAssets(folder)
	last, _ := fetch[stamp](cache, stampFile, dir)
	changed, newer := last.update(files, looks)
	listed := listing(folder, ramps)
	if last.Listing == listed && len(changed) == 0 {
		if newer {
			store(cache, stampFile, dir, last)
		}
		return last.report(), nil
	}
	l := fetchLayout(cache)
	if last.Listing == listed && l != nil {
		// If a whole build follows, the pixels that are read here mustn't count toward its limit.
		if redrawn, ok := l.reload(folder.Afresh(), changed); ok {
			if data := l.readROM(files.Dir); data != nil && l.repaint(data, redrawn) {
				return finish(folder, cache, last, l.repainted(data, last.report()))
			}
			l = fetchLayout(cache) // the attempt has spoilt it
		}
	}
	output, err := rebuild(folder, ramps, &last, l)
	if err != nil {
		return Report{}, err
	}
	return finish(folder, cache, newStamp(folder, listed, looks, output.Report), output)
}

// finish writes an output, with its layout and its stamp.
func finish(folder *load.Folder, cache cache, s stamp, output Output) (report Report, err error) {
	var group sync.WaitGroup
	defer group.Wait()
	group.Go(func() {
		l := output.layout()
		l.Header = output.Data[:rom.HeaderSize]
		store(cache, layoutFile, "", l)
	})
	report = output.Report
	report.Changed, err = write(folder, output)
	if err != nil {
		return Report{}, err
	}
	s.finish(folder, report)
	store(cache, stampFile, folder.Dir, s)
	return report, nil
}

// seal finishes an encoded ROM, and returns it.
func seal(data []byte) []byte {
	rom.Seal(data, crc32.ChecksumIEEE)
	return data
}

// build makes a ROM and its source. It returns errStale if some of what is carried over has to be imported after all.
func build(folder *load.Folder, ramps []gfx.Color, carried carriedFiles) (Output, error) {
	// The files that did load are still packed, so that one build lists every problem.
	assets, skips, loadError := folder.LoadAll()
	var sound sounds
	var soundError error
	var group sync.WaitGroup
	group.Go(func() { sound, soundError = packSounds(assets, carried) })
	art, artError := packGraphics(assets, artRules{folder.CartPalette(assets), ramps, folder.Settings.Flags, folder.PaletteOwner, carried})
	group.Wait()
	if carried.anyStale() {
		return Output{}, errStale
	}
	if err := errors.Join(loadError, artError, soundError); err != nil {
		return Output{}, err
	}
	for _, part := range []rom.Part{rom.Sounds, rom.Instruments, rom.Notes, rom.Samples} {
		*art.rom.Section(part) = *sound.rom.Section(part)
	}
	source, renamed := generate(assets, art, sound)
	if size := art.rom.Size(); size > rom.MaxSize {
		return Output{}, fmt.Errorf("%s: the assets need %d MiB of ROM, and it has %d; move out what the cart doesn't use", folder.Path(""), size>>20, rom.MaxSize>>20)
	}
	notes := slices.Concat(art.notes, sound.notes, renamed)
	for _, a := range assets {
		notes = append(notes, notesOn(a, a.Notes)...)
	}
	for _, skip := range skips {
		notes = append(notes, Note{skip.Relative, "skipped: " + skip.Reason})
	}
	for _, pattern := range slices.Concat(folder.IdlePatterns(), folder.IdleOwnPalettes()) {
		notes = append(notes, Note{pattern, "no file matches this pattern in " + project.ConfigFile})
	}
	var output Output
	group.Go(func() { output.Data = seal(art.rom.Encode()) })
	source, err := format.Source(source)
	group.Wait()
	if err != nil {
		return Output{}, err
	}
	output.Source = source
	output.layout = func() *layout { return newLayout(folder, assets, art, sound.samples, notes) }
	output.Report = Report{
		Files: slices.Sorted(maps.Keys(folder.Files.Marks())), Assets: len(assets), Flags: art.flags,
		SourceFile: sourceFile(folder.Files.Dir), ROM: output.Data, ROMSize: len(output.Data),
	}
	output.Report.describeColors(art.paints, notes)
	return output, nil
}

// describeColors sets all that a report says of the palettes, beside some other notes.
func (r *Report) describeColors(p *paints, notes []Note) {
	r.Palette = gfx.Gauge{Used: p.used(), Capacity: len(p.Base)}
	r.Notes = slices.Concat(p.notes(), notes)
	slices.SortStableFunc(r.Notes, func(a, b Note) int { return cmp.Compare(a.File, b.File) })
	r.Notes = slices.Compact(r.Notes)
}

// Check says why a picture, a map or a font wouldn't fit in a console by itself, if it wouldn't.
func Check(a *load.Asset) error {
	_, err := packGraphics([]*load.Asset{a}, artRules{})
	return err
}

// IsModest reports whether a baked world is so far within the limits that
// [Check], which takes longer than drawing it, would tell nothing. The importers'
// own limits keep its pixels and its cells within the ROM's.
func IsModest(w *asset.World) bool {
	fits := func(m *asset.Image) bool { return m == nil || max(m.Width, m.Height) <= gfx.SpriteRAMSide }
	frames, layers := 0, 0
	for _, tile := range w.Tiles {
		if !fits(tile.Image) {
			return false
		}
		frames += len(tile.Frames)
	}
	for _, level := range w.Levels {
		for _, layer := range level.Layers {
			badCells := min(layer.TileWidth, layer.TileHeight) < gfx.MinTileSide || max(layer.TileWidth, layer.TileHeight) > gfx.MaxTileSide
			if !fits(layer.Image) || layer.Cells != nil && badCells || max(layer.Columns, layer.Rows) > gfx.MapRAMCells {
				return false
			}
		}
		if slices.ContainsFunc(level.Objects, func(o asset.Object) bool { return !fits(o.Image) }) {
			return false
		}
		layers += len(level.Layers)
	}
	return frames <= gfx.MaxFrames && len(w.Tiles)+layers <= gfx.MaxTiles
}
