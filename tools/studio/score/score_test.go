package score

import (
	"slices"
	"strings"
	"testing"

	"vole/audio"
	"vole/audio/mml"
	"vole/tools/studio/history"
)

const eighth, bar = audio.Beat / 2, audio.WholeNote

const song = `; A song with some of everything.
t132
echo time=340 feedback=30
@tune = lead echo=25   ; the tune's own
*beat = @kick c @hat c @snare c @hat c

tune:  @tune o5 l8 r2 g a b4 $
tune:  > c4. < g e4 g4 | a4 > c < a f2 ; a comment
tune:  g4. {duty=12} b > d4 & e d | k2 c2^8 & c8 r4
bass:  @bass o2 l8 q6 r1 $ [c c > c < : c   // over two lines
bass:  d ]3 [[f (f)]2 n40 r]2 p-20 c4
drums: l8 r1 $ [*beat]6
o3 cdef+8g8.a16
`

func open(t testing.TB, source string) (*Score, *history.History) {
	t.Helper()
	h := new(history.History)
	s, err := Open([]byte(source), h.NewTrack())
	if err != nil {
		t.Fatal(err)
	}
	return s, h
}

func put(at, length uint32, key int) func(*Score) error {
	return func(s *Score) error {
		return s.SetNotes(0, Put(s.Notes(0), Note{At: at * eighth, Length: length * eighth, Key: key, Style: s.StyleOf(0)}))
	}
}

func TestEditsMakeSmallDiffs(t *testing.T) {
	for _, test := range []struct {
		before string
		edit   func(*Score) error
		after  string
	}{
		{"l8 c d | e  f ; hum", put(1, 1, 67), "l8 c g | e  f ; hum"},
		{"l8 c d e", put(1, 1, 72), "l8 c > c < e"},
		{"l8 c > c < e", put(1, 1, 62), "l8 c d e"},
		{"a: @bass o2 r1 | r1", put(2, 2, 36), "a: @bass o2 r c r2 | r1"},
		{"c2 | d2", put(3, 2, 64), "c4. e8 | ^8 d4."},
		{"l8 [c d]8", put(5, 1, 64), "l8 [c d]2 c e [c d]5"},
		{"*a = c d\nl8 *a *a", put(0, 1, 64), "*a = e d\nl8 *a *a"},
		{"a: r1 | r1 | r1 | r1 ; intro\r\n", put(32, 8, 60), "a: r1 | r1 | r1 | r1 ; intro\r\na: c1\r\n"},
		{"c d e", func(s *Score) error { return s.SetNotes(0, Clear(s.Notes(0), 2*eighth, 4*eighth)) }, "c r e"},
		{"c $ d e", func(s *Score) error { return s.SetLoop(4*eighth, true) }, "bar 1: r2 $\nc d e"},
		{"c d e", func(s *Score) error { return s.SetLoop(eighth, true) }, "bar 1: r8 $\nc d e"},
		{"a: c1 | d1 ; x\na: e1 | f1\n", func(s *Score) error { return s.SetLength(bar) }, "a: c1 ; x\n"},
		{"\ufeffc d", func(s *Score) error { return s.SetTempo(0, 90*audio.BPM) }, "\ufefft90\nc d"},
		{"@saw [c]4", func(s *Score) error { return s.SetVoiceInstrument(0, "bell") }, "@bell [c]4"},
		{"c1 c1\n", func(s *Score) error { return s.AddVoice("low", "bass") }, "c1 c1\nlow: @bass\n"},
		{"t90 c $ d ; gone\ne f\n", func(s *Score) error { return s.DeleteVoice(0) }, "; gone\nt90\nbar 1: r4 $\ne f\n"},
		{" c d", func(s *Score) error { return s.RenameVoice(0, "top") }, " top: c d"},
		{"c# ; one\n# two\n", func(s *Score) error { return s.Replace("d\n") }, "; one\n# two\nd\n"},
		{"@a = lead  Echo=25 ; mine\n@a c", func(s *Score) error {
			in := s.Instrument("a")
			in.Echo, in.Slide = 30, -5
			return s.SetInstrument(in)
		}, "@a = lead  echo=30 slide=-5 ; mine\n@a c"},
		{"@bell c", func(s *Score) error {
			in := s.Instrument("bell")
			in.Decay = 9
			return s.SetInstrument(in)
		}, "@bell = bell decay=9\n@bell c"},
	} {
		s, _ := open(t, test.before)
		if err := test.edit(s); err != nil || s.Source() != test.after {
			t.Errorf("%q became\n%q, want\n%q (%v)", test.before, s.Source(), test.after, err)
		}
	}
}

func bars(voice, from, to int) Selection {
	return Selection{voice, voice, uint32(from) * bar, uint32(to) * bar}
}

