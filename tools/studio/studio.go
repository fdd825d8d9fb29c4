package studio

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"time"

	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/player/input"
	"vole/tools/studio/code"
	"vole/tools/studio/colorlist"
	"vole/tools/studio/library"
	"vole/tools/studio/mapeditor"
	"vole/tools/studio/paletteeditor"
	"vole/tools/studio/picture"
	"vole/tools/studio/score"
	"vole/tools/studio/soundeditor"
	"vole/tools/studio/spriteeditor"
	"vole/tools/studio/tilemap"
	"vole/tools/studio/ui"
	"vole/tools/studio/viewer"
	"vole/tools/studio/workspace"
)

// pollTime is how often the studio looks for outside changes and writes its recovery files.
const pollTime = 250 * time.Millisecond

// Request is what the studio wants of the program around it.
type Request int

// The requests.
const (
	Nothing Request = iota
	Play            // the game, with the edits so far
	Quit
)

// Studio is the editors, open on one cart.
type Studio struct {
	UI      *ui.UI
	Library *library.Library
	Deck    *soundeditor.Deck

	// The shell sets these. Without them the studio starts no program, and reads and writes only the cart's own files.
	Generator *code.Generator
	Launch    func(*exec.Cmd) error // runs the user's editor, on another goroutine

	current   *workspace.File
	revisited *workspace.File // which was on the screen when the step that was last undone or redone was made
	editors   map[*workspace.File]openEditor
	toolbox   *spriteeditor.Toolbox
	list      fileList
	sidebar   sidebar
	request   Request
	polled    time.Duration
	coding    coding
	scale     scale
	start     []string // the start values of the latest request to play
}

// An editor lays out the screen for one file.
type editor interface{ Layout(*ui.UI, ui.Box) }

type openEditor struct {
	editor
	kind reflect.Type // of the document, which a reload can change
}

// Check refuses a folder that has nothing of a cart in it.
func Check(files *project.Dir) error {
	dir := files.Path
	entries, err := files.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("%s: can't read it as a cart's folder: %w; vole new starts a cart", dir, errors.Unwrap(err))
	}
	for _, entry := range entries {
		if name := entry.Name(); name == project.AssetsDir || name == project.ConfigFile || filepath.Ext(name) == ".go" && name != load.SourceFile {
			return nil
		}
	}
	return fmt.Errorf("%s: it isn't a cart's folder; vole new starts a cart", dir)
}

// Open opens the studio on the cart in dir. It changes no file.
func Open(dir *project.Dir) *Studio {
	l := library.Open(dir)
	s := &Studio{UI: ui.New(), Library: l, Deck: soundeditor.NewDeck(l.Sample), toolbox: spriteeditor.NewToolbox()}
	s.editors, s.coding.failures = map[*workspace.File]openEditor{}, make(chan error, 1)
	s.coding.changes = l.DiskChanges()
	s.list.update(l.Names(), l.GoFiles())
	survey := l.Survey()
	if len(s.list.assets) > 0 {
		s.Show(cmp.Or(survey.LastEdited(), s.list.assets[0].path))
	}
	s.offerRecovery()
	l.PrefetchLarge(survey)
	return s
}

// Show opens a file, given by its path from the cart's folder.
func (s *Studio) Show(path string) {
	if f := s.Library.File(path); f != s.current {
		s.current = f
		s.Deck.Stop()
		if document, ok := f.Document.(workspace.ReadOnly); ok {
			document.Refresh()
		}
	}
}

// Handle does what an event asks.
func (s *Studio) Handle(e input.Event) {
	switch e.Kind {
	case input.Close:
		s.askToQuit()
	case input.Drop:
		s.adopt(e.Paths)
	default:
		s.UI.Handle(e, s.layout)
	}
	if !s.UI.Pressing() {
		if f := s.current; f != nil {
			f.Track.Revisit(func() { s.revisited = f })
		}
		s.Library.History.Commit(s.UI.Did)
	}
	if wanted := s.Library.Wanted; wanted != "" {
		s.Library.Wanted = ""
		s.Show(wanted)
	}
}

