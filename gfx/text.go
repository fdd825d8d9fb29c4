package gfx

import (
	"strings"
	"unicode/utf8"
	"unsafe"

	"vole/gfx/internal/font"
	"vole/gfx/internal/linebreak"
)

// Align says which part of each line of text is at x.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
)

// TextOptions are the rarer ways to draw text. The zero value draws it plainly.
type TextOptions struct {
	Font Font
	// Scale magnifies the text by a whole number, up to 256. 0 means 1, and
	// at [Exactly](0) the text has no size and isn't drawn.
	Scale int
	Bold  bool
	Align Align
	// Wrap, if above 0, breaks lines so that they are at most so many pixels wide: where
	// Unicode allows, as at spaces, after hyphens and between kana. A longer word is broken anywhere.
	Wrap int
	// LineGap adds pixels between lines; it may be negative.
	LineGap int
	// Outline surrounds the text with OutlineColor, and Shadow repeats it in
	// ShadowColor, lower and to the right. Each takes Scale pixels, which TextSize
	// doesn't count.
	Outline, Shadow           bool
	OutlineColor, ShadowColor Color
}

const (
	maxTextScale = 256
	// maxTextBytes is the most text in one command.
	maxTextBytes = font.MaxLine
)

// Text draws UTF-8 text in the built-in font, with the top left corner of its
// first line at x, y. A "\n" starts a new line. [Colored] and [Markup] give parts of it other colours.
func (s *Canvas) Text(text string, x, y int, c Color) {
	if len(text) > maxTextBytes || strings.IndexByte(text, markLead) >= 0 {
		s.TextWith(text, x, y, c, TextOptions{})
		return
	}
	s.sendText(text, x, y, c, textOperands{scale: 1, lineHeight: LineHeight})
}

// TextWith draws text in any font, size, weight and alignment. y is the top of the first line.
func (s *Canvas) TextWith(text string, x, y int, c Color, o TextOptions) {
	if o.Scale < 0 {
		return
	}
	t := s.typesetter(o)
	x, y = near(x), near(y)
	// Each pass is finished before the next, so that no outline covers a letter.
	if o.Shadow {
		t.draw(text, x+t.scale, y+t.scale, o.ShadowColor, o.Outline, false)
	}
	if o.Outline {
		t.draw(text, x, y, o.OutlineColor, true, false)
	}
	t.draw(text, x, y, c, false, true)
}

// TextWidth returns the width of text as Text draws it.
func (s *Canvas) TextWidth(text string) int {
	w, _ := s.TextSize(text, TextOptions{})
	return w
}

// TextSize returns the size of text as TextWith draws it. The width is the sum of
// the characters' advances, so it includes the gap after the last one.
func (s *Canvas) TextSize(text string, o TextOptions) (w, h int) {
	if o.Scale < 0 {
		return 0, 0
	}
	t := s.typesetter(o)
	for more := true; more; h += t.lineHeight {
		var line string
		line, text, more = t.nextLine(text)
		w = max(w, t.width(line))
	}
	return w, h - t.gap
}

// TextLines returns the lines that TextWith breaks text into. Each keeps its colours when it is drawn alone.
func (s *Canvas) TextLines(text string, o TextOptions) []string {
	t := s.typesetter(o)
	var lines []string
	for more, mark := true, endMark; more; {
		var line, rest string
		line, rest, more = t.nextLine(text)
		if mark != endMark {
			line = string(mark) + line
		}
		lines = append(lines, line)
		mark, text = lastMark(text[:len(text)-len(rest)], mark), rest
	}
	return lines
}

func (s *Canvas) sendText(text string, x, y int, c Color, with textOperands) {
	cmd := s.begin(heading(opText, c, len(text)), x, y, unsafe.Sizeof(with)+uintptr(len(text)))
	*operands[textOperands](cmd) = with
	copy(textOf(cmd, len(text)), text)
	s.finish(cmd)
}

// textOf returns the bytes that follow a command's textOperands.
func textOf(c *command, length int) []byte {
	return unsafe.Slice((*byte)(unsafe.Add(unsafe.Pointer(c), slotSize+unsafe.Sizeof(textOperands{}))), length)
}

