package dialect

import (
	"bytes"
	"regexp"

	"vole/tools/asset/song"
)

var (
	mabinogiSign = regexp.MustCompile(`(?im)^[^;#\n]*MML@|^\s*\[Channel\d+\]`)
	// The game takes "MML@melody,chord,chord;" for each player.
	mabinogiScore = regexp.MustCompile(`(?i)MML@([^;]*)`)
	// The editor 3MLE saves a section for each part, among others.
	section = regexp.MustCompile(`(?im)^[ \t]*\[(channel\d+|settings|3mle extension)\]`)
)

func (r *reading) readMabinogi() {
	r.text = uncommented(r.text, blockComments)
	sections := section.FindAllSubmatchIndex(r.text, -1)
	for i, found := range sections {
		end := len(r.text)
		if i+1 < len(sections) {
			end = sections[i+1][0]
		}
		if bytes.HasPrefix(bytes.ToLower(r.text[found[2]:found[3]]), []byte("channel")) {
			(&scanner{r, found[1], end, true}).readMabinogiParts()
		}
	}
	if len(sections) > 0 {
		return
	}
	for _, found := range mabinogiScore.FindAllSubmatchIndex(r.text, -1) {
		(&scanner{r, found[2], found[3], true}).readMabinogiParts()
	}
}

func (s *scanner) readMabinogiParts() {
	for s.take("mml@"); s.more(); {
		s.readMabinogiPart()
	}
}

func (s *scanner) readMabinogiPart() {
	const lute = 24 // the game's usual instrument is nearest to General MIDI's nylon guitar
	t := s.newTrack(1)
	volume, program, octave, length := 8, lute, 4, 1.0
	t.slurs = false
	t.sound = func(n *song.Note, _ float64) { n.Volume, n.Instrument = float64(volume)/15, song.Program(program) }
	for s.more() && s.takeAny(",", ";") == "" {
		if semitones, found := s.letter("+", "#"); found {
			s.add(t, step{key: float64(12*(octave+1) + semitones), beats: s.length(length)})
			continue
		}
		switch command := s.takeAny("r", "n", "&", "l", "o", ">", "<", "t", "v", "@", "p", "m", "s"); command {
		case "r":
			s.add(t, step{kind: restStep, beats: s.length(length)})
		case "n": // its numbers start an octave above MIDI's
			s.add(t, step{key: float64(12 + s.number("n", 0, 115)), beats: length})
		case "&":
			s.add(t, step{kind: joinStep})
		case "l":
			length = s.length(length)
		case "o":
			octave = s.number("o", 0, 9)
		case ">":
			octave++
		case "<":
			octave--
		case "t":
			s.setTempo(t, float64(s.number("t", 1, 1000)))
		case "v":
			value := min(s.number("v", 0, 127), 15)
			s.set(t, func() { volume = value })
		case "@":
			value := s.number("@", 0, 127)
			s.set(t, func() { program = value })
		case "":
			s.unexpected()
		default:
			s.optional()
			s.score.Notes.Add("its command %s was left out", command)
		}
	}
}
