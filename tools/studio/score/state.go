package score

import (
	"strings"

	"vole/audio/mml"
)

// A state is what commands have set for the notes that follow.
type state struct {
	Style
	octave, transpose int
	length            uint32
}

// fields is a set of the parts of a state.
type fields uint8

const (
	instrumentField fields = 1 << iota
	volumeField
	gateField
	panField
	octaveField
	transposeField
	lengthField

	styleFields = instrumentField | volumeField | gateField | panField
	allFields   = styleFields | octaveField | transposeField | lengthField
)

func (t text) state(s mml.State) state {
	return state{Style{t.choice(s.Instrument), s.Volume, s.Gate, s.Pan}, s.Octave, s.Transpose, s.Length}
}

// choice returns the commands that choose one of the score's instruments.
func (t text) choice(instrument int) string {
	if instrument < 0 {
		return "@" + builtIn()[0].Name
	}
	return t.chosen[instrument]
}

// before returns the time and the state just before one of a voice's commands, or after the last.
func (t text) before(voice, index int) (uint32, state) {
	v := &t.Voices[voice]
	if index == len(v.Commands) {
		return v.Length, t.state(v.End)
	}
	return v.Commands[index].At, t.state(v.Commands[index].State)
}

// ends returns the time after one of a voice's commands and all that it plays.
func (t text) ends(voice, index int) uint32 {
	at, _ := t.before(voice, t.Voices[voice].Commands[index].Next)
	return at
}

func (s state) differences(other state) (which fields) {
	for i, differs := range [...]bool{
		s.Instrument != other.Instrument, s.Volume != other.Volume, s.Gate != other.Gate, s.Pan != other.Pan,
		s.octave != other.octave, s.transpose != other.transpose, s.length != other.length,
	} {
		if differs {
			which |= 1 << i
		}
	}
	return which
}

// with returns the state with some fields of another.
func (s state) with(other state, which fields) state {
	take(&s.Instrument, other.Instrument, which&instrumentField)
	take(&s.Volume, other.Volume, which&volumeField)
	take(&s.Gate, other.Gate, which&gateField)
	take(&s.Pan, other.Pan, which&panField)
	take(&s.octave, other.octave, which&octaveField)
	take(&s.transpose, other.transpose, which&transposeField)
	take(&s.length, other.length, which&lengthField)
	return s
}

func take[T comparable](to *T, value T, chosen fields) {
	if chosen != 0 {
		*to = value
	}
}

// timed reports whether a command is a note, a rest or more of one.
func timed(c *mml.Command) bool { return is(c, "cnr^") }

func is(c *mml.Command, letters string) bool { return strings.ContainsRune(letters, c.Letter) }

// effect returns the fields that a command depends on, and those that it sets whatever they were.
func effect(c *mml.Command) (reads, sets fields) {
	if timed(c) && !c.HasLength {
		reads = lengthField
	}
	switch c.Letter {
	case 'c':
		reads |= styleFields | transposeField | octaveField
	case 'n':
		reads |= styleFields | transposeField
	case '<', '>':
		reads = octaveField
	case '(', ')':
		reads = volumeField
	case '{':
		reads = instrumentField
	default:
		if i := strings.IndexRune("@vqpokl", c.Letter); i >= 0 { // in the order of the fields
			sets = 1 << i
		}
	}
	return reads, sets
}

// needs returns which of some fields the commands depend on before they set them.
//
// A rest in a pattern counts as depending on the style, so that notes put there later sound alike in every use.
// A note or a rest that starts at one of the places in rewritten may come to depend on anything.
func needs(commands []mml.Command, among fields, rewritten map[int]bool) (found fields) {
	inPattern := false
	for i := 0; i < len(commands) && among != 0; i++ {
		c := &commands[i]
		reads, sets := effect(c)
		inPattern = inPattern || c.Letter == '*'
		switch {
		case timed(c) && rewritten[c.Span.Start]:
			reads = allFields
		case timed(c) && inPattern:
			reads |= styleFields
		}
		found |= reads & among
		among &^= reads | sets
	}
	return found
}

// needed returns which of some fields must keep their values at a command of a use, because later notes depend on them
// in any use of that pattern. That includes what the pattern itself takes from outside, so that it can be played twice in a row.
func (t text) needed(in Use, index int, among fields, rewritten map[int]bool) (found fields) {
	for _, use := range t.sameAs(in) {
		found |= needs(t.Voices[use.Voice].Commands[index-in.index+use.index:], among&^found, rewritten)
	}
	if in.index >= 0 {
		commands := t.Voices[in.Voice].Commands[:t.end(in)]
		found |= needs(commands[in.index:], among, nil) &^ setBy(commands[index:])
	}
	return found
}

// setBy returns the fields that some commands set.
func setBy(commands []mml.Command) (sets fields) {
	for i := range commands {
		_, set := effect(&commands[i])
		sets |= set
	}
	return sets
}

// varying returns the fields that differ among the uses of a pattern, before one of its commands.
func (t text) varying(in Use, index int) (which fields) {
	_, here := t.before(in.Voice, index)
	for _, use := range t.sameAs(in) {
		_, there := t.before(use.Voice, index-in.index+use.index)
		which |= here.differences(there)
	}
	return which
}
