package viewer

import (
	"fmt"
	"image"
	"path"
	"strings"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/asset/load"
	"vole/tools/internal/plain"
	"vole/tools/studio/library"
	"vole/tools/studio/soundeditor"
	"vole/tools/studio/ui"
	"vole/tools/studio/workspace"
)

// Viewer shows one file.
type Viewer struct {
	library *library.Library
	file    *workspace.File
	deck    *soundeditor.Deck

	document *library.ReadOnly
	view     ui.View
	list     ui.List
	index    int // of the frame or level
	waveform ui.Waveform
	lines    []string
}

// New returns a viewer for a file whose document is read-only.
func New(l *library.Library, f *workspace.File, deck *soundeditor.Deck) *Viewer {
	return &Viewer{library: l, file: f, deck: deck}
}

// Layout lays the viewer out in b.
func (v *Viewer) Layout(u *ui.UI, b ui.Box) {
	if document, _ := v.file.Document.(*library.ReadOnly); document != v.document {
		*v = Viewer{library: v.library, file: v.file, deck: v.deck, document: document}
	}
	count, err := v.document.Pictures()
	a, _ := v.document.Asset()
	v.banner(u, b.Top(38).Pad(ui.Gap, ui.Gap), a, err)
	row := b.Top(ui.Row+2).Pad(ui.Gap, 0)
	row.Bottom(2)
	b = b.Pad(2, 0)
	b.Bottom(2)
	switch {
	case err != nil:
		u.Fill(b, ui.Well)
	case a.Kind == load.Recording:
		v.recording(u, row, b)
	case a.Song != nil:
		v.listen(u, row.Left(30), func() error { return v.deck.Song(a.Song) })
		v.text(u, b, []byte(strings.Join(a.Notes, "\n")))
	case count == 0:
		v.text(u, b, a.Data)
	default:
		v.picture(u, row, b, count, a.Kind)
	}
}

func (v *Viewer) banner(u *ui.UI, b ui.Box, a *load.Asset, err error) {
	text, color := "Read-only: "+v.document.Reason+".", ui.Bright
	if err != nil {
		text, color = ui.Sentence(err.Error()), ui.Warning
	} else if a.Kind == load.Song && a.Song == nil {
		text, color = path.Base(v.file.Path)+":"+v.document.Reason+". Mend it in a text editor, and it opens here.", ui.Warning
	}
	u.Round(b, ui.Raised)
	u.Icon(b.Left(24), "lock", ui.Accent)
	if format := v.document.CopyFormat(); format != "" {
		action := ui.Action{Name: "Make a copy", Hint: "as a " + format + " file that the studio can edit", Text: "Make a copy", Icon: "copy", On: true}
		if u.Button(b.Right(u.Wide(action)+2*ui.Gap).Centered(u.Wide(action), ui.Row), action) {
			v.askCopy(u, format)
		}
	}
	if u.Width(text) < b.Dx() {
		u.Text(b, text, color)
		return
	}
	b.Top(3)
	u.Paragraph(&b, text, color)
}

func (v *Viewer) askCopy(u *ui.UI, format string) {
	text := "The copy has the frames as the game sees them, in one PNG, with their times and animations. Layers and slices stay behind."
	if format == ".tmx" {
		text = "The copy has this level's layers, tiles, flags and objects, and its own pictures of the tiles. " +
			"Tile animations, IntGrid values, lists and the shapes of objects stay behind."
	}
	stem := library.WithExtension(library.Short(v.file.Path), "")
	document, index := v.document, v.index
	u.AskName("Make a copy", text, v.library.FreeName(stem+"-copy", format), func(name string) (err error) {
		name, err = document.Copy(name, index)
		if err == nil {
			v.library.Wanted = name
		}
		return err
	})
}

func (v *Viewer) picture(u *ui.UI, row, b ui.Box, count int, kind load.Kind) {
	if count > 1 {
		a := ui.Action{Name: "Frame", Keys: "Left Right"}
		if kind == load.Map {
			a.Name = "Level"
		}
		a.Text = fmt.Sprintf("%s %d of %d", a.Name, v.index+1, count)
		u.Stepper(row.Next(120), a, &v.index, 0, count-1)
	}
	v.view.Controls(u, &row)
	p, err := v.document.Picture(v.index)
	if err != nil {
		u.Paragraph(&b, ui.Sentence(err.Error()), ui.Warning)
		return
	}
	v.view.Layout(u, b, p.Bounds())
	u.Describe(b, ui.Action{Name: "Preview", Hint: "as the game gets it"})
	v.view.Backdrop(u).Draw(v.view.ScreenBox(p.Bounds()).Rectangle, p, p.Bounds())
}

// Level returns the level that is shown, and its name after the file's own, as in "/Level_0".
// If the file isn't a map that imports, the level is nil.
func (v *Viewer) Level() (level *asset.Level, suffix string) {
	if v.document == nil {
		return nil, ""
	}
	a, err := v.document.Asset()
	if err != nil || a.Kind != load.Map || v.index >= len(a.World.Levels) {
		return nil, ""
	}
	level = a.World.Levels[v.index]
	if a.World.Project {
		suffix = "/" + level.Name
	}
	return level, suffix
}

// Here returns the level's pixel under the pointer, or false if the pointer isn't over a level.
func (v *Viewer) Here(u *ui.UI) (image.Point, bool) {
	level, _ := v.Level()
	if level == nil || !u.Over(v.view.Box) {
		return image.Point{}, false
	}
	p := v.view.At(u.Pointer).Add(level.View.Min)
	return p, p.In(image.Rect(0, 0, level.Width, level.Height))
}

func (v *Viewer) recording(u *ui.UI, row, b ui.Box) {
	if v.document.Decoding() {
		u.Fill(b, ui.Well)
		u.TextCentered(b, "Reading the recording...", ui.Muted)
		return
	}
	sample, err := v.document.Sample()
	if err != nil {
		return // the banner has it next time
	}
	if v.waveform.Len() == 0 {
		v.waveform = ui.NewWaveform(sample.PCM)
	}
	u.Waveform(b, &v.waveform, gfx.Amber)
	u.TextRight(row, fmt.Sprintf("%.2f s", float64(len(sample.PCM)/sample.Channels)/float64(sample.Rate)), ui.Muted)
	v.listen(u, row.Left(30), func() error { return v.deck.Recording(sample) })
}

func (v *Viewer) listen(u *ui.UI, b ui.Box, play func() error) {
	a := ui.Action{Name: "Listen", Keys: "Space", Icon: "play"}
	_, playing := v.deck.Position()
	if playing {
		a = ui.Action{Name: "Stop", Keys: "Space", Icon: "stop", On: true}
	}
	if !u.Button(b, a) {
		return
	}
	if playing {
		v.deck.Stop()
	} else if err := play(); err != nil {
		u.Refuse(ui.Sentence(err.Error()))
	}
}

func (v *Viewer) text(u *ui.UI, b ui.Box, data []byte) {
	if v.lines == nil {
		v.lines = strings.Split(plain.Text(strings.NewReplacer("\r", "", "\t", "    ").Replace(string(plain.Decode(data)))), "\n")
	}
	u.List(b, &v.list, len(v.lines), -1, func(i int, b ui.Box) {
		u.TextRight(b.Left(26), fmt.Sprint(i+1), ui.Faint)
		u.Text(b.Pad(2*ui.Gap, 0), v.lines[i][:min(len(v.lines[i]), 400)], ui.Bright)
	})
}
