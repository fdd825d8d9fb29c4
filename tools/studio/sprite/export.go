package sprite

import (
	"fmt"
	"strings"

	"vole/tools/studio/library"
	"vole/tools/studio/picture"
	"vole/tools/studio/workspace"
)

// An export is the PNG of a [library.Pair], which follows each edit of the Aseprite file for as long as the two look the same.
type export struct {
	file     *workspace.File // nil if there is none
	compared versions
	matches  bool // it showed the picture when the two were last compared
}

// versions tell one state of a picture and its export from another.
type versions struct {
	source, png               *picture.Picture
	sourceChanges, pngChanges int
	omit                      string
}

func (s *Sprite) versions() versions {
	source, _ := s.file.Document.(*picture.Picture)
	png, _ := s.export.file.Document.(*picture.Picture)
	return versions{source, png, s.file.Track.Changes(), s.export.file.Track.Changes(), strings.Join(s.Settings.Omit, "\n")}
}

// findExport sets Pair, Asset and the export's file.
func (s *Sprite) findExport(p *picture.Picture) {
	s.Pair, _ = s.library.PairOf(s.file.Path)
	s.Asset, s.export.file = s.file.Path, nil
	// A PNG that the game gets can't follow a file of several pages, as it would lack their times and tags.
	if s.Pair.Source != s.file.Path || s.Pair.Asset == s.Pair.Export && p.Pages().Count() > 1 {
		return
	}
	png := s.library.File(s.Pair.Export)
	if _, editable := png.Document.(*picture.Picture); editable {
		s.Asset, s.export.file = s.Pair.Asset, png
	}
}

func (s *Sprite) compareExport() {
	// In the middle of an edit the two differ, as the export follows only at its end.
	if s.export.file == nil || s.library.History.Open() {
		return
	}
	if now := s.versions(); now != s.export.compared {
		s.export.compared, s.export.matches = now, now.png.Shows(now.source, s.Settings.Omit)
	}
}

// Exports reports whether each edit of the picture is made to the PNG of its pair too.
func (s *Sprite) Exports() bool { return s.export.file != nil && s.export.matches }

// Stale reports whether the picture has an export that differs from it, as when another program changed one of the two.
// The studio then leaves the export alone, until it is told to Export.
func (s *Sprite) Stale() bool { return s.export.file != nil && !s.export.matches }

// staleError refuses an edit after which cart.toml would no longer suit the PNG that the game gets.
func (s *Sprite) staleError() error {
	return fmt.Errorf("the game gets %s, which differs from this picture; click Export first", library.Short(s.Asset))
}

// Export makes the export show the picture.
func (s *Sprite) Export() error {
	err := s.fitExport()
	if err == nil {
		s.versions().png.Export(s.Picture, s.Settings.Omit)
	}
	return err
}

// fitExport tells the export's tilesets of the size that it is about to have.
func (s *Sprite) fitExport() error {
	png := s.versions().png
	was, size := png.Bounds().Size(), png.ExportSize(s.Picture)
	if size == was {
		return nil
	}
	if err := picture.CheckSheet(size); err != nil {
		return err
	}
	return s.library.FitTilesets(s.export.file.Path, was, size)
}

// KeepExport ends an edit of the picture with the same change to its export. It is the Finish of the file's track, and one that replaces it must call it.
func (s *Sprite) KeepExport() {
	if !s.Exports() {
		return
	}
	now, old := s.versions(), s.export.compared
	if now.source == old.source && now.png == old.png && now.pngChanges == old.pngChanges { // neither was reloaded, or edited by other means
		now.png.Export(now.source, s.Settings.Omit)
		s.export.compared = s.versions()
	}
}
