package kit

import (
	"vole/audio"
	"vole/gfx"
	"vole/machine"
)

// PlayAt plays a sound from the side of the screen where it happens.
func PlayAt(m *machine.Machine, sound audio.Sound, place Vec) {
	const widest = 55 // percent, at the screen's edge: a full pan is harsh in headphones
	m.Audio().PlayWith(sound, audio.Options{Pan: Lerp(-widest, widest, place.X.Int(), gfx.Width)})
}
