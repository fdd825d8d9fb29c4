package score

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"vole/audio"
	"vole/audio/mml"
	"vole/tools/studio/history"
)

// Bar is the length of a bar in pulses. MML has no time signature, so the studio counts four beats.
const Bar = audio.WholeNote

// Score is a text and what it means.
type Score struct {
	text
	track *history.Track
}

// A text never changes.
type text struct {
	*mml.Score
	source string
}

func parse(source string) (text, error) {
	parsed, err := mml.Parse([]byte(source))
	return text{parsed, source}, err
}

// Open reads a file. Its edits are recorded on track.
func Open(data []byte, track *history.Track) (*Score, error) {
	t, err := parse(string(data))
	if err != nil {
		return nil, err
	}
	return &Score{t, track}, nil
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
	if mistake, ok := errors.AsType[*mml.Error](err); ok {
		return errors.New(mistake.Message)
	}
	if err != nil || t.source == s.source {
		return err
	}
	other := s.source
	s.text = t
	s.track.Record(func() {
		now := s.source
		s.text, _ = parse(other) // it has been parsed before
		other = now
	})
	return nil
}

// A splice replaces a span of the source.
type splice struct {
	mml.Span
	with string
}

func insert(at int, with string) splice { return splice{mml.Span{Start: at, End: at}, with} }

func (t text) at(span mml.Span) string { return t.source[span.Start:span.End] }

// edit makes some splices that don't overlap. Equal ones count once.
func (t text) edit(splices ...splice) (text, error) {
	if len(splices) == 0 {
		return t, nil
	}
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	var out strings.Builder
	done := 0
	for _, s := range slices.Compact(splices) {
		if s.with == "" && s.Start > done && t.source[s.Start-1] == ' ' && (s.End == len(t.source) || t.source[s.End] <= ' ') {
			s.Start-- // what goes takes its space along
		}
		out.WriteString(t.source[done:s.Start])
		// New words never run into their neighbours.
		if s.with != "" && s.Start > 0 && s.with[0] > ' ' && t.source[s.Start-1] > ' ' && t.source[:s.Start] != byteOrderMark {
			out.WriteByte(' ')
		}
		out.WriteString(s.with)
		written := out.String()
		if s.End < len(t.source) && t.source[s.End] > ' ' && written != "" && written[len(written)-1] > ' ' && written != byteOrderMark {
			out.WriteByte(' ')
		}
		done = s.End
	}
	return parse(out.String() + t.source[done:])
}

const byteOrderMark = "\ufeff"

