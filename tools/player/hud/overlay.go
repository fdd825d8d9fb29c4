package hud

import (
	"fmt"
	"strings"
	"time"

	"vole/audio"
	"vole/cart/host/console"
	"vole/cart/host/state"
	"vole/gfx"
	"vole/gfx/display/scene"
	"vole/machine"
	"vole/machine/rom"
	"vole/tools/internal/plain"
	"vole/tools/player/input"
	"vole/tools/player/session"
	"vole/tools/player/ui"
)

// The overlay has twice the console's pixels each way, to hide less of the game.
const (
	fine                   = 2
	fineWidth, fineHeight  = fine * gfx.Width, fine * gfx.Height
	columnWidth, columnGap = 176, 4
)

// The pages of the overlay.
const (
	hidden = iota
	figures
	memory
	costs
	fields
	pages
)

// Overlay is the debug overlay. It only reads the hardware, which can hold any bytes.
type Overlay struct {
	page   int
	screen *ui.Screen
	tree   tree
	album  album
}

// Next turns to the next page, or hides the overlay after the last.
func (o *Overlay) Next() { o.page = (o.page + 1) % pages }

// Samples reports whether the page that is showing needs the session to sample.
func (o *Overlay) Samples() bool { return o.page == costs }

// Point gives the overlay a tick's pointer, and reports whether its clicks and wheel are the overlay's.
func (o *Overlay) Point(pointer machine.Pointer) bool {
	return o.page == fields && o.tree.point(pointer) || o.page == memory && o.album.point(pointer)
}

// Game is what the overlay looks at. A session is one.
type Game interface {
	Hardware() *machine.Hardware
	ROM() *rom.ROM
	Fields(open []string) ([]state.Row, error)
}

// Layers draws the overlay, if it is showing.
func (o *Overlay) Layers(game Game, status session.Status, pointer machine.Pointer) []scene.Layer {
	h := game.Hardware()
	if o.page == hidden || h == nil {
		return nil
	}
	if o.screen == nil {
		o.screen = ui.NewScreen(fine)
	}
	s := o.screen
	s.Clear(ui.Veil)
	switch o.page {
	case memory:
		return o.album.draw(s, &h.Graphics, game.ROM(), pointer)
	case costs:
		drawCosts(s, status.Costs)
	case fields:
		o.tree.draw(s, game, pointer)
	default:
		drawWatches(s, drawTimes(s, columnGap, status), h)
		drawVoices(s, drawInput(s, 40, &h.Input), h)
	}
	return []scene.Layer{s.Layer()}
}

// box draws a titled panel for so many pixels of content, and returns where that starts.
func box(s *ui.Screen, title string, x, y, width, height int) (left, top int) {
	s.FillRoundRect(x, y, width, height+22, 4, ui.Veil+14)
	s.TextWith(title, x+6, y+3, ui.Highlight, gfx.TextOptions{Bold: true})
	return x + 6, y + 17
}

// below returns the y for the box after one whose content ends at y.
func below(y int) int { return y + 5 + columnGap }

func drawTimes(s *ui.Screen, y int, status session.Status) int {
	const graph = 30
	x, y := box(s, fmt.Sprintf("Tick %d", status.Now), columnGap, y, columnWidth, graph+4+6*gfx.LineHeight)
	right := x + columnWidth - 12
	var sum console.Times
	worst, count := time.Microsecond, max(min(status.Now, session.TimesKept), 1)
	at := func(age int) console.Times { return status.Times[(status.Now-age)%session.TimesKept] }
	for age := range count {
		t := at(age)
		sum.Cart, sum.Drawing, sum.Sound, worst = sum.Cart+t.Cart, sum.Drawing+t.Drawing, sum.Sound+t.Sound, max(worst, t.Total())
	}
	colors := [...]gfx.Color{gfx.Sky, gfx.Lime, gfx.Pink}
	s.FillRect(x, y, right-x, graph, ui.Paper)
	for age := range count {
		t, bottom := at(age), y+graph
		left, next := right-(age+1)*(right-x)/session.TimesKept, right-age*(right-x)/session.TimesKept
		for i, part := range [...]time.Duration{t.Cart, t.Drawing, t.Sound} {
			height := int(part * graph / worst)
			bottom -= height
			s.FillRect(left, bottom, next-left, height, colors[i])
		}
	}
	y += graph + 4
	row := func(name, value string, color gfx.Color) {
		s.Text(name, x, y, color)
		s.Right(value, right, y, ui.Plain)
		y += gfx.LineHeight
	}
	micro := func(d time.Duration) string { return fmt.Sprintf("%d µs", d.Microseconds()) }
	row("cart", micro(sum.Cart/time.Duration(count)), colors[0])
	row("drawing", micro(sum.Drawing/time.Duration(count)), colors[1])
	row("sound", micro(sum.Sound/time.Duration(count)), colors[2])
	row("worst tick", micro(worst), ui.Faint)
	row("history", fmt.Sprintf("%.1f MiB", float64(status.History)/(1<<20)), ui.Faint)
	row("seed", fmt.Sprint(status.Seed), ui.Faint)
	return below(y)
}

