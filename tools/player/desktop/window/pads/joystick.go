package pads

import (
	"slices"

	"vole/tools/player/input"
)

// A Joystick follows one device from when it is plugged in.
type Joystick struct {
	// GUID is the device's, as GLFW gives it.
	GUID string

	chosen, fallback layout // those that come before GLFW's own, and after it

	// For a device with no layout:
	last    Raw
	resting []float32 // each axis as it was first read
	moved   [2]bool
	awake   bool
}

// Plug starts following a device, given its first reading.
func (d *Database) Plug(id string, raw Raw) *Joystick {
	j := &Joystick{GUID: id, last: raw, resting: raw.Axes}
	if id, ok := parseGUID(id); ok {
		j.chosen = firstThatFits(raw, d.exact[id])
		j.fallback = firstThatFits(raw, common(id, d.system), d.similar[id.anyFirmware()])
	}
	return j
}

func firstThatFits(raw Raw, layouts ...layout) layout {
	if i := slices.IndexFunc(layouts, func(l layout) bool { return l.fits(raw) }); i >= 0 {
		return layouts[i]
	}
	return nil
}

// Read returns the gamepad's state, and false if the device isn't taken for a gamepad. It keeps raw.
// byGLFW is GLFW's own reading, or nil if it has no layout for the device.
func (j *Joystick) Read(raw Raw, byGLFW *input.Gamepad) (input.Gamepad, bool) {
	switch {
	case j.chosen != nil:
		return j.chosen.read(raw), true
	case byGLFW != nil:
		return *byGLFW, true
	case j.fallback != nil:
		return j.fallback.read(raw), true
	case len(raw.Buttons) < 8 || len(raw.Axes) < 2: // a mouse, a touchpad or a sensor
		return input.Gamepad{}, false
	}
	pad := unknown.read(raw)
	j.awake = j.awake || pad.Buttons&^unknown.read(j.last).Buttons != 0
	j.last = raw
	for i := range min(len(j.moved), len(j.resting)) {
		j.moved[i] = j.moved[i] || raw.Axes[i] != j.resting[i]
		if !j.moved[i] {
			pad.Axes[i] = 0
		}
	}
	if !j.awake {
		return input.Gamepad{}, false
	}
	return pad, true
}
