package score

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"vole/audio/mml"
	"vole/tools/studio/history"
)

// Score is a text and what it means.
type Score struct {
	text
	track *history.Track
	last  text // what it was before the latest change, undo or redo; each step of a drag goes back to that
}

// Open reads a file. Its edits are recorded on track.
func Open(data []byte, track *history.Track) (*Score, error) {
	t, err := parse(string(data))
	if err == nil {
		err = t.Fault
	}
	if err != nil {
		return nil, err
	}
	return &Score{text: t, track: track}, nil
}

// Source returns the text.
func (s *Score) Source() string { return s.source }

// Snapshot returns a function that gives the file as it is now.
func (s *Score) Snapshot() func() []byte {
	source := s.source
	return func() []byte { return []byte(source) }
}

// commit makes t the score, unless err says that an edit failed. The history keeps only the source.
func (s *Score) commit(t text, err error) error {
	if err == nil {
		err = t.Fault
	}
	if mistake, ok := errors.AsType[*mml.Error](err); ok {
		return errors.New(mistake.Message)
	}
	if err != nil || t.source == s.source {
		return err
	}
	other := s.source
	s.text, s.last = t, s.text
	s.track.Record(func() {
		if s.last.source != other {
			s.last, _ = parse(other) // it has been parsed before
		}
		s.text, s.last, other = s.last, s.text, s.source
	})
	return nil
}

// AddVoice adds a silent voice after the others.
func (s *Score) AddVoice(name, instrument string) error {
	if err := s.checkVoiceName(name, -1); err != nil {
		return err
	}
	source := s.source
	if !strings.HasSuffix(source, "\n") {
		source += s.newline()
	}
	return s.commit(parse(source + name + ": @" + instrument + s.newline()))
}

// IsName reports whether a voice, a pattern or an instrument can have a name.
func IsName(name string) bool {
	probe, err := mml.Parse([]byte(name + ": c"))
	return err == nil && name != "" && len(probe.Voices) == 1 && probe.Voices[0].Name == name
}

func (t text) checkVoiceName(name string, voice int) error {
	if !IsName(name) {
		return errors.New("a voice's name is one word of letters and digits, such as bass")
	}
	if i := slices.IndexFunc(t.Voices, func(v mml.Voice) bool { return strings.EqualFold(v.Name, name) }); i >= 0 && i != voice {
		return fmt.Errorf("there is already a voice called %s", name)
	}
	return nil
}

// RenameVoice gives a voice another name.
func (s *Score) RenameVoice(voice int, name string) error {
	if err := s.checkVoiceName(name, voice); err != nil {
		return err
	}
	source := s.source
	for _, line := range slices.Backward(s.Voices[voice].Lines) {
		start, with := s.trimmed(s.line(line.Start)).Start, name
		if s.Voices[voice].Name == "" {
			with += ": "
		}
		source = source[:start] + with + source[start+len(s.Voices[voice].Name):]
	}
	return s.commit(parse(source))
}

// DeleteVoice removes a voice's lines, but for their comments. The song keeps its length, tempos and loop point.
func (s *Score) DeleteVoice(voice int) error {
	if len(s.Voices) == 1 {
		return errors.New("a sound needs one voice")
	}
	var splices []splice
	for _, line := range s.Voices[voice].Lines {
		splices = append(splices, s.withoutLine(line.End))
	}
	t, err := s.edit(splices...)
	if err == nil {
		t, err = t.padded(t.longest(), s.Length)
	}
	return s.commitWithMarks(t, err)
}

func (t text) longest() int {
	return slices.IndexFunc(t.Voices, func(v mml.Voice) bool { return v.Length == t.Length })
}
