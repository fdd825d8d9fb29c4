package words

import (
	"slices"
	"strconv"
	"strings"
)

// The standard library's readers of CSV and JSON would add fmt and reflection to every cart.

// A sheet reads the rows of a CSV text.
type sheet struct {
	rest      string
	separator byte
	line      int      // that rest begins on
	cells     []string // of the last row
}

// A layout says what the columns are.
type layout struct {
	key       int
	languages []int // for each column, its language, or one of the constants below
}

const (
	unheaded = -1
	ignored  = -2
)

func readCSV(text string) (Table, error) {
	var t Table
	s, columns, found := findHeadings(text)
	if !found {
		return t, mistake(1, `no row has the headings: "key", and then the name of each language; and it isn't JSON, which begins with {`)
	}
	for i, heading := range s.cells {
		switch {
		case heading == "" && i > columns.key:
			columns.languages = append(columns.languages, unheaded)
		case i == columns.key || isOneOf(heading, "", "#", "id", "note", "comment", "remark", "context", "description"):
			columns.languages = append(columns.languages, ignored)
		default:
			columns.languages = append(columns.languages, len(t.Languages))
			if err := t.addLanguage(heading, s.line-1); err != nil {
				return t, err
			}
		}
	}
	for s.rest != "" {
		line := s.line
		if err := s.readRow(); err != nil {
			return t, err
		}
		if err := columns.addRow(&t, s.cells, line); err != nil {
			return t, err
		}
	}
	return t, nil
}

// findHeadings reads up to the first row that has a cell "key" and others beside it.
// The separator is the one that makes such a row soonest.
func findHeadings(text string) (best sheet, columns layout, found bool) {
	for _, separator := range []byte(",;\t|") {
		s := sheet{rest: text, separator: separator, line: 1}
		for s.rest != "" && (!found || len(s.rest) > len(best.rest)) && s.readRow() == nil {
			key := slices.IndexFunc(s.cells, func(cell string) bool { return isOneOf(cell, "key") })
			if key < 0 {
				key = slices.IndexFunc(s.cells, func(cell string) bool { return isOneOf(cell, "id") })
			}
			if key >= 0 && strings.Join(s.cells, "") != s.cells[key] {
				best, columns.key, found = s, key, true
				break
			}
		}
	}
	return best, columns, found
}

// isOneOf reports whether a heading is one of some names, or its plural, in any letter case.
func isOneOf(heading string, names ...string) bool {
	heading = strings.ToLower(heading)
	return slices.ContainsFunc(names, func(name string) bool { return heading == name || name != "" && heading == name+"s" })
}

func (l layout) addRow(t *Table, cells []string, line int) error {
	key := ""
	if l.key < len(cells) {
		key = cells[l.key]
	}
	if strings.HasPrefix(key, "#") || strings.HasPrefix(cells[0], "#") {
		return nil
	}
	for i, text := range cells {
		switch {
		case text == "":
		case i >= len(l.languages) || l.languages[i] == unheaded:
			return mistake(line, strconv.Quote(text)+" is in a column without a heading; a text that holds the separator needs quotes round it")
		case l.languages[i] == ignored:
		case key == "":
			return mistake(line, strconv.Quote(text)+" has no key")
		default:
			t.add(key, l.languages[i], strings.ReplaceAll(text, `\n`, "\n"), line)
		}
	}
	return nil
}

// readRow reads a row into cells. Spaces round a cell's text are dropped.
func (s *sheet) readRow() error {
	s.cells = s.cells[:0]
	for {
		s.rest = strings.TrimLeft(s.rest, " ")
		quoted := ""
		if strings.HasPrefix(s.rest, `"`) {
			end := closingQuote(s.rest)
			if end < 0 {
				return mistake(s.line, "a quote is never closed")
			}
			quoted, s.rest = s.rest[:end+1], s.rest[end+1:]
		}
		end := 0
		for end < len(s.rest) && s.rest[end] != s.separator && s.rest[end] != '\n' {
			end++
		}
		cell := s.rest[:end]
		switch {
		case quoted == "":
		case strings.TrimSpace(cell) == "":
			cell = strings.ReplaceAll(quoted[1:len(quoted)-1], `""`, `"`)
		case strings.Contains(quoted, "\n"):
			return mistake(s.line, "a quote is never closed")
		default: // typed by hand, as in: "Run!" he said
			cell = quoted + cell
		}
		s.cells = append(s.cells, strings.TrimSpace(cell))
		s.line += strings.Count(quoted, "\n")
		last := end == len(s.rest) || s.rest[end] == '\n'
		s.rest = s.rest[min(end+1, len(s.rest)):]
		if last {
			s.line++
			return nil
		}
	}
}

// closingQuote returns the index of the quote that closes the one at the start of a text, or -1.
func closingQuote(text string) int {
	for i := 1; i < len(text); i++ {
		if strings.HasPrefix(text[i:], `""`) {
			i++
		} else if text[i] == '"' {
			return i
		}
	}
	return -1
}
