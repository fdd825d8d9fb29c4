// Package dialect imports MML as other programs write it: Pyxel, Mabinogi (with 3MLE's files) and ppmck.
//
// Each dialect's reader turns a text into steps, one list for each track, with octaves and lengths worked
// out as they are written. One performer then plays the steps, repeats included, into a [song.Score].
// What the chip can't do is left out and named in the song's notes.
package dialect

import (
	"bytes"
	"fmt"
	"regexp"

	"vole/audio/mml"
	"vole/tools/asset"
	"vole/tools/asset/song"
	"vole/tools/internal/plain"
)

// A Dialect is named for the program that it comes from.
type Dialect string

// The dialects.
const (
	Vole     Dialect = ""
	Pyxel    Dialect = "Pyxel"
	Mabinogi Dialect = "Mabinogi"
	PPMCK    Dialect = "ppmck"
)

// Of tells which dialect a text is in. Whatever Vole's own reads is Vole's, unless its lines
// plainly start with ppmck's track letters; so is a faulty text with no sign of another.
func Of(data []byte) Dialect {
	if len(data) > mml.MaxSourceSize {
		return Vole
	}
	text := prepare(data)
	_, err := mml.Parse(data)
	switch {
	case isPPMCK(text, err == nil):
		return PPMCK
	case err == nil:
		return Vole
	case mabinogiSign.Match(uncommented(text, blockComments)):
		return Mabinogi
	case isPyxel(text):
		return Pyxel
	}
	return Vole
}

// Decode reads a text in a dialect other than Vole's.
func Decode(data []byte, dialect Dialect) (*asset.Song, error) {
	r := &reading{text: prepare(data)}
	r.score.Notes.Add("it was read as %s's MML", dialect)
	switch dialect {
	case Pyxel:
		r.readPyxel()
	case Mabinogi:
		r.readMabinogi()
	case PPMCK:
		r.readPPMCK()
	}
	if r.err == nil {
		r.perform(dialect == Mabinogi)
	}
	var arranged *asset.Song
	if r.err == nil {
		arranged, r.err = r.score.Arrange()
	}
	if r.err != nil {
		return nil, fmt.Errorf("as %s's MML, %w", dialect, r.err)
	}
	return arranged, nil
}

// A reading is the work on one text. Its first error sticks, and ends all scanning.
type reading struct {
	text   []byte
	tracks []*track
	steps  int // written or played so far
	score  song.Score
	err    error
}

func (r *reading) fail(at int, format string, values ...any) {
	if r.err == nil {
		before := r.text[:min(at, len(r.text))]
		column := len(bytes.Runes(before[bytes.LastIndexByte(before, '\n')+1:])) + 1
		r.err = fmt.Errorf("line %d, column %d: %s", bytes.Count(before, []byte("\n"))+1, column, fmt.Sprintf(format, values...))
	}
}

// prepare returns a copy of a text whose lines end in LF.
func prepare(data []byte) []byte {
	return bytes.ReplaceAll(bytes.ReplaceAll(plain.Decode(data), []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

var blockComments = regexp.MustCompile(`(?s:/\*.*?\*/)|//.*`)

// uncommented returns a copy of a text with spaces for its comments, so that all else stays where it was.
func uncommented(text []byte, comments *regexp.Regexp) []byte {
	return comments.ReplaceAllFunc(text, func(comment []byte) []byte {
		blank := bytes.Clone(comment)
		for i, b := range blank {
			if b != '\n' {
				blank[i] = ' '
			}
		}
		return blank
	})
}
