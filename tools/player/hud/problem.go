package hud

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"vole/cart/host/console"
	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/tools/internal/plain"
	"vole/tools/player/session"
	"vole/tools/player/ui"
)

// Problem is an error screen.
type Problem struct {
	Err error
	// Dir is the source folder that is being watched, if any.
	Dir string
	// Hints are pairs of a key and what it does.
	Hints []string
}

// cutPlace splits a compiler's message into the file and line that open it, if any do, and the rest.
func cutPlace(message string) (place, rest string) {
	place, rest, found := strings.Cut(message, ": ")
	if !found || !strings.HasSuffix(strings.TrimRight(place, "0123456789"), ":") {
		return "", message
	}
	return place, rest
}

type line struct {
	text  string
	color gfx.Color
}

// Draw draws the screen over a veil.
func (p Problem) Draw(s *ui.Screen) {
	const margin, width, mostLines = 18, gfx.Width - 36, 14
	var lines []line
	add := func(text string, most int, color gfx.Color) {
		for _, part := range s.Lines(strings.ReplaceAll(plain.Text(strings.TrimSpace(text)), "\t", "    "), width, most) {
			lines = append(lines, line{part, color})
		}
	}
	title, when, advice := "The cart can't start", "", ""
	if p.Dir != "" {
		title, advice = "The build failed", "Save a fix, and it reloads."
	}
	if crash := new(session.Crash); errors.As(p.Err, &crash) {
		title, when = "The cart crashed", fmt.Sprintf("at tick %d", crash.Tick)
		if crash.Tick == console.Starting {
			when = "while starting"
		}
		add(crash.Message, 5, gfx.White)
		add("", 1, 0)
		for i, call := range crash.Calls[:min(len(crash.Calls), 5)] {
			add(fmt.Sprintf("%s:%d   %s", call.File, call.Line, call.Function), 1, [2]gfx.Color{ui.Highlight, ui.Faint}[min(i, 1)])
		}
		if crash.Replay != "" {
			advice = "A replay is saved; the terminal has its command.\n" + advice
		}
	} else {
		for text := range strings.Lines(p.Err.Error()) {
			if len(lines) >= mostLines-6 {
				add("The terminal has the rest.", 1, ui.Faint)
				break
			}
			text = strings.TrimPrefix(text, filepath.Clean(p.Dir)+string(filepath.Separator))
			place, rest := cutPlace(text)
			if place != "" {
				add(place, 1, ui.Highlight)
			}
			add(rest, 4, gfx.White)
		}
	}
	if advice != "" {
		if len(lines) > 0 && lines[len(lines)-1].text != "" {
			add("", 1, 0)
		}
		add(advice, 2, gfx.Sky)
	}

	s.Clear(ui.Veil + 9)
	height := 34 + len(lines)*gfx.LineHeight
	f := scene.Rect{X: margin - 10, Y: (gfx.Height - 18 - height) / 2, Width: width + 20, Height: height}
	s.Panel(f)
	s.FillRoundRect(f.X, f.Y, f.Width, 14, 5, gfx.Maroon)
	s.FillRect(f.X, f.Y+8, f.Width, 12, gfx.Maroon)
	s.TextWith(title, margin, f.Y+5, gfx.White, gfx.TextOptions{Bold: true})
	s.Right(when, margin+width, f.Y+5, gfx.Peach)
	for i, l := range lines {
		s.Text(l.text, margin, f.Y+27+i*gfx.LineHeight, l.color)
	}
	s.FillRect(0, gfx.Height-18, gfx.Width, 18, ui.Veil+15)
	s.Hints(gfx.Height-15, p.Hints...)
}

// DrawWaiting draws a screen that says what the console is busy with.
func DrawWaiting(s *ui.Screen, text, detail string, tick int) {
	s.Clear(ui.Paper)
	ui.Vole(s, gfx.Width/2-13, 104-ui.VoleHeight-tick/10%2, tick)
	centred := gfx.TextOptions{Align: gfx.AlignCenter}
	s.TextWith(s.Fit(plain.Line(text), gfx.Width-16), gfx.Width/2, 114, ui.Plain, centred)
	s.TextWith(detail, gfx.Width/2, 130, ui.Faint, centred)
}

// DrawDelay draws the screen of a tick, or a start, that is taking long.
func DrawDelay(s *ui.Screen, d console.Delay) {
	text := fmt.Sprintf("The cart has been at tick %d for %.0f s", d.Tick, d.Waited.Seconds())
	if d.Tick == console.Starting {
		text = fmt.Sprintf("The cart has been starting for %.0f s", d.Waited.Seconds())
	}
	DrawWaiting(s, text, "", int(d.Waited.Seconds()*machine.TicksPerSecond))
	for i, call := range d.Calls[:min(len(d.Calls), 4)] {
		place := s.Fit(plain.Line(fmt.Sprintf("%s:%d   %s", call.File, call.Line, call.Function)), gfx.Width-16)
		s.TextWith(place, gfx.Width/2, 134+i*gfx.LineHeight, [2]gfx.Color{ui.Highlight, ui.Faint}[min(i, 1)], gfx.TextOptions{Align: gfx.AlignCenter})
	}
	s.Pad = false // only the key stops it
	s.Hints(gfx.Height-15, "Esc", "Stop it")
}
