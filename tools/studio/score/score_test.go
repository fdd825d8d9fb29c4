package score

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"vole/audio"
	"vole/tools/studio/history"
)

const eighth = audio.Beat / 2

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
		{"*a = c d\nl8 *a *a", put(0, 1, 64), "*a = c d\nl8 e d *a"},
		{"a: r1 | r1 | r1 | r1 ; intro\r\n", put(32, 8, 60), "a: r1 | r1 | r1 | r1 ; intro\r\na: c1\r\n"},
		{"c d e", func(s *Score) error { return s.SetNotes(0, Clear(s.Notes(0), 2*eighth, 4*eighth)) }, "c r e"},
		{"c $ d e", func(s *Score) error { return s.SetLoop(4*eighth, true) }, "c d $ e"},
		{"c d e", func(s *Score) error { return s.SetLoop(eighth, true) }, "c8 $ ^8 d e"},
		{"a: c1 | d1 ; x\na: e1 | f1\n", func(s *Score) error { return s.SetLength(Bar) }, "a: c1 ; x\n"},
		{"\ufeffc d", func(s *Score) error { return s.SetTempo(90 * audio.BPM) }, "\ufefft90\nc d"},
		{"@saw [c]4", func(s *Score) error { return s.SetVoiceInstrument(0, "bell") }, "@bell [c]4"},
		{"c1 c1\n", func(s *Score) error { return s.AddVoice("low", "bass") }, "c1 c1\nlow: @bass r1 | r1\n"},
		{"t90 c $ d ; gone\ne f\n", func(s *Score) error { return s.DeleteVoice(0) }, "; gone\nt90\ne $ f\n"},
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

// edit makes a random edit, and checks that it did what it should and no more.
func edit(t *testing.T, s *Score, random *rand.Rand) error {
	voice := random.IntN(len(s.Voices))
	at, length := uint32(random.IntN(int(s.Length/eighth)+4))*eighth, uint32(1+random.IntN(6))*eighth
	var notes [][]Note
	for v := range s.Voices {
		notes = append(notes, s.Notes(v))
	}
	var err error
	switch random.IntN(12) {
	case 0:
		at = min(at, s.Length-1) / eighth * eighth
		if err = s.SetLoop(at, true); err == nil && s.Loop != at {
			t.Errorf("the loop is at %d, not %d", s.Loop, at)
		}
	case 1:
		for v := range notes {
			notes[v] = Clear(notes[v], at+length, s.Length+at+length)
		}
		if err = s.SetLength(at + length); err == nil && s.Length != at+length {
			t.Errorf("the length is %d, not %d", s.Length, at+length)
		}
	case 2:
		return s.SetInstrument(Mutated(s.Instrument(s.StyleOf(voice).InstrumentName()), random))
	case 3:
		return s.SetVoiceInstrument(voice, "flute")
	case 4, 5:
		notes[voice] = Clear(notes[voice], at, at+length)
		err = s.SetNotes(voice, notes[voice])
	default:
		style := Style{[]string{"@saw", "@bell {echo=5}", s.StyleOf(voice).Instrument}[random.IntN(3)], 11 + random.IntN(2), 8, 0}
		notes[voice] = Put(notes[voice], Note{at, length, 30 + random.IntN(60), random.IntN(4) == 0, style})
		err = s.SetNotes(voice, notes[voice])
	}
	for v := range notes {
		same := func(a, b Note) bool {
			return a.At == b.At && a.Length == b.Length && a.Key == b.Key && a.Volume == b.Volume && a.InstrumentName() == b.InstrumentName()
		}
		if err == nil && !slices.EqualFunc(s.Notes(v), notes[v], same) {
			t.Errorf("voice %d has other notes than it should", v)
		}
	}
	return err
}

func TestAnyEditsUndoneGiveTheStartingBytes(t *testing.T) {
	for seed := range uint64(60) {
		source := song
		if seed%2 == 1 {
			source = "\ufeff" + strings.ReplaceAll(song, "\n", "\r\n")
		}
		s, h := open(t, source)
		random := rand.New(rand.NewPCG(seed, 0))
		for range 12 {
			before := s.Source()
			if err := edit(t, s, random); err != nil || t.Failed() {
				t.Fatalf("seed %d: %v\n%s\n%s", seed, err, before, s.Source())
			}
			h.Commit("edit")
		}
		for _, comment := range commentPattern.FindAllString(song, -1) {
			if !strings.Contains(s.Source(), comment) {
				t.Fatalf("seed %d: lost %q:\n%s", seed, comment, s.Source())
			}
		}
		for h.CanUndo() {
			_, _ = h.Undo()
		}
		if got := string(s.Snapshot()()); got != source {
			t.Fatalf("seed %d: undoing everything gave\n%s", seed, got)
		}
	}
}

// FuzzEdits allows an edit to be refused, but not to go wrong.
func FuzzEdits(f *testing.F) {
	f.Add(song, uint64(1))
	f.Add("[c : d]1 [e:f]2 c7 &8", uint64(2))
	f.Fuzz(func(t *testing.T, source string, seed uint64) {
		s, err := Open([]byte(source), new(history.History).NewTrack())
		if err != nil || s.Length > 64*Bar {
			return
		}
		if edit(t, s, rand.New(rand.NewPCG(seed, 0))) != nil && s.Source() != source {
			t.Errorf("a refused edit left %q", s.Source())
		}
	})
}