func (t text) newline() string {
	if strings.Contains(t.source, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// line returns the whole line around a place in the source, without its line end.
func (t text) line(at int) mml.Span {
	start := strings.LastIndexAny(t.source[:at], "\r\n") + 1
	if start == 0 && strings.HasPrefix(t.source, byteOrderMark) {
		start = len(byteOrderMark)
	}
	return mml.Span{Start: start, End: at + strings.IndexAny(t.source[at:]+"\n", "\r\n")}
}

// trimmed returns a span without the spaces at its ends.
func (t text) trimmed(span mml.Span) mml.Span {
	span.End = span.Start + len(strings.TrimRight(t.at(span), " \t"))
	span.Start = span.End - len(strings.TrimLeft(t.at(span), " \t"))
	return span
}

// lineBefore returns the splice that adds a line ahead of the first voice.
func (t text) lineBefore(line string) splice {
	return insert(t.line(t.Voices[0].Lines[0].Start).Start, line+t.newline())
}

// SetTempo changes the tempo that the score starts at.
func (s *Score) SetTempo(tempo audio.Tempo) error {
	command := "t" + strings.TrimSuffix(fmt.Sprintf("%d.%02d", tempo/audio.BPM, tempo%audio.BPM), ".00")
	var splices []splice
	for _, mark := range s.Tempos {
		if mark.At == 0 {
			splices = append(splices, splice{mark.Span, command})
		}
	}
	if len(splices) == 0 {
		splices = append(splices, s.lineBefore(command))
	}
	return s.commit(s.edit(splices...))
}

func (t text) withoutLoop() (text, error) {
	var splices []splice
	for _, span := range t.LoopSpans {
		splices = append(splices, splice{Span: span})
	}
	return t.edit(splices...)
}

// SetLoop puts the loop point at a time or, with loops false, removes it.
func (s *Score) SetLoop(at uint32, loops bool) error {
	if loops == s.Loops && at == s.Loop {
		return nil
	}
	if loops && at >= s.Length {
		return errors.New("the loop point must come before the end of the song")
	}
	t, err := s.withoutLoop()
	if err != nil || !loops {
		return s.commit(t, err)
	}
	for _, voice := range t.Voices {
		for i, c := range voice.Commands {
			if c.At == at && (timed(c) || c.Letter == '[' || c.Letter == '*') && (i == 0 || voice.Commands[i-1].Letter != '&') {
				return s.commit(t.edit(insert(c.Span.Start, "$")))
			}
		}
	}
	voice := t.longest()
	return s.commit(t.rewrite(voice, plan{notes: t.Notes(voice), length: t.Length, loop: &at}))
}

func (t text) longest() int {
	return slices.IndexFunc(t.Voices, func(v mml.Voice) bool { return v.Length == t.Length })
}

// SetLength makes the song end at a time, with rests or by cutting notes off.
func (s *Score) SetLength(length uint32) (err error) {
	t := s.text
	if length > t.Length {
		return s.commit(t.padded(t.longest(), length))
	}
	if t.Loops && t.Loop >= length {
		t, err = t.withoutLoop()
	}
	for voice := 0; err == nil && voice < len(t.Voices); voice++ {
		if t.Voices[voice].Length > length {
			t, err = t.rewrite(voice, plan{notes: Clear(t.Notes(voice), length, t.Length), length: length})
		}
	}
	return s.commit(t, err)
}

// padded lengthens a voice with rests, bar by bar. A named voice gets a new line every four bars.
func (t text) padded(voice int, length uint32) (text, error) {
	v := t.Voices[voice]
	if v.Length >= length {
		return t, nil
	}
	last := t.trimmed(v.Lines[len(v.Lines)-1])
	whole := t.line(last.End)
	var sameLine, newLines string
	for at := v.Length; at < length; {
		next := min(length, (at/Bar+1)*Bar)
		rest, err := lengthText(next-at, 0)
		if err != nil {
			return t, err
		}
		to, gap := &sameLine, " "
		if at%Bar == 0 && at > 0 {
			gap = " | "
		}
		if at%(4*Bar) == 0 && at > 0 && v.Name != "" {
			to, gap = &newLines, t.newline()+t.source[whole.Start:last.Start]
		} else if newLines != "" {
			to = &newLines
		}
		*to += gap + "r" + rest
		at = next
	}
	return parse(t.source[:last.End] + sameLine + t.source[last.End:whole.End] + newLines + t.source[whole.End:])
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
	t, err := parse(source + name + ": @" + instrument + s.newline())
	if err == nil {
		t, err = t.padded(len(t.Voices)-1, t.Length)
	}
	return s.commit(t, err)
}

func (t text) checkVoiceName(name string, voice int) error {
	if probe, err := parse(name + ": c"); err != nil || len(probe.Voices) != 1 || name == "" || probe.Voices[0].Name != name {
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

// DeleteVoice removes a voice's lines, but for their comments. The song keeps its length, tempo and loop point.
func (s *Score) DeleteVoice(voice int) error {
	if len(s.Voices) == 1 {
		return errors.New("a sound needs one voice")
	}
	source := s.source
	for _, line := range slices.Backward(s.Voices[voice].Lines) {
		whole, end := s.line(line.Start), line.End
		end = whole.End - len(strings.TrimLeft(source[end:whole.End], " \t"))
		if end == whole.End {
			end = min(len(source), whole.End+len(s.newline()))
		}
		source = source[:whole.Start] + source[end:]
	}
	rest, err := Open([]byte(source), new(history.History).NewTrack())
	if err != nil {
		return s.commit(text{}, err)
	}
	err = errors.Join(rest.SetLength(s.Length), rest.SetLoop(s.Loop, s.Loops))
	if err == nil && rest.Tempo() != s.Tempo() {
		err = rest.SetTempo(s.Tempo())
	}
	for _, mark := range s.Tempos {
		if mark.At > 0 && !slices.ContainsFunc(rest.Tempos, func(other mml.TempoMark) bool { return other.At == mark.At }) {
			return errors.New("this voice changes the tempo for all of them; move its t commands to another in a text editor first")
		}
	}
	return s.commit(rest.text, err)
}
