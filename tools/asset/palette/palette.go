// Package palette imports lists of colours, in the file's order and with its duplicates.
//
// The format is found from the content: GIMP, JASC, Paint.NET, a list of hex
// colours, RIFF, or 256 raw triples (Adobe's .act). A palette has no
// transparent entry, so alpha is dropped.
package palette

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/internal/plain"
)

const rawSize = 256 * 3

// Decode reads a palette file. The extension, in lower case with its dot,
// settles what the content can't: the order of eight hex digits, and whether raw values have 6 bits.
func Decode(data []byte, extension string) ([]gfx.RGB, error) {
	colors, err := decode(data, extension)
	if err == nil && len(colors) == 0 {
		err = errors.New("the palette has no colours")
	}
	return colors, err
}

func decode(data []byte, extension string) ([]gfx.RGB, error) {
	if bytes.HasPrefix(data, []byte("RIFF")) {
		return riff(data)
	}
	lines := split(data)
	switch {
	case len(lines) > 0 && strings.EqualFold(lines[0].text, "GIMP Palette"):
		return gimp(lines[1:])
	case len(lines) > 0 && strings.EqualFold(lines[0].text, "JASC-PAL"):
		return jasc(lines[1:])
	case len(lines) > 0 && lines[0].text[0] == ':' && extension == ".hex":
		return nil, errors.New(`it is Intel HEX, not a palette; set kind = "data" for it in cart.toml`)
	}
	colors, err := hexList(lines, extension != ".hex")
	if err != nil && (len(data) == rawSize || len(data) == rawSize+4) && (extension == ".pal" || extension == ".act") {
		return raw(data, extension == ".pal"), nil
	}
	return colors, err
}

// IsPaintNET tells a .txt file that is a palette from one that is other text.
func IsPaintNET(data []byte) bool {
	lines := split(data[:min(len(data), 1<<16)])
	if len(lines) > 0 && lines[0].text[0] == ';' && strings.Contains(strings.ToLower(lines[0].text), "paint.net") {
		return true
	}
	lines = slices.DeleteFunc(lines, func(l line) bool { return l.text[0] == ';' })
	return len(lines) > 1 && !slices.ContainsFunc(lines, func(l line) bool {
		color, err := asset.ParseColor(l.text)
		return err != nil || len(l.text) != 8 || color < asset.Opaque
	})
}

type line struct {
	number int
	text   string
}

// split returns the lines that aren't blank.
func split(data []byte) []line {
	var lines []line
	for number, text := range asset.Lines(plain.Decode(data)) {
		lines = append(lines, line{number, text})
	}
	return lines
}

func gimp(lines []line) ([]gfx.RGB, error) {
	return triples(slices.DeleteFunc(lines, func(l line) bool {
		key, _, _ := strings.Cut(strings.ToLower(l.text), ":")
		return l.text[0] == '#' || key == "name" || key == "columns" || key == "channels"
	}))
}

func jasc(lines []line) ([]gfx.RGB, error) {
	if len(lines) < 2 {
		return nil, errors.New("the JASC palette is cut short")
	}
	colors, err := triples(lines[2:])
	if count, _ := strconv.Atoi(lines[1].text); err == nil && count != len(colors) {
		return nil, fmt.Errorf("line %d says %.20q colours, and the file has %d", lines[1].number, lines[1].text, len(colors))
	}
	return colors, err
}

func triples(lines []line) ([]gfx.RGB, error) {
	var colors []gfx.RGB
	for _, l := range lines {
		fields := append(strings.Fields(l.text), "", "")
		var channels [3]uint8
		for i := range channels {
			value, err := strconv.ParseUint(fields[i], 10, 8)
			if err != nil {
				return nil, fmt.Errorf("line %d: %.40q is not three numbers from 0 to 255", l.number, l.text)
			}
			channels[i] = uint8(value)
		}
		colors = append(colors, gfx.RGB{R: channels[0], G: channels[1], B: channels[2]})
	}
	return colors, nil
}

func hexList(lines []line, alphaFirst bool) ([]gfx.RGB, error) {
	var colors []gfx.RGB
	for _, l := range lines {
		text, _, _ := strings.Cut(l.text, ";")
		if text == "" || text == "#" || strings.HasPrefix(text, "# ") || strings.HasPrefix(text, "//") {
			continue
		}
		digits := strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(text), "#"), "0x")
		color, err := asset.ParseColor(digits)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", l.number, err)
		}
		if len(digits) == 8 && !alphaFirst {
			color >>= 8
		}
		colors = append(colors, color.RGB())
	}
	return colors, nil
}

func riff(data []byte) ([]gfx.RGB, error) {
	r := asset.Reader{Rest: data}
	r.Bytes(8)
	if string(r.Bytes(4)) != "PAL " {
		return nil, errors.New("it is a RIFF file but not a palette")
	}
	for !r.Short && string(r.Bytes(4)) != "data" {
		r.Bytes((r.Uint32() + 1) &^ 1)
	}
	r.Bytes(6) // size and version
	entries := r.Bytes(4 * r.Uint16())
	if r.Short {
		return nil, errors.New("the RIFF palette is cut short")
	}
	return records(entries, 4), nil
}

func raw(data []byte, mayBeVGA bool) []gfx.RGB {
	values := bytes.Clone(data[:rawSize])
	if mayBeVGA && slices.Max(values) < 64 {
		for i, value := range values {
			values[i] = value<<2 | value>>4
		}
	}
	if len(data) > rawSize {
		if count := int(binary.BigEndian.Uint16(data[rawSize:])); count > 0 && count < 256 {
			values = values[:3*count]
		}
	}
	return records(values, 3)
}

func records(data []byte, size int) []gfx.RGB {
	var colors []gfx.RGB
	for c := range slices.Chunk(data, size) {
		colors = append(colors, gfx.RGB{R: c[0], G: c[1], B: c[2]})
	}
	return colors
}

// Strip reads a picture of solid, square swatches, in rows from the top left.
// The swatches are as large as they can be, and clear ones are passed over.
// It returns their colours and their size.
func Strip(m *asset.Image) (colors []gfx.RGB, swatch int) {
	swatch = divisor(m.Width, m.Height)
	for y := range m.Height {
		for x := range m.Width {
			i := y*m.Width + x
			if x > 0 && m.Pixels[i] != m.Pixels[i-1] {
				swatch = divisor(swatch, x)
			}
			if y > 0 && m.Pixels[i] != m.Pixels[i-m.Width] {
				swatch = divisor(swatch, y)
			}
		}
	}
	for y := 0; y < m.Height; y += swatch {
		for x := 0; x < m.Width; x += swatch {
			if c := m.Pixels[y*m.Width+x]; c != 0 {
				colors = append(colors, c.RGB())
			}
		}
	}
	return colors, swatch
}

func divisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
