package dialect

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// trackLetters are in the order in which their tracks get voices: the NES's own, then those of each sound chip that a cartridge could add.
const trackLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZab"

var (
	// What is in quotes is the file of a sample, which isn't needed.
	ppmckComments = regexp.MustCompile(`"[^"\n]*"|(?s:/\*.*?\*/)|[;/].*`)
	macroStart    = regexp.MustCompile(`(?m)^[ \t]*(@[A-Za-z]*)[ \t]*(\d+)\s*=?\s*\{([^{}]*)\}`)
	ppmckHeader   = regexp.MustCompile(`(?im)^#(TITLE|COMPOSER|MAKER|PROGRAMM?ER|EX-\w+|OCTAVE-REV|GATE-DENOM|AUTO-BANKSWITCH|INCLUDE)\b`)
	trackLine     = regexp.MustCompile(`^([A-Z]+)[ \t]+(\S.*)`)
	setUp         = regexp.MustCompile(`^([tlovq]\d|@[v@q]?\d[^A-G]*$)`)
)

// isPPMCK looks for lines that start with track letters. Those from A to G are notes in Vole's MML, so in a text that is valid
// there it takes more: every line has them, all else is in lower case, and they are followed by settings or start with A and B.
// With one of ppmck's headers too, capitals are allowed, since its own commands have some.
func isPPMCK(text []byte, validInVole bool) bool {
	text = uncommented(text, ppmckComments)
	marked := ppmckHeader.Match(text) || !validInVole && macroStart.Match(text)
	letters, others, capitals, settings := "", 0, false, false
	for line := range bytes.Lines(text) {
		line = bytes.TrimSpace(line)
		if found := trackLine.FindSubmatch(line); found != nil {
			if len(letters) < 100 {
				letters += string(found[1])
			}
			capitals = capitals || !bytes.Equal(found[2], bytes.ToLower(found[2]))
			settings = settings || setUp.Match(found[2])
		} else if len(line) > 0 && line[0] != '#' {
			others++
		}
	}
	if letters == "" || validInVole && capitals && (!marked || !settings) {
		return false
	}
	startsWithAAndB := !capitals && letters[0] == 'A' && strings.Contains(letters, "B")
	return marked && !validInVole || others == 0 && (marked || settings || startsWithAAndB)
}

// ppmck is what a whole text has defined.
type ppmck struct {
	macros   map[slot]macro // by a kind in lower case, such as "@v"
	waves    map[slot]int   // indexes into the score's
	octaveUp int            // what > does
	gateUnit int            // what q counts up to
}

// A macro is a value for each frame, of which there are 60 a second. After the last it goes back to the one at loop.
type macro struct {
	values []int
	loop   int
}

func (m macro) at(frame int) int {
	if frame >= len(m.values) {
		frame = m.loop + (frame-m.loop)%(len(m.values)-m.loop)
	}
	return m.values[frame]
}

func (r *reading) readPPMCK() {
	r.text = uncommented(r.text, ppmckComments)
	p := &ppmck{macros: map[slot]macro{}, waves: map[slot]int{}, octaveUp: 1, gateUnit: 8}
	for _, found := range macroStart.FindAllSubmatchIndex(r.text, -1) {
		name := slot{strings.ToLower(string(r.text[found[2]:found[3]])), (&scanner{r, found[4], found[5], false}).number("a macro", 0, 255)}
		p.macros[name] = (&scanner{r, found[6], found[7], false}).readMacro()
	}
	r.text = uncommented(r.text, macroStart)
	var tracks [len(trackLetters)]*ppmckTrack
	for line := range r.lines(false) {
		if line.take("#") {
			p.readDirective(line)
			continue
		}
		var letters []int
		for ; line.at < line.end && r.text[line.at] > ' ' && r.err == nil; line.at++ {
			index := strings.IndexByte(trackLetters, r.text[line.at])
			if index < 0 {
				r.fail(line.at, "a line starts with the letters of its tracks and a space, as in \"AB c d e\"")
			} else if !slices.Contains(letters, index) {
				letters = append(letters, index)
			}
		}
		for _, index := range letters {
			if tracks[index] == nil {
				tracks[index] = p.newTrack(r, trackLetters[index])
			}
			tracks[index].readLine(*line)
		}
	}
	r.tracks = nil
	for _, t := range tracks {
		if t != nil {
			r.tracks = append(r.tracks, t.track)
		}
	}
}

func (s *scanner) readMacro() macro {
	m := macro{loop: -1}
	for s.more() {
		if s.take("|") {
			m.loop = len(m.values)
		} else if !s.take(",") {
			m.values = append(m.values, s.number("each value of a macro", -32768, 65535))
		}
		if len(m.values) > 1024 {
			s.fail(s.at, "a macro can have up to 1024 values")
		}
	}
	if len(m.values) == 0 {
		m.values = []int{0}
	}
	if m.loop < 0 || m.loop >= len(m.values) {
		m.loop = len(m.values) - 1
	}
	return m
}

// readDirective follows those that change how notes are read. The others name the song, or lay out a cartridge.
func (p *ppmck) readDirective(s *scanner) {
	s.anyCase = true
	switch directive := s.takeAny("octave-rev", "gate-denom", "include", "define"); directive {
	case "octave-rev":
		if reversed, given := s.optional(); reversed != 0 || !given {
			p.octaveUp = -1
		}
	case "gate-denom":
		p.gateUnit = s.number("#GATE-DENOM", 1, 65535)
	case "include", "define":
		s.fail(s.at-len(directive)-1, "Vole doesn't follow #%s; put the text that it stands for in its place", strings.ToUpper(directive))
	}
}
