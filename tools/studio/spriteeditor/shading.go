package spriteeditor

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"vole/gfx"
	"vole/tools/asset/pack"
	"vole/tools/studio/picture"
	"vole/tools/studio/ui"
)

// A ramp is the colours that the shading brush follows.
type ramp struct {
	colors  []picture.Color // from dark to light
	console int             // which of the console's ramps it is, from 1; 0 for one of the picture's own colours
	of      picture.Color   // the current colour, when the ramp was last fitted to that
}

func consoleRamp(number int) (colors []picture.Color) {
	palette := gfx.DefaultPalette()
	for _, c := range palette[int(gfx.RampGray)+(number-1)*gfx.RampLength:][:gfx.RampLength] {
		colors = append(colors, ui.FromRGB(c))
	}
	return colors
}

// brightness is from 0 to 255,000.
func brightness(c picture.Color) int {
	channels := c.NRGBA()
	return 299*int(channels.R) + 587*int(channels.G) + 114*int(channels.B)
}

// fitRamp finds a ramp for a newly chosen colour that isn't on the current one: the console's that has it, or else one of the picture's own.
func (e *Editor) fitRamp() {
	r, c := &e.ramp, e.picture.Color(e.color)
	if c == r.of || c.Clear() {
		return
	}
	r.of = c
	if slices.Contains(r.colors, c) {
		return
	}
	r.colors, r.console = e.ownRamp(c), 0
	for i := range pack.RampNames() {
		if colors := consoleRamp(i + 1); slices.Contains(colors, c) {
			r.colors, r.console = colors, i+1
		}
	}
}

// ownRamp returns a ramp through a colour, made of the swatches that look most like its shadows and its lights.
func (e *Editor) ownRamp(c picture.Color) []picture.Color {
	// What is nearly black is taken for an outline, which shading should leave alone.
	usable := func(c picture.Color) bool { return !c.Clear() && max(c.RGB().R, c.RGB().G, c.RGB().B) >= 56 }
	// A step is about a third of the way to black or to white, and ends at the swatch nearest to there.
	follow := func(goal picture.Color, way int) (steps []picture.Color) {
		for from := c; len(steps) < 3; from = steps[len(steps)-1] {
			wanted, least := ui.Blend(goal, from, 85), 1<<30
			var best picture.Color
			for _, value := range e.picture.Swatches() {
				other := e.picture.Color(value)
				if d := unlikeness(wanted, other); usable(other) && (brightness(other)-brightness(from))*way > 8000 && d < least {
					best, least = other, d
				}
			}
			if best == 0 {
				break
			}
			steps = append(steps, best)
		}
		return steps
	}
	darker := follow(0, -1)
	slices.Reverse(darker)
	return slices.Concat(darker, []picture.Color{c}, follow(0xffffff, 1))
}

// unlikeness is a distance between colours, in which a difference in hue weighs more than one in brightness.
func unlikeness(a, b picture.Color) int {
	x, y := a.NRGBA(), b.NRGBA()
	red, green, blue := int(x.R)-int(y.R), int(x.G)-int(y.G), int(x.B)-int(y.B)
	return red*red + green*green + blue*blue + (red-green)*(red-green) + (green-blue)*(green-blue) + (blue-red)*(blue-red)
}

// makeRamp has the shading brush follow a run of swatches.
func (e *Editor) makeRamp(values []uint32) {
	e.ramp = ramp{of: e.picture.Color(e.color)}
	for _, value := range values {
		if c := e.picture.Color(value); !c.Clear() {
			e.ramp.colors = append(e.ramp.colors, c)
		}
	}
	if colors := e.ramp.colors; len(colors) > 0 && brightness(colors[0]) > brightness(colors[len(colors)-1]) {
		slices.Reverse(colors)
	}
	e.tool = shader
}

func (e *Editor) rampOptions(u *ui.UI, row ui.Box) {
	r := &e.ramp
	e.fitRamp()
	way := ui.Action{Name: "Darker or lighter", Hint: "which way the brush moves along the ramp", Keys: "Shift+A", Text: "Darker"}
	if e.lighter {
		way.Text = "Lighter"
	}
	if u.Button(row.Next(42), way) {
		e.lighter = !e.lighter
	}
	row.Left(2)
	names := append([]string{"Own"}, pack.RampNames()...)
	a := ui.Action{Name: "Ramp", Hint: "of the picture's own colours, or one of the console's, such as gfx.RampSky", Keys: "{ }", Text: strings.TrimPrefix(names[r.console], "Ramp")}
	if u.Stepper(row.Next(62), a, &r.console, 0, len(names)-1) {
		r.colors = e.ownRamp(r.of)
		if r.console > 0 {
			r.colors = consoleRamp(r.console)
		}
	}
	row.Left(2)
	width := min(row.Dx()/max(1, len(r.colors)), 14)
	for i, c := range r.colors {
		box := row.Left(width).Pad(0, 2)
		if u.Swatch(box, ui.Action{Name: fmt.Sprint("Shade ", i), Hint: "; click to choose it"}, c) {
			e.adopt(u, c)
		}
		if c == r.of {
			u.Fill(ui.At(box.Min.X, box.Max.Y+1, width, 1), ui.Bright)
		}
	}
}

// step returns the next colour along the ramp. The current colour steps onto a ramp that lacks it. Any other stays.
func (r *ramp) step(c picture.Color, lighter bool) picture.Color {
	i := slices.Index(r.colors, c)
	darker, next := i-1, i+1
	if i < 0 && c != r.of {
		return c
	}
	if i < 0 {
		next = 0
		for next < len(r.colors) && brightness(r.colors[next]) < brightness(c) {
			next++
		}
		darker = next - 1
	}
	if !lighter {
		next = darker
	}
	if next < 0 || next >= len(r.colors) {
		return c
	}
	return r.colors[next]
}

// shade returns a mix that moves each pixel one step, however often the stroke passes over it.
func (e *Editor) shade(lighter bool) func(p image.Point, values, under []uint32) {
	e.fitRamp()
	p, area := e.picture, e.area()
	done, next := make([]bool, area.Dx()*area.Dy()), map[uint32]uint32{}
	return func(at image.Point, values, under []uint32) {
		marks := done[(at.Y-area.Min.Y)*area.Dx()+at.X-area.Min.X:]
		copy(values, under)
		for i, value := range under {
			if marks[i] {
				continue
			}
			if _, known := next[value]; !known {
				next[value] = value
				if c := e.ramp.step(p.Color(value), lighter); c != p.Color(value) {
					next[value] = p.Value(c)
					if !p.Indexed() {
						p.AddColor(c)
					}
				}
			}
			values[i], marks[i] = next[value], true
		}
	}
}
