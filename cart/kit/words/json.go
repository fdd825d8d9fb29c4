package words

import (
	"strconv"
	"strings"
	"unicode/utf16"
)

// These limits are far above any real file's, and keep a bad one from taking all memory.
const (
	maxNesting  = 32
	maxKeyBytes = 1024
)

// A document reads JSON that is made of objects and strings.
type document struct {
	rest  string
	line  int
	table Table
}

func readJSON(text string) (Table, error) {
	d := document{rest: text, line: 1}
	err := d.object(func(language string) error {
		if err := d.table.addLanguage(language, d.line); err != nil {
			return err
		}
		return d.texts("", 1)
	})
	d.skipSpace()
	if err == nil && d.rest != "" {
		err = mistake(d.line, "there is more after the last }")
	}
	return d.table, err
}

// texts reads an object of the latest language's texts, whose keys get a prefix.
func (d *document) texts(prefix string, depth int) error {
	if depth > maxNesting || len(prefix) > maxKeyBytes {
		return mistake(d.line, "objects nest too deeply, or their names are too long")
	}
	return d.object(func(key string) error {
		d.skipSpace()
		if strings.HasPrefix(d.rest, "{") {
			return d.texts(prefix+key+".", depth+1)
		}
		if d.take("null") {
			return nil
		}
		text, err := d.quoted()
		d.table.add(prefix+key, len(d.table.Languages)-1, text, d.line)
		return err
	})
}

// object reads an object, and calls member to read the value after each name. A last comma is allowed.
func (d *document) object(member func(name string) error) error {
	if !d.take("{") {
		return d.expected(`{, as in {"English": {"hello": "Hello!"}}`)
	}
	for !d.take("}") {
		name, err := d.quoted()
		if err != nil {
			return err
		}
		if !d.take(":") {
			return d.expected("a colon")
		}
		if err := member(name); err != nil {
			return err
		}
		if !d.take(",") && !strings.HasPrefix(d.rest, "}") {
			return d.expected("a comma or }")
		}
	}
	return nil
}

func (d *document) quoted() (string, error) {
	if !d.take(`"`) {
		return "", d.expected("a text in double quotes")
	}
	var units []uint16 // an escape is a unit of UTF-16, which may be half of a character
	for d.rest != "" && d.rest[0] != '\n' {
		if d.rest[0] == '"' {
			d.rest = d.rest[1:]
			return string(utf16.Decode(units)), nil
		}
		if d.rest[0] != '\\' {
			end := strings.IndexAny(d.rest, "\"\\\n")
			if end < 0 {
				break
			}
			units, d.rest = append(units, utf16.Encode([]rune(d.rest[:end]))...), d.rest[end:]
			continue
		}
		unit, length := unescape(d.rest)
		if length == 0 {
			return "", mistake(d.line, `a backslash begins no escape; write \\ for a backslash`)
		}
		units, d.rest = append(units, unit), d.rest[length:]
	}
	return "", mistake(d.line, "a quote is never closed")
}

// unescape returns the value and the length of the escape that a text begins with. The length of a bad one is 0.
func unescape(text string) (unit uint16, length int) {
	if len(text) >= 6 && text[1] == 'u' {
		if n, err := strconv.ParseUint(text[2:6], 16, 16); err == nil {
			return uint16(n), 6
		}
	} else if len(text) >= 2 {
		if i := strings.IndexByte(`"\/bfnrt`, text[1]); i >= 0 {
			return uint16("\"\\/\b\f\n\r\t"[i]), 2
		}
	}
	return 0, 0
}

// take passes over a token, if it comes next.
func (d *document) take(token string) (found bool) {
	d.skipSpace()
	d.rest, found = strings.CutPrefix(d.rest, token)
	return found
}

func (d *document) skipSpace() {
	rest := strings.TrimLeft(d.rest, " \t\n")
	d.line += strings.Count(d.rest[:len(d.rest)-len(rest)], "\n")
	d.rest = rest
}

func (d *document) expected(what string) error { return mistake(d.line, "expected "+what) }
