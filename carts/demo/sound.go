package demo

import (
	"vole/audio"
	"vole/cart/kit"
	"vole/carts/demo/assets"
	"vole/gfx"
	"vole/machine"
)

var effects = [...]struct {
	name  string
	sound audio.Sound
}{
	{"Coin", audio.Coin}, {"Jump", audio.Jump}, {"Laser", audio.Laser}, {"Explosion", audio.Explosion},
	{"Hit", audio.Hit}, {"PowerUp", audio.PowerUp}, {"Blip", audio.Blip}, {"Lose", audio.Lose},
}

// The rows of the menu after the effects.
const (
	tempoRow = len(effects) + iota
	musicRow
	rowCount
)

const (
	menuTop, menuWidth, rowHeight = top + 14, 104, 16
	songBeats                     = 32
)

var tempos = [...]int{100, 130, 170, 70}

// A jukebox is the sound page. It copies what it shows from the chip, as Draw can't see the machine.
type jukebox struct {
	row, seed, tempo int
	paused           bool
	played           string
	sixteenths       int                         // into the song
	levels           [audio.VoiceCount][56]uint8 // newest first
}

func (d *demo) updateSound(m *machine.Machine) {
	j, chip, pointer := &d.jukebox, m.Audio(), m.Pointer()
	j.row = kit.Wrap(j.row+d.scroll, rowCount)
	onMenu := gfx.Box{X: 8, Y: menuTop, W: menuWidth, H: rowCount * rowHeight}.Contains(pointer.X, pointer.Y)
	clicked := onMenu && pointer.Pressed(machine.Click|machine.RightClick)
	if clicked || onMenu && pointer.Moved {
		j.row = (pointer.Y - menuTop) / rowHeight
	}
	if clicked || m.Pad(0).Pressed(machine.A|machine.B) {
		j.choose(chip, m.Pad(0).Pressed(machine.B) || pointer.Pressed(machine.RightClick))
	}
	j.sixteenths = int(chip.MusicPosition() * 4)
	for voice := range j.levels {
		levels := &j.levels[voice]
		copy(levels[1:], levels[:])
		levels[0] = uint8(chip.Level(voice))
	}
}

func (j *jukebox) choose(chip *audio.Chip, vary bool) {
	switch {
	case j.row == tempoRow:
		j.tempo = (j.tempo + 1) % len(tempos)
		chip.SetTempo(tempos[j.tempo])
		j.played = "m.Audio().SetTempo(" + kit.Number(tempos[j.tempo]) + ")"
	case j.row == musicRow:
		j.paused = !j.paused
		chip.PauseMusic(j.paused)
		j.played = "m.Audio().PauseMusic(false)"
		if j.paused {
			j.played = "m.Audio().PauseMusic(true)"
		}
	case vary:
		j.seed++
		chip.Play(effects[j.row].sound.Vary(j.seed))
		j.played = "m.Play(audio." + effects[j.row].name + ".Vary(" + kit.Number(j.seed) + "))"
	default:
		chip.Play(effects[j.row].sound)
		j.played = "m.Play(audio." + effects[j.row].name + ")"
	}
}

func (d *demo) drawSound(s *gfx.Canvas) {
	j := &d.jukebox
	backdrop(s, gfx.RampViolet+4, gfx.RampViolet+1)
	theme.Frame(s, 4, menuTop-6, menuWidth+8, rowCount*rowHeight+12)
	for row := range rowCount {
		name, y, c := "Pause the music", menuTop+row*rowHeight, gfx.Cream
		switch {
		case row < len(effects):
			name = effects[row].name
		case row == tempoRow:
			name = "Tempo " + kit.Number(tempos[j.tempo]) + "%"
		case j.paused:
			name = "Play the music"
		}
		if row == j.row {
			s.FillRoundRect(10, y, menuWidth-4, rowHeight-1, 3, gfx.Amber)
			c = gfx.Ink
		}
		s.Text(name, 16, y+2, c)
	}

	theme.Frame(s, 120, menuTop-6, 196, rowCount*rowHeight+12)
	ramps := [...]gfx.Color{gfx.RampRed, gfx.RampOrange, gfx.RampYellow, gfx.RampLime, gfx.RampTeal, gfx.RampSky, gfx.RampViolet, gfx.RampPink}
	for voice, name := range [...]string{"tune", "bass", "keys", "bell", "drums", "hats", "free", "free"} {
		y := menuTop + 8 + voice*17
		s.Text(name, 128, y-5, ramps[voice]+12)
		for age, level := range j.levels[voice] {
			half := int(level) * 7 / 100
			s.FillRect(164+age*5/2, y-half, 2, 2*half+1, ramps[voice]+gfx.Color(13-age/6))
		}
	}
	const trackY = menuTop + 156
	for beat := range songBeats {
		c := gfx.Slate
		if beat <= j.sixteenths/4 {
			c = gfx.Amber
		}
		s.FillRect(130+beat*5+beat/4*2, trackY, 4, 3, c)
	}
	s.Sprite(s.Frame(assets.Vole, j.sixteenths), 124+j.sixteenths*172/(4*songBeats), trackY-16-[...]int{0, 3, 4, 2}[j.sixteenths%4])
	theme.Label(s, j.played, middleX, bottom-21, gfx.Mint, gfx.AlignCenter)
}