// Tick tells the studio the time since it was opened, and lets it check its files and write recovery files.
func (s *Studio) Tick(now time.Duration) {
	s.UI.Now = now
	s.Library.Collect()
	// A reload would pull a document from under a drag, or under a dialog that is about to change it.
	if now-s.polled >= pollTime && !s.UI.Pressing() {
		s.polled = now
		s.Library.Poll(s.UI.Asking() == nil)
	}
	s.tendCode()
	failed := false
	for _, event := range s.Library.Events() {
		if event.Failed {
			s.UI.Tell("Something went wrong", ui.Sentence(event.Text))
		} else if !failed {
			s.UI.Say(event.Text)
		}
		failed = failed || event.Failed
	}
	if s.UI.Asking() == nil && !s.UI.Pressing() {
		s.askAboutConflicts()
	}
}

// Draw returns the screen. The picture is good until the next call.
func (s *Studio) Draw() *image.RGBA { return s.UI.Draw(s.layout) }

// Request returns what the studio wants, once.
func (s *Studio) Request() Request {
	request := s.request
	s.request = Nothing
	return request
}

// Title returns a title for the window.
func (s *Studio) Title() string {
	name := s.Library.Config().Title
	if dir, err := filepath.Abs(s.Library.Dir.Path); name == "" && err == nil {
		name = filepath.Base(dir)
	}
	if len(s.Library.Dirty()) > 0 {
		name += " (unsaved)"
	}
	return name + " - Vole studio"
}

func (s *Studio) layout() {
	u := s.UI
	b := u.Screen()
	status := b.Bottom(15)
	s.topBar(b.Top(ui.Row+ui.Gap).Pad(2, 2))
	u.Fill(b.Top(1), ui.Line)
	s.layoutSidebar(&b)
	if e := s.editor(); e != nil {
		e.Layout(u, b)
	} else {
		s.welcome(b)
	}
	u.Fill(status, ui.Line)
	status = status.Pad(ui.Gap, 0)
	text, color := u.Status()
	u.TextRight(status.Right(u.Width(u.Place)+ui.Gap), u.Place, ui.Bright)
	u.Text(status, text, color)
}

// editor returns the one for the current file, or nil if there is no file to edit.
func (s *Studio) editor() editor {
	f, l := s.current, s.Library
	if f == nil || f.Document == nil || l.Peek(f.Path) != f {
		return nil
	}
	e := s.editors[f]
	if kind := reflect.TypeOf(f.Document); kind != e.kind {
		e.kind = kind
		switch f.Document.(type) {
		case *picture.Picture:
			e.editor = spriteeditor.New(l, f, s.toolbox)
		case *tilemap.Map, *tilemap.Tileset:
			e.editor = mapeditor.New(l, f)
		case *score.Score:
			e.editor = soundeditor.New(l, f, s.Deck)
		case *colorlist.List:
			e.editor = paletteeditor.New(l, f)
		case *library.ReadOnly:
			e.editor = viewer.New(l, f, s.Deck)
		}
		s.editors[f] = e
	}
	return e.editor
}

func (s *Studio) welcome(b ui.Box) {
	u := s.UI
	u.Fill(b, ui.Well)
	b = b.Centered(400, 110)
	switch f := s.current; {
	case f != nil && f.Err != nil && s.Library.Peek(f.Path) == f:
		u.Paragraph(&b, library.Short(f.Path)+" can't be opened: "+f.Err.Error(), ui.Muted)
		b.Top(2 * ui.Gap)
	case len(s.Library.Names()) == 0:
		u.TextCentered(b.Top(30), "This cart has no assets yet. Make one:", ui.Muted)
	default:
		u.TextCentered(b.Top(30), "Choose an asset on the left, or make one:", ui.Muted)
	}
	row := b.Top(28)
	for _, kind := range s.kinds() {
		if u.Button(row.Left(80).Pad(2, 0), ui.Action{Name: "New " + strings.ToLower(kind.name), Icon: kind.icon, Text: kind.name}) {
			kind.ask()
		}
	}
}
