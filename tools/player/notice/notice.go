package notice

import (
	"fmt"
	"io"
	"slices"
	"sync"
	"unicode/utf8"

	"vole/gfx"
	"vole/tools/internal/plain"
	"vole/tools/player/ui"
)

const (
	passing   = gfx.Sky // marks what is shown and not printed
	mostShown = 3
	slide     = 8 // ticks
)

// Board holds the notices. Any goroutine can post one.
type Board struct {
	// Terminal receives what is worth keeping.
	Terminal io.Writer

	mutex   sync.Mutex
	notices []notice
}

type notice struct {
	text      string
	color     gfx.Color
	age, life int // ticks
}

// Show shows a notice in the window only.
func (b *Board) Show(format string, args ...any) { b.post(fmt.Sprintf(format, args...), passing) }

// Tell shows a notice and prints it.
func (b *Board) Tell(format string, args ...any) {
	b.post(fmt.Sprintf(format, args...), gfx.Lime)
	b.Print(format, args...)
}

// Warn shows that something went wrong, and prints it.
func (b *Board) Warn(format string, args ...any) {
	if b.post(fmt.Sprintf(format, args...), ui.Trouble) {
		b.Print(format, args...)
	}
}

// Print writes a line to the terminal only.
func (b *Board) Print(format string, args ...any) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	fmt.Fprintln(b.Terminal, plain.Text(fmt.Sprintf(format, args...)))
}

// post reports whether the notice is new. One that is showing only starts its time again.
func (b *Board) post(text string, color gfx.Color) bool {
	text = plain.Line(text)
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if i := slices.IndexFunc(b.notices, func(n notice) bool { return n.text == text }); i >= 0 {
		b.notices[i].age = min(b.notices[i].age, slide)
		return false
	}
	life := 90 + 3*min(utf8.RuneCountInString(text), 150)
	b.notices = append(b.notices[max(len(b.notices)+1-mostShown, 0):], notice{text: text, color: color, life: life})
	return true
}

// Clear takes down what Show put up.
func (b *Board) Clear() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.notices = slices.DeleteFunc(b.notices, func(n notice) bool { return n.color == passing })
}

// Tick ages the notices.
func (b *Board) Tick() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for i := range b.notices {
		b.notices[i].age++
	}
	b.notices = slices.DeleteFunc(b.notices, func(n notice) bool { return n.age >= n.life })
}

// Draw stacks the notices upward from bottom, and reports whether there were any.
func (b *Board) Draw(s *ui.Screen, bottom int) bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	const margin, widest = 4, gfx.Width - 22
	for _, n := range slices.Backward(b.notices) {
		lines, width := s.Lines(n.text, widest, 4), 0
		for _, line := range lines {
			width = max(width, s.TextWidth(line)+13)
		}
		height := len(lines)*gfx.LineHeight + 4
		away := max(slide-n.age, slide-(n.life-n.age), 0)
		x, y := margin-(width+margin)*away*away/(slide*slide), bottom-height
		s.FillRoundRect(x, y, width, height, 3, ui.Veil+15)
		s.FillRect(x+3, y+3, 2, height-6, n.color)
		s.Paragraph(n.text, x+9, y+2, widest, len(lines), ui.Plain)
		bottom = y - 2
	}
	return len(b.notices) > 0
}
