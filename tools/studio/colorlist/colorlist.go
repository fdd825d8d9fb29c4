package colorlist

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"vole/gfx"
	"vole/tools/asset/palette"
	"vole/tools/studio/history"
)

// MaxColors is the most that the studio gives a palette: all that the console has.
const MaxColors = len(gfx.Palette{})

// List is the colours of a palette file, in order.
type List struct {
	content
	gimp  bool
	track *history.Track
}

// content is replaced whole by a change, and never altered in place.
type content struct {
	entries []entry
	gaps    []string // what stands before each entry and after the last, line ends included
}

type entry struct {
	color gfx.RGB
	line  string
}

var (
	linePattern   = regexp.MustCompile(`[^\r\n\x{feff}]+`)
	hexPattern    = regexp.MustCompile(`^(\s*#?(?:0x)?)([[:xdigit:]]{6})(.*)`)
	triplePattern = regexp.MustCompile(`^( *\d+)(\s+\d+)(\s+\d+)(.*)`)
)

// Open reads a file whose extension is .hex or .gpl. Its edits are recorded on track.
func Open(data []byte, extension string, track *history.Track) (*List, error) {
	colors, err := palette.Decode(data, extension)
	if err != nil {
		return nil, err
	}
	l := &List{gimp: extension == ".gpl", track: track}
	pattern, header, done := hexPattern, "", 0
	if l.gimp {
		pattern, header = triplePattern, "GIMP Palette\n"
	}
	for _, span := range linePattern.FindAllIndex(data, -1) {
		line := string(data[span[0]:span[1]])
		if one, err := palette.Decode([]byte(header+line), ".hex"); err == nil && pattern.MatchString(line) {
			l.entries, l.gaps = append(l.entries, entry{one[0], line}), append(l.gaps, string(data[done:span[0]]))
			done = span[1]
		}
	}
	l.gaps = append(l.gaps, string(data[done:]))
	if !slices.Equal(l.Colors(), colors) {
		return nil, errors.New("it isn't laid out as the " + extension + " files that the studio writes")
	}
	return l, nil
}

// Blank returns a new .hex file.
func Blank(colors []gfx.RGB) (data []byte) {
	for _, c := range colors {
		data = append(data, digits(c)+"\n"...)
	}
	return data
}

func digits(c gfx.RGB) string { return fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B) }

// Snapshot returns a function that gives the file as it is now.
func (l *List) Snapshot() func() []byte {
	c := l.content
	return func() (data []byte) {
		for i, e := range c.entries {
			data = append(data, c.gaps[i]+e.line...)
		}
		return append(data, c.gaps[len(c.entries)]...)
	}
}

// Colors returns them all. There is at least one.
func (l *List) Colors() []gfx.RGB {
	colors := make([]gfx.RGB, len(l.entries))
	for i, e := range l.entries {
		colors[i] = e.color
	}
	return colors
}

func (l *List) change(edit func(*content)) {
	c := content{slices.Clone(l.entries), slices.Clone(l.gaps)}
	edit(&c)
	history.Set(l.track, &l.content, c)
}

// Set changes a colour.
func (l *List) Set(i int, color gfx.RGB) {
	if old := l.entries[i]; old.color != color {
		l.change(func(c *content) { c.entries[i] = entry{color, l.respell(old, color)} })
	}
}

// respell returns an entry's line with another colour, in the same columns or letter case.
func (l *List) respell(old entry, color gfx.RGB) string {
	if !l.gimp {
		parts, value := hexPattern.FindStringSubmatch(old.line), digits(color)
		if slices.ContainsFunc(l.entries, func(e entry) bool { return strings.ContainsAny(hexPattern.FindStringSubmatch(e.line)[2], "ABCDEF") }) {
			value = strings.ToUpper(value)
		}
		return parts[1] + value + parts[3]
	}
	parts, line := triplePattern.FindStringSubmatch(old.line), ""
	for i, level := range [...]uint8{color.R, color.G, color.B} {
		field := parts[1+i]
		space := strings.TrimRight(field, " 0123456789")
		if space == "" && i > 0 {
			space = " "
		}
		width := 0
		if len(parts[1])+len(parts[2])+len(parts[3]) == len("255 255 255") && !strings.Contains(parts[2], "\t") {
			width = 3 // as GIMP aligns them
		}
		line += fmt.Sprintf("%s%*d", space, width, level)
	}
	// A name that is only the colour's value follows it.
	return line + strings.Replace(parts[4], digits(old.color), digits(color), 1)
}

// Duplicate puts a copy of a colour after it.
func (l *List) Duplicate(i int) {
	newline := "\n"
	if strings.Contains(strings.Join(l.gaps, ""), "\r\n") {
		newline = "\r\n"
	}
	l.change(func(c *content) {
		c.entries, c.gaps = slices.Insert(c.entries, i+1, c.entries[i]), slices.Insert(c.gaps, i+1, newline)
	})
}

// Swap exchanges two colours.
func (l *List) Swap(i, j int) {
	l.change(func(c *content) { c.entries[i], c.entries[j] = c.entries[j], c.entries[i] })
}

// Remove takes out a colour and its line, unless it is the only one.
func (l *List) Remove(i int) {
	if len(l.entries) == 1 {
		return
	}
	l.change(func(c *content) {
		c.gaps[i] += strings.TrimPrefix(strings.TrimPrefix(c.gaps[i+1], "\r"), "\n")
		c.entries, c.gaps = slices.Delete(c.entries, i, i+1), slices.Delete(c.gaps, i+1, i+2)
	})
}