func drawWatches(s *ui.Screen, y int, h *machine.Hardware) {
	var rows [][2]string
	width := columnWidth
	for i := range h.Watches {
		if name, value := h.Watched(i); name != "" {
			rows = append(rows, [2]string{plain.Line(name) + "  ", plain.Line(value)})
			width = max(width, s.TextWidth(strings.Join(rows[len(rows)-1][:], ""))+12)
		}
	}
	if len(rows) == 0 {
		rows = append(rows, [2]string{`none: call m.Watch("x", x)`})
	}
	const spacing = gfx.LineHeight - 1 // so that all 32 fit
	width = min(width, fineWidth-columnWidth-3*columnGap)
	// A long value goes on over the lines that the others leave.
	spare, lines := (fineHeight-y-22)/spacing-len(rows), make([][]string, len(rows))
	count := 0
	for i, row := range rows {
		lines[i] = s.Lines(row[1], width-12-s.TextWidth(row[0]), 1+max(spare, 0))
		spare -= max(len(lines[i])-1, 0)
		count += max(len(lines[i]), 1)
	}
	x, y := box(s, "Watches", columnGap, y, width, count*spacing)
	for i, row := range rows {
		s.Text(row[0], x, y, ui.Faint)
		for k, line := range lines[i] {
			left := x + s.TextWidth(row[0])
			if len(lines[i]) == 1 {
				left = x + width - 12 - s.TextWidth(line)
			}
			s.Text(line, left, y+k*spacing, gfx.White)
		}
		y += max(len(lines[i]), 1) * spacing
	}
}

func drawInput(s *ui.Screen, y int, in *machine.Input) int {
	var rows []string
	for player, pad := range in.Pads {
		row := fmt.Sprintf("pad %d ", player)
		for bit, name := range input.ButtonNames() {
			if pad.Buttons>>bit&1 != 0 {
				row += " " + name
			}
		}
		if pad.Left != (machine.Stick{}) || pad.Right != (machine.Stick{}) {
			row += fmt.Sprintf(" %d,%d %d,%d", pad.Left.X, pad.Left.Y, pad.Right.X, pad.Right.Y)
		}
		rows = append(rows, row)
	}
	pointer, keys := fmt.Sprintf("pointer  %d,%d", in.Pointer.X, in.Pointer.Y), "keys "
	for bit, name := range [...]string{" click", " right", " middle"} {
		if in.Pointer.Buttons>>bit&1 != 0 {
			pointer += name
		}
	}
	for key := range 256 {
		if in.Keys.Has(machine.Key(key)) {
			keys += " " + machine.Key(key).String()
		}
	}
	rows = append(rows, pointer, keys)
	x, y := box(s, "Input", fineWidth-columnWidth-columnGap, y, columnWidth, len(rows)*gfx.LineHeight)
	for _, row := range rows {
		s.Text(s.Fit(row, columnWidth-12), x, y, ui.Plain)
		y += gfx.LineHeight
	}
	return below(y)
}

func drawVoices(s *ui.Screen, y int, h *machine.Hardware) {
	const height, pitch = 32, (columnWidth - 8) / audio.VoiceCount
	x, y := box(s, "Voices", fineWidth-columnWidth-columnGap, y, columnWidth, height+gfx.LineHeight)
	for voice := range audio.VoiceCount {
		level := min(max(h.Audio.Level(voice), 0), 100) * height / 100
		s.FillRect(x+voice*pitch, y, pitch-4, height, ui.Paper)
		s.FillRect(x+voice*pitch, y+height-level, pitch-4, level, gfx.Mint)
		s.Text(fmt.Sprint(voice), x+voice*pitch+6, y+height+1, ui.Faint)
	}
}