func inUse(at uint32, edit func(*Score, Use) error) func(*Score) error {
	return func(s *Score) error {
		use, _ := s.UseAt(0, at)
		return edit(s, use)
	}
}

func TestArrangingGivesPlainText(t *testing.T) {
	const ab = "*a = l2 o5 c d\n*b = l1 o4 g\n"
	place := func(name string, voice int, at uint32) func(*Score) error {
		return func(s *Score) error {
			_, err := s.Place(name, voice, at)
			return err
		}
	}
	quarters := func(s *Score) error {
		notes := s.Notes(0)
		for beat := range uint32(4) {
			notes = Put(notes, Note{At: beat * audio.Beat, Length: audio.Beat, Key: 60, Style: s.StyleOf(0)})
		}
		return s.SetNotes(0, notes)
	}
	deletion := func(name string) func(*Score) error {
		return func(s *Score) error { return s.DeletePattern(name) }
	}
	for _, test := range []struct {
		before string
		edit   func(*Score) error
		after  string
	}{
		// What a pattern leaves set stays as it was, if anything depends on it.
		{"*a = c d\nl8 *a e k2 *a", put(1, 1, 74), "*a = c > d <\nl8 *a e k2 *a"},
		{"*a = l8 o4 c d\n*a *a", put(1, 1, 74), "*a = l8 o4 c > d\n*a *a"},
		{"*a = c d\nl8 o4 *a o2 *a", put(0, 1, 84), "*a = >> c << d\nl8 o4 *a o2 *a"},
		{"*a = c d\nl8 v12 [*a]4 v6 *a", func(s *Score) error {
			notes := s.Notes(0)
			notes[0].Volume = 10
			return s.SetNotes(0, notes)
		}, "*a = (( c )) d\nl8 v12 [*a]4 v6 *a"},
		{"*a = c d\nx: @saw v9 l8 [*a]2 e\ny: *a", func(s *Score) error {
			notes := s.Notes(0)
			for i := range notes {
				notes[i].Volume, notes[i].Pan = 5, -30
			}
			return s.SetNotes(0, notes)
		}, "*a = c d\nx: @saw v5 l8 p-30 [*a]2 e\ny: *a"},
		{"x: @bell\ny: c1", put(32, 8, 60), "x: @bell [r1]4 | c1\ny: c1"},
		{"bar 4: m4/4\nx: [r1]8", func(s *Score) error { return s.SetMetre(1, mml.Metre{Beats: 3, Unit: 4}) }, "bar 2: m3/4\nbar 4: m4/4\nx: r1 [r2.]2 [r1]5"},
		{"*a = c @bell d\nl8 @saw *a @sine *a", put(0, 1, 61), "*a = c+ @bell d\nl8 @saw *a @sine *a"},
		{"*a = l8 r1\nx: *a *a", quarters, "*a = l4 c c c c\nx: *a *a"},
		{"*a = l8 r1\nx: *a d", quarters, "*a = l8 c4 c4 c4 c4\nx: *a d"},
		{"*a = n62,4\nl8 *a o5 *a", put(0, 1, 60), "*a = o4 c d\nl8 *a o5 *a"},
		{"*a = c d\nx: @saw *a @bell *a", func(s *Score) error { return s.SetVoiceInstrument(0, "bell") }, "*a = c d\nx: @bell *a @bell *a"},
		{"l8 c2 d2 | e1", put(4, 4, 74), "l8 c2 > d2 | < e1"},

		{ab + "x: *a *a *b", func(s *Score) error { return s.Move(bars(0, 2, 3), 0, 0) }, ab + "x: *b *a *a"},
		{ab + "x: @saw v9 *a c2 @bell d2\ny: @flute l2 o5 r1 r1", func(s *Score) error { return s.Move(bars(0, 0, 2), 1, 0) },
			ab + "x: @saw v9 r1 | r1\ny: @flute l2 *a | c @bell d"},
		{ab + "x: *a *a *b", func(s *Score) error { return s.Repeat(bars(0, 1, 2)) }, ab + "x: [*a]3 *b"},
		{ab + "x: [*a]8", func(s *Score) error { return s.Erase(bars(0, 4, 5)) }, ab + "x: [*a]4 r1 [*a]3"},
		{ab + "x: [*a]8", place("b", 0, 7*bar), ab + "x: [*a]7 *b"},
		{ab + "x: *a\ny: @bell r1", place("a", 1, 2*bar), ab + "x: *a\ny: @bell r1 | r1 | *a"},
		{ab + "x: *a *a *b", func(s *Score) error { return s.Transpose(bars(0, 1, 2), 5) }, ab + "x: *a k5 *a k0 *b"},
		{ab + "x: [*a]3", inUse(bar, (*Score).MakeOwn), "*a = l2 o5 c d\n*a2 = l2 o5 c d\n*b = l1 o4 g\nx: *a *a2 *a"},
		{ab + "x: *a *b", inUse(bar, (*Score).WriteOut), ab + "x: *a l1 o4 g"},
		{"*a = c ; hum\nx: [*A]2 *a", func(s *Score) error { return s.RenamePattern("a", "Hum") }, "*hum = c ; hum\nx: [*hum]2 *hum"},
		{ab + "x: *a", func(s *Score) error { return s.DeletePattern("b") }, "*a = l2 o5 c d\nx: *a"},
		{ab + "x: *b [*a]3 *b ; end", deletion("a"), "*b = l1 o4 g\nx: *b [r1]3 *b ; end"},
		{"t90\n*a = l8 o5 v9 c d e2.\nx: *a f", deletion("a"), "t90\nx: r1 l8 o5 v9 f"},
		{ab + "*c = *a *b\nx: *c *a", deletion("a"), "*b = l1 o4 g\n*c = r1 *b\nx: *c r1"},
		{"t90\n*loud = v15\nx: c *loud d", deletion("loud"), "t90\nx: c v15 d"},
		{"*a1 = c1\n*a2 = d1\nx: *a1 *a1", inUse(0, (*Score).MakeOwn), "*a1 = c1\n*a2 = d1\n*a3 = c1\nx: *a3 *a1"},
		{"bar 1: $\nx: c1", func(s *Score) error { return s.InsertBars(0, 1) }, "bar 2: $\nx: r1 | c1"},
		{"*a = v11 @kick c v6 @hat c\nx: l2 [*a]4", func(s *Score) error { return s.SplitDrum(0, "hat") },
			"*a = v11 @kick c r\n*ab = l2 @hat o4 r c\nx: l2 [*a]4\nx2: @hat v6 [*ab]4\n"},
		{"x: @bell l8 o5 c1 | d4 e4 > f2 | g2 a b c d", func(s *Score) error { return s.MakePattern(bars(0, 1, 2), "rise") },
			"*rise = l4 o5 d e > f2\nx: @bell l8 o5 c1 | *rise | l8 g2 a b c d"},

		{"x: c1 | $ d1 | t90 e1\ny: [c2]6", func(s *Score) error { return s.InsertBars(1, 1) }, "x: c1 | r1 | $ d1 | t90 e1\ny: [c2]2 r1 [c2]4"},
		{"bar 3: t90 ; slower\nx: c1 | d1 | e1", func(s *Score) error { return s.DeleteTime(0, bar) }, "bar 2: t90 ; slower\nx: d1 | e1"},
		{"*a = c1 | d1\nx: *a *a", func(s *Score) error { return s.InsertBars(3, 1) }, "*a = c1 | d1\n*a2 = c1 | r1 | d1\nx: *a *a2"},
		{"t100\nx: c1 | d1", func(s *Score) error { return s.SetTempo(bar+audio.Beat, 9050) }, "t100\nbar 2: r4 t90.50\nx: c1 | d1"},
		{"bar 1: t120 m4/4\nx: c1 d1", func(s *Score) error { return s.SetLoop(bar, true) }, "bar 1: t120 m4/4\nbar 2: $\nx: c1 d1"},
		{"x: c1 $\ny: c1 d1", put(8, 8, 60), "x: c1 $ c1\ny: c1 d1"},
		{"t100\nbar 2: t90\nx: c1 d1", func(s *Score) error { return s.RemoveTempo(bar) }, "t100\nx: c1 d1"},
		{"t100\nx: c2. d2.", func(s *Score) error { return s.SetMetre(0, mml.Metre{Beats: 3, Unit: 4}) }, "t100 m3/4\nx: c2. d2."},
		{"bar 4: t90\n*a = r1 | r1\nx: c1 *a *a", func(s *Score) error { return s.SetMetre(1, mml.Metre{Beats: 6, Unit: 8}) },
			"bar 2: m6/8\nbar 4: t90\n*a = r2. | r2.\nx: c1 *a *a"},
	} {
		s, _ := open(t, test.before)
		if err := test.edit(s); err != nil || s.Source() != test.after {
			t.Errorf("%q became\n%q, want\n%q (%v)", test.before, s.Source(), test.after, err)
		}
	}
}

