package soundeditor

import (
	"cmp"
	"fmt"
	"strings"

	"vole/audio"
	"vole/gfx"
	"vole/tools/studio/ui"
)

func (e *Editor) voiceName(i int) string {
	return cmp.Or(e.score.Voices[i].Name, fmt.Sprint("voice ", i+1))
}

func (e *Editor) chooseVoice(i int) {
	e.voice = i
	e.choose(nil)
	e.showDrums(e.score.IsDrums(i))
	e.styled = false
	e.setMarker(e.marker)
}

func (e *Editor) voiceButtons(u *ui.UI, row ui.Box) {
	count := len(e.score.Voices)
	row.Right(2)
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "Delete the voice", Icon: "trash", Off: count == 1}) && e.try(u, e.score.DeleteVoice(e.voice)) {
		e.muted = 0
		e.chooseVoice(max(0, e.voice-1))
	}
	if u.Flat(row.Last(ui.Small), ui.Action{Name: "New voice", Hint: "each plays one note at a time", Icon: "plus", Off: count == audio.VoiceCount}) {
		u.AskName("New voice", "", fmt.Sprint("voice", count+1), func(name string) error {
			err := e.score.AddVoice(strings.TrimSpace(name), "pluck")
			if err == nil {
				e.muted &= 1<<count - 1
				e.chooseVoice(count)
			}
			return err
		})
	}
	u.Text(row.Pad(2, 0), "Voices", ui.Muted)
	for i, keys := range [...]string{"PageUp", "PageDown"} {
		if u.Key(keys) {
			e.chooseVoice(max(0, min(e.voice+2*i-1, count-1)))
		}
	}
}

// voiceHeaders has the voices' names, beside their lanes.
func (e *Editor) voiceHeaders(u *ui.UI, column ui.Box) {
	column.Right(2)
	for i := range e.score.Voices {
		b, muted := column.Top(e.order.laneHeight), e.muted>>i&1 != 0
		a := ui.Action{Name: "Mute " + e.voiceName(i), Hint: "only here in the studio; with Shift, all the others", Icon: "sound"}
		if muted {
			a = ui.Action{Name: "Hear " + e.voiceName(i), Icon: "mute"}
		}
		if u.Flat(b.Right(ui.Small), a) {
			switch alone := ^uint8(1 << i); {
			case !u.Shift():
				e.muted ^= 1 << i
			case e.muted == alone:
				e.muted = 0
			default:
				e.muted = alone
			}
			at, _ := e.deck.Position()
			e.carryOnFrom(u, at)
		}
		u.Fill(b.Left(3).Pad(0, 1), voiceColor(i))
		g := u.Item(b, ui.Action{Name: "Voice " + e.voiceName(i), Hint: "double-click to rename it", Text: e.voiceName(i), On: i == e.voice, Off: muted})
		if g.Began {
			e.chooseVoice(i)
		}
		if g.Ended && g.Double {
			u.AskName("Rename the voice", "", e.score.Voices[i].Name, func(name string) error { return e.score.RenameVoice(i, strings.TrimSpace(name)) })
		}
	}
}

func voiceColor(voice int) gfx.Color {
	return [audio.VoiceCount]gfx.Color{gfx.Amber, gfx.Sky, gfx.Mint, gfx.Pink, gfx.Violet, gfx.Lime, gfx.Coral, gfx.Cyan}[voice]
}
