package bmfont

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"vole/tools/asset"
	"vole/tools/internal/plain"
)

var (
	textStart = regexp.MustCompile(`(?im)^\s*(info\s+face|common\s+lineHeight)\s*=`)
	xmlStart  = regexp.MustCompile(`(?is)<font[\s>].*<common\s`)
	// A value in quotes ends at a quote that ends a word, since programs write letter=""" for the quote itself.
	setting = regexp.MustCompile(`(\w+)\s*=\s*(?:"(.*?)"(?:\s|$)|(\S*))`)
)

// Is reports whether a file is BMFont, by how it starts.
func Is(data []byte) bool {
	start := plain.Decode(data[:min(len(data), 4096)])
	return bytes.HasPrefix(data, []byte("BMF")) || textStart.Match(start) || xmlStart.Match(start)
}

func parse(data []byte) (*description, error) {
	d := &description{pages: map[int]string{}}
	if bytes.HasPrefix(data, []byte("BMF")) {
		return d, d.readBinary(data[3:])
	}
	text := bytes.ToValidUTF8(plain.Decode(data), []byte("\ufffd")) // the font's own name is often in a code page
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) {
		return d, d.readXML(text)
	}
	for number, line := range asset.Lines(text) {
		values := map[string]string{}
		for _, match := range setting.FindAllStringSubmatch(line, 32) {
			name := strings.ToLower(match[1])
			values[name] = cmp.Or(values[name], match[2], match[3])
		}
		if err := d.add(strings.Fields(line)[0], values); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	return d, nil
}

func (d *description) readXML(text []byte) error {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		element, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		values := map[string]string{}
		for _, attribute := range element.Attr {
			values[strings.ToLower(attribute.Name.Local)] = attribute.Value
		}
		if err := d.add(element.Name.Local, values); err != nil {
			line, _ := decoder.InputPos()
			return fmt.Errorf("line %d: %w", line, err)
		}
	}
}

// add takes a line of the text form or an element of the XML, whose values are by their names in lower case.
func (d *description) add(tag string, values map[string]string) (err error) {
	// Some programs write fractions.
	number := func(name string) int {
		value, problem := strconv.ParseFloat(strings.TrimSpace(values[name]), 64)
		if problem != nil || !(math.Abs(value) < 1<<24) {
			err = cmp.Or(err, fmt.Errorf("%s needs a number for %s, and has %.20q", tag, name, values[name]))
		}
		return asset.Round(value)
	}
	for _, optional := range []string{"page", "packed", "xoffset", "yoffset"} {
		values[optional] = cmp.Or(values[optional], "0")
	}
	switch strings.ToLower(tag) {
	case "common":
		values["base"] = cmp.Or(values["base"], values["lineheight"])
		d.lineHeight, d.base, d.packed = number("lineheight"), number("base"), number("packed") != 0
	case "page":
		d.pages[number("id")] = values["file"]
	case "char":
		if len(d.chars) > maxChars {
			return d.check()
		}
		corner := image.Pt(number("x"), number("y"))
		d.chars = append(d.chars, char{
			id: number("id"), page: number("page"), advance: number("xadvance"), offset: image.Pt(number("xoffset"), number("yoffset")),
			part: image.Rect(0, 0, max(number("width"), 0), max(number("height"), 0)).Add(corner),
		})
	case "kerning":
		d.kerned = true
	}
	return err
}

func (d *description) readBinary(data []byte) error {
	const common, pages, chars, kerning = 2, 3, 4, 5
	file := asset.Reader{Rest: data}
	if version := file.Uint8(); version != 3 {
		return fmt.Errorf("it is version %d of binary BMFont, and Vole reads version 3; export it as text", version)
	}
	for len(file.Rest) > 0 {
		kind := file.Uint8()
		r := asset.Reader{Rest: file.Bytes(file.Uint32())}
		switch kind {
		case common:
			d.lineHeight, d.base = r.Uint16(), r.Uint16()
			r.Bytes(6)
			d.packed = r.Uint8()&0x81 != 0 // programs count the bits from either end
		case pages:
			for id, name := range strings.SplitN(strings.TrimRight(string(r.Rest), "\x00"), "\x00", maxPages+1) {
				d.pages[id] = name
			}
		case chars:
			for len(r.Rest) > 0 && len(d.chars) <= maxChars {
				c := char{id: r.Int32()}
				corner := image.Pt(r.Uint16(), r.Uint16())
				c.part = image.Rect(0, 0, r.Uint16(), r.Uint16()).Add(corner)
				c.offset, c.advance, c.page, _ = image.Pt(r.Int16(), r.Int16()), r.Int16(), r.Uint8(), r.Uint8()
				d.chars = append(d.chars, c)
			}
		case kerning:
			d.kerned = len(r.Rest) > 0
		}
		if file.Short || r.Short {
			return asset.ErrCutShort
		}
	}
	return nil
}