func TestAnEditThatWouldSpoilAnotherUseIsRefused(t *testing.T) {
	const source = "*a = c d\nl8 @lead *a @bell *a e"
	s, _ := open(t, source)
	notes := s.Notes(0)
	notes[0].Instrument = "@saw"
	if err := s.SetNotes(0, notes); err == nil || !strings.Contains(err.Error(), "make this one its own") || s.Source() != source {
		t.Errorf("got %v and %q", err, s.Source())
	}
}

func TestChangesToSeveralUsesAllGoToThePattern(t *testing.T) {
	s, _ := open(t, "*a = o4 c d r r\nl8 *a k5 *a")
	if err := s.SetNotes(0, Transposed(s.Notes(0), 2)); err != nil || s.Source() != "*a = o4 d e r4\nl8 *a k5 *a" {
		t.Errorf("got %v and %q", err, s.Source())
	}
	// A note is dragged from the first use into the second.
	notes := s.Notes(0)
	moved := notes[0]
	moved.At, moved.Key = 7*eighth, 72
	if err := s.SetNotes(0, Put(notes[1:], moved)); err != nil || s.Source() != "*a = o4 r e r g\nl8 *a k5 *a" {
		t.Errorf("got %v and %q", err, s.Source())
	}
}

func TestWholeVoicesOfTheGamesCanBeTransposedAndMixed(t *testing.T) {
	for _, source := range corpus(t)[2:] {
		s, _ := open(t, source)
		for voice := range s.Voices {
			notes := Transposed(s.Notes(voice), 1)
			for _, change := range []func(*Note){func(*Note) {}, func(n *Note) { n.Volume-- }, func(n *Note) { n.Pan = 10 }} {
				for i := range notes {
					change(&notes[i])
				}
				if err := s.SetNotes(voice, notes); err != nil || !slices.Equal(s.Notes(voice), notes) {
					t.Errorf("voice %d: %v\n%s", voice, err, s.Source())
					break
				}
			}
		}
	}
}

