package studio

import (
	"strconv"

	"vole/tools/asset/load"
	"vole/tools/studio/library"
	"vole/tools/studio/mapeditor"
	"vole/tools/studio/ui"
)

// playButtons cuts the buttons that play the game off the right of the top bar.
func (s *Studio) playButtons(row *ui.Box) {
	u, name := s.UI, s.shownPath()
	play := ui.Action{Name: "Play", Hint: "the game with your edits, saved or not; F5 comes back", Keys: "F5 Ctrl+R Shift+F5", Icon: "play", Text: "Play", On: true}
	editor, editable := s.editor().(*mapeditor.Editor)
	if load.KindOf(name) != load.Map || !editable {
		if u.Button(row.Last(u.Wide(play)), play) {
			s.play(nil)
		}
		return
	}
	here := ui.Action{Name: "Play here", Hint: "start the game in this map, at the pointer; F5 comes back", Keys: "F5 Ctrl+R", Icon: "play", Text: "Play here", On: true}
	if u.Button(row.Last(u.Wide(here)), here) {
		values := []string{"map=" + load.Stem(library.Short(name))}
		if at, over := editor.Here(u); over {
			values = append(values, "x="+strconv.Itoa(at.X), "y="+strconv.Itoa(at.Y))
		}
		s.play(values)
	}
	if u.Flat(row.Last(ui.Row), ui.Action{Name: "Play", Hint: "the game from its start", Keys: "Shift+F5", Icon: "restart"}) {
		s.play(nil)
	}
}

func (s *Studio) play(values []string) { s.request, s.start = Play, values }

// StartValues returns those of the latest request to play, each as name=value.
func (s *Studio) StartValues() []string { return s.start }