// A typesetter breaks text into lines and places them.
type typesetter struct {
	canvas                       *Canvas
	font                         Font
	bold                         uint8
	align                        Align
	scale, wrap, gap, lineHeight int
}

func (s *Canvas) typesetter(o TextOptions) typesetter {
	scale, gap := clamp(o.Scale, 1, maxTextScale), clamp(o.LineGap, -1<<20, 1<<20)
	return typesetter{s, o.Font, flag(o.Bold), o.Align, scale, o.Wrap, gap, s.lineHeight(o.Font)*scale + gap}
}

// boldAdvance widens an advance for bold, which thickens each glyph by a pixel.
func boldAdvance(advance int, bold uint8) int { return advance + min(advance, int(bold)) }

// advance is in unscaled pixels. It takes its slow path as a parameter for the reason that queueSprite gives.
func (t *typesetter) advance(char rune, otherwise func(*typesetter, rune) int) int {
	if t.font == 0 && char < 256 {
		return boldAdvance(font.Glyph(char).Advance(), t.bold)
	}
	return otherwise(t, char)
}

func (t *typesetter) glyphAdvance(char rune) int {
	if isMark(char) {
		return 0
	}
	return boldAdvance(t.canvas.advanceOf(t.font, char), t.bold)
}

func (t *typesetter) width(line string) int {
	width := 0
	for _, char := range line {
		width += t.advance(char, (*typesetter).glyphAdvance)
	}
	return width * t.scale
}

// nextLine splits the first line off text. The spaces and marks at a break belong to neither line.
func (t *typesetter) nextLine(text string) (line, rest string, more bool) {
	if t.wrap <= 0 {
		return strings.Cut(text, "\n")
	}
	line = text
	var breaks linebreak.Scanner
	width, inkEnd := 0, 0      // inkEnd follows the last character that isn't a space
	lineEnd, nextStart := 0, 0 // the two sides of the last place where the line may break
	for i, char := range text {
		if char == '\n' {
			line, rest, more = text[:i], text[i+1:], true
			break
		}
		if isMark(char) {
			continue
		}
		if breaks.Next(char) && inkEnd > 0 {
			lineEnd, nextStart = inkEnd, i
		}
		before := width
		width += t.advance(char, (*typesetter).glyphAdvance) * t.scale
		switch {
		case char == ' ' || char == '\t' || char == '\r' || char == '\u3000':
		case width <= t.wrap || before == 0 || before == width:
			_, size := utf8.DecodeRuneInString(line[i:])
			inkEnd = i + size
		case lineEnd > 0:
			return text[:lineEnd], text[nextStart:], true
		default:
			return text[:inkEnd], text[i:], true
		}
	}
	if width > t.wrap {
		line = line[:inkEnd]
	}
	return line, rest, more
}

// draw draws one pass of a text. Its marks are obeyed only if colored is set.
func (t *typesetter) draw(text string, x, y int, c Color, outline, colored bool) {
	with := textOperands{font: t.font, bold: t.bold, outline: flag(outline), scale: uint16(t.scale)}
	for more, mark := true, endMark; more; y += t.lineHeight {
		var line, rest string
		line, rest, more = t.nextLine(text)
		gap, left := text[len(line):len(text)-len(rest)], x
		switch t.align {
		case AlignCenter:
			left -= t.width(line) / 2
		case AlignRight:
			left -= t.width(line)
		}
		for line != "" {
			run, next, after := cutMark(line)
			ink := c
			if colored && mark != endMark {
				ink = Color(mark - firstMark)
			}
			t.drawRun(run, left, y, ink, with)
			if next != 0 {
				left, mark = left+t.width(run), next
			}
			line = after
		}
		mark, text = lastMark(gap, mark), rest
	}
}

// drawRun draws part of a line in one colour, in as many commands as it takes.
func (t *typesetter) drawRun(run string, x, y int, c Color, with textOperands) {
	for len(run) > maxTextBytes {
		cut := maxTextBytes
		for cut > maxTextBytes-utf8.UTFMax && !utf8.RuneStart(run[cut]) {
			cut--
		}
		t.canvas.sendText(run[:cut], x, y, c, with)
		x, run = x+t.width(run[:cut]), run[cut:]
	}
	t.canvas.sendText(run, x, y, c, with)
}