func TestAnyPatternOfTheGamesCanBeDeleted(t *testing.T) {
	for _, source := range corpus(t) {
		original, _ := open(t, source)
		for _, phrase := range original.Phrases {
			s, _ := open(t, source)
			want, _ := modelOf(t, source)
			for _, use := range s.UsesOf(phrase.Name) {
				want = want.erase(use.Selection())
			}
			err := s.DeletePattern(phrase.Name)
			got, _ := modelOf(t, s.Source())
			if _, left := s.phrase(phrase.Name); err != nil || left || got.differs(want, true) != "" {
				t.Errorf("%s: %v %s\n%s", phrase.Name, err, got.differs(want, true), s.Source())
			}
		}
	}
}

func TestAnyDrumOfTheGamesCanHaveItsOwnVoice(t *testing.T) {
	for _, source := range corpus(t) {
		original, _ := open(t, source)
		for voice := range original.Voices {
			for _, in := range original.Choices() {
				if !in.Drum || !original.Plays(voice, in.Name) || len(original.Voices) == audio.VoiceCount {
					continue
				}
				s, _ := open(t, source)
				if err := s.SplitDrum(voice, in.Name); err != nil {
					t.Fatalf("%s: %v\n%s", in.Name, err, source)
				}
				added := len(original.Voices)
				if s.Plays(voice, in.Name) && len(s.Notes(voice)) > 0 || !slices.Equal(Put(s.Notes(voice), s.Notes(added)...), original.Notes(voice)) {
					t.Errorf("%s wasn't moved as it was:\n%s", in.Name, s.Source())
				}
			}
		}
	}
}

func TestPastedNotesBringTheirInstruments(t *testing.T) {
	from, _ := open(t, "@soft = sine attack=50\n@softer = soft level=50\n@boom = kick decay=900\nx: @softer c @boom c")
	const before, after = "@soft = saw\ny: r1", "@soft = saw\n@softer = sine level=50 attack=50\n@boom = kick decay=900\n"
	s, _ := open(t, before)
	if _, err := s.Paste(from.Copy(bars(0, 0, 1)), 0, 0); err != nil || s.Source() != after+"y: @softer c @boom c r2" {
		t.Errorf("got %v and %q", err, s.Source())
	}
	s, _ = open(t, before)
	if notes, err := s.Receive(from.CopyNotes(0, from.Notes(0)), 0); err != nil || !slices.Equal(notes, from.Notes(0)) || s.Source() != after+"y: r1" {
		t.Errorf("got %v, %v and %q", notes, err, s.Source())
	}
}

func TestACopyOfAnInstrumentDoesntFollowIt(t *testing.T) {
	s, _ := open(t, "@kick = kick decay=500\n@kick c")
	if err := s.CopyInstrument("kick", "boom"); err != nil {
		t.Fatal(err)
	}
	kick := s.Instrument("kick")
	kick.Decay = 20
	if err := s.SetInstrument(kick); err != nil || s.Instrument("boom").Decay != 500 || !s.Instrument("boom").Drum {
		t.Errorf("got %v and %q", err, s.Source())
	}
}
