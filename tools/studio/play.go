package studio

import (
	"cmp"
	"image"
	"strconv"

	"vole/tools/asset/load"
	"vole/tools/studio/library"
	"vole/tools/studio/mapeditor"
	"vole/tools/studio/ui"
	"vole/tools/studio/viewer"
)

// playButtons cuts the buttons that play the game off the right of the top bar.
func (s *Studio) playButtons(row *ui.Box) {
	u := s.UI
	play := ui.Action{Name: "Play", Hint: "the game with your edits, saved or not; F5 comes back", Keys: "F5 Ctrl+R Shift+F5", Icon: "play", Text: "Play", On: true}
	name, pointed := s.shownMap()
	if name == "" {
		if u.Button(row.Last(u.Wide(play)), play) {
			s.play(nil)
		}
		return
	}
	here := ui.Action{Name: "Play here", Hint: "start the game in this map, at the pointer; F5 comes back", Keys: "F5 Ctrl+R", Icon: "play", Text: "Play here", On: true}
	if u.Button(row.Last(u.Wide(here)), here) {
		values := []string{"map=" + name}
		if at, over := pointed(u); over {
			values = append(values, "x="+strconv.Itoa(at.X), "y="+strconv.Itoa(at.Y))
		}
		s.play(values)
	}
	if u.Flat(row.Last(ui.Row), ui.Action{Name: "Play", Hint: "the game from its start", Keys: "Shift+F5", Icon: "restart"}) {
		s.play(nil)
	}
}

// shownMap returns the name by which the game finds the map on the screen, and what tells the pointer's place in it.
// The name is "" if no map is shown.
func (s *Studio) shownMap() (name string, pointed func(*ui.UI) (image.Point, bool)) {
	path := s.shownPath()
	stem := cmp.Or(s.Library.Import(path).Name, load.Stem(library.Short(path)))
	switch e := s.editor().(type) {
	case *mapeditor.Editor:
		if load.KindOf(path) == load.Map { // and not a tileset
			return stem, e.Here
		}
	case *viewer.Viewer:
		if level, suffix := e.Level(); level != nil {
			return stem + suffix, e.Here
		}
	}
	return "", nil
}

func (s *Studio) play(values []string) { s.request, s.start = Play, values }

// StartValues returns those of the latest request to play, each as name=value.
func (s *Studio) StartValues() []string { return s.start }
