package pack

import (
	"cmp"
	"errors"
	"fmt"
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

	layout *layout
}

// Build imports the assets of the cart in dir, and writes nothing.
func Build(dir string) (Output, error) { return BuildWith(dir, nil) }

// BuildWith is Build with some files replaced. The overlay's keys are paths from
// dir, with slashes; a nil value is a file that isn't there.
func BuildWith(dir string, overlay map[string][]byte) (Output, error) {
	files := &load.Files{Overlay: map[string][]byte{}}
	for name, data := range overlay {
		files.Overlay[filepath.Join(dir, filepath.FromSlash(name))] = data
	}
	folder, err := load.Open(dir, files)
	if err != nil {
		return Output{}, err
	}
	return build(folder, namedRamps(files.Dir), cache{})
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
	key := listing(folder, ramps)
	if last, found := fetch[stamp](cache, stampFile, key); found {
		changed, newer := last.update(files, looks)
		report, done := last.report(), len(changed) == 0
		if !done {
			done, err = repaint(folder, cache, &last, changed, &report)
		}
		if done && (newer || report.Changed) {
			store(cache, stampFile, key, last)
		}
		if done || err != nil {
			return report, err
		}
	}
	output, err := build(folder, ramps, cache)
	if err != nil {
		return Report{}, err
	}
	report = output.Report
	report.Changed, err = write(folder, output)
	if err != nil {
		return Report{}, err
	}
	next := newStamp(folder, looks, report)
	store(cache, stampFile, key, next)
	store(cache, layoutFile, next.layoutKey(), output.layout)
	return report, nil
}

// repaint brings the ROM, a stamp and its report up to date, if only the pixels of some pictures have changed.
func repaint(folder *load.Folder, cache cache, last *stamp, changed []string, report *Report) (done bool, err error) {
	l, found := fetch[*layout](cache, layoutFile, last.layoutKey())
	if !found || l == nil {
		return false, nil
	}
	// If a whole build follows, the pixels that are read here mustn't count toward its limit.
	trial := *folder
	trial.Files = &load.Files{Dir: folder.Files.Dir}
	redrawn, ok := l.reload(&trial, changed)
	if !ok {
		return false, nil
	}
	data, err := ReadROM(folder.Files.Dir)
	if err != nil {
		return false, err
	}
	r, err := rom.Open(data)
	if err != nil || !l.repaint(r, redrawn) {
		return false, nil //nolint:nilerr // a whole build writes the ROM anew
	}
	if err := folder.Files.Dir.Refresh(outputPath(load.DataFile), seal(data)); err != nil {
		return false, err
	}
	report.Changed, report.ROM, report.repainted = true, data, true
	report.describeColors(l.Paints, l.Notes)
	last.finish(folder, *report)
	store(cache, layoutFile, last.layoutKey(), l)
	return true, nil
}

// seal finishes an encoded ROM, and returns it.
func seal(data []byte) []byte {
	rom.Seal(data, crc32.ChecksumIEEE)
	return data
}

func build(folder *load.Folder, ramps []gfx.Color, cache cache) (Output, error) {
	// The files that did load are still packed, so that one build lists every problem.
	assets, skips, loadError := folder.LoadAll()
	var samples []*sample
	var soundError error
	var group sync.WaitGroup
	group.Go(func() { samples, soundError = prepareSamples(assets, cache) })
	art, artError := packGraphics(assets, artRules{folder.CartPalette(assets), ramps, folder.Settings.Flags, folder.PaletteOwner})
	group.Wait()
	sound, songError := burnSounds(art.rom, samples, assets)
	if err := errors.Join(loadError, artError, soundError, songError); err != nil {
		return Output{}, err
	}
	source, renamed, err := generate(assets, art, sound)
	if err != nil {
		return Output{}, err
	}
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
	output := Output{Source: source, Data: seal(art.rom.Encode())}
	if cache.dir != nil {
		output.layout = art.layout(assets, notes)
	}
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
