package mml_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"vole/audio"
	"vole/audio/mml"
)

func parse(t *testing.T, text string) *mml.Score {
	t.Helper()
	score, err := mml.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return score
}

// summary lists each voice's notes as key:beats.
func summary(score *mml.Score) string {
	var voices []string
	for _, voice := range score.Voices {
		var notes []string
		for _, n := range voice.Notes {
			key := fmt.Sprint(n.Key)
			if n.Rest {
				key = "r"
			} else if n.Slurred {
				key = "&" + key
			}
			notes = append(notes, fmt.Sprintf("%s:%.4g", key, float64(n.Length)/audio.Beat))
		}
		voices = append(voices, strings.Join(notes, " "))
	}
	return strings.Join(voices, " / ")
}

func TestNotes(t *testing.T) {
	for text, want := range map[string]string{
		"cdefgab":                            "60:1 62:1 64:1 65:1 67:1 69:1 71:1",
		"c+ c# d- c- b+ f++ e♭":              "61:1 61:1 61:1 59:1 72:1 67:1 63:1",
		"o2 c > c >> c < c k-2 c":            "36:1 48:1 72:1 60:1 58:1",
		"l8 c c4 c. c2.. c12 r r1":           "60:0.5 60:1 60:0.75 60:3.5 60:0.3333 r:0.5 r:4",
		"l4. c c8":                           "60:1.5 60:0.5",
		"c^8 c&c8 c4&16 r^ c&d&d r&r":        "60:1.5 60:1.5 60:1.25 r:2 60:1 &62:2 r:2",
		"n69 n70,8":                          "69:1 70:0.5",
		"[c >]3":                             "60:1 72:1 84:1",
		"[c [d]]":                            "60:1 62:1 62:1 60:1 62:1 62:1",
		"[c : d]3 e":                         "60:1 62:1 60:1 62:1 60:1 64:1",
		"*a = c d\n*b = *a e\n*b k2 *a":      "60:1 62:1 64:1 62:1 64:1",
		"t90\n\nc | d\ne":                    "60:1 62:1 / 64:1",
		"A: o5 [c\nb: e\na : d]":             "72:1 74:1 72:1 74:1 / 64:1",
		"# title\nc# d # e\ne ; f\ng // a":   "61:1 62:1 / 64:1 / 67:1",
		"\ufeffT120 O5 L8 @SAW C\r\n\tD \rE": "72:0.5 / 62:1 / 64:1",
		"t 120 o 5 l 8\u00a0c":               "72:0.5",
	} {
		if got := summary(parse(t, text)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestMistakesGiveLineColumnAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "1:1: there are no notes",
		"c d\r\né: e x":               "2:6: 'x' is not a note",
		"\ufeffc 8":                   "1:3: a length goes straight after",
		"c0":                          "1:2: a length must be from 1 to 512, not 0",
		"c99999999999999999999999":    "1:2: a length must be",
		"c.....":                      "1:6: a length can have at most 4 dots",
		"v16 c":                       "1:2: the volume v must be from 0 to 15",
		"t c":                         "1:3: the tempo t needs a number",
		"t120.125 c":                  "1:8: a tempo can have at most two decimals",
		"t100 c\nt110 c":              "2:1: another t sets a different tempo",
		"o9 > c":                      "1:6: this note is out of range",
		"c [d":                        "1:3: this [ has no ]",
		"c ]":                         "1:3: this ] has no [",
		"[c]0":                        "1:4: a repeat's count must be",
		"[c : d : e]":                 "1:8: a : goes once",
		"^ c":                         "1:1: this ^ has no note before it",
		"c &":                         "1:3: this & has no note after it",
		"c & r":                       "1:3: this & joins a note to a rest",
		"@sawc":                       `1:1: there is no instrument "sawc"`,
		"@a = b":                      `1:6: there is no instrument "b"`,
		"@a = attack=3":               "1:6: an instrument starts from a wave",
		"@a = saw atack=3":            `1:10: there is no setting "atack"`,
		"@a = saw attack=0.5":         "1:18: '.' is not a setting",
		"@a = saw\n@A = sine":         "2:1: the instrument @a is defined twice",
		"@a = wave(1)":                "1:10: wave needs from 2 to 256 values",
		"@a = sample kick.wav":        "1:13: sample needs a file's name in quotes",
		"{duty=5 c":                   `1:9: there is no setting "c"`,
		"{duty=5":                     "1:1: this { has no }",
		"echo time=9999":              "1:11: time must be from 1 to 650",
		"*x":                          "1:1: there is no phrase *x",
		"t100 o5 l8\nc d":             "1:1: this line has no notes",
		"c $ d\ne2 $ f":               "2:4: this $ comes after 2 beats and an earlier one after 1",
		strings.Repeat("c\n", 9):      "9:1: this would be a ninth voice",
		"\xff\xfec\x00d\x00":          "1:1: this is not plain text",
		"m3\nc":                       "1:1: a metre is written as m3/4",
		"m3/5\nc":                     "1:1: a metre is written as m3/4",
		"m3/4 c":                      "1:1: the metre is for all the voices",
		"m3/4\nbar 1: m2/4\nc":        "2:8: another m sets a different metre",
		"bar 0: t90\nc":               "1:5: a bar's number must be from 1",
		"bar 2 t90\nc":                "1:7: a colon follows",
		"bar 2: c\nc":                 "1:8: a bar's line takes only",
		"bar 2: r1 t90\nc":            "1:8: this rest reaches the end of bar 2",
		"bar 2: t90\nbar 2: $\nc1 c1": "2:1: bar 2 has a line already",
		"bar 2: $\nc1":                "1:8: the loop has no length",
		"c d $":                       "1:5: the loop has no length",
		"$":                           "1:1: the loop has no length",
		"*x = c *x\n*x":               "1:8: repeats and phrases are nested more than 16 deep",
		"[[[[[]9999]9999]9999]9999]c": "over a million commands",
		"[[c64]9999]9999":             "notes that the chip holds",
		"[[r64]9999]9999":             "notes and rests",
		"c [[^1]9999]9999":            "the song is longer than 106522 beats",
		"t10 [c1]999":                 "longer than 120 minutes",
		strings.Repeat("c", 1<<20):    "1:200001: the text has more than 200000 commands",
		strings.Repeat("[", 99999) + "c" + strings.Repeat("]", 99999): "1:17: repeats and phrases are nested",
	} {
		_, err := mml.Parse([]byte(text))
		if mistake := new(mml.Error); !errors.As(err, &mistake) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestSpansPointAtTheSource(t *testing.T) {
	const text = "@x = saw attack=5 ; soft\r\necho time=100 # wet\r\nlead:  t99.5 @x v9 q4 p-5 c+8. $ [d]  ; tune\r\n"
	score := parse(t, text)
	voice := score.Voices[0]
	var got []string
	for _, span := range []mml.Span{
		score.Instruments[0].Span, score.EchoSpan, voice.Lines[0], score.Tempos[0].Span, score.LoopMarks[0].Span,
	} {
		got = append(got, text[span.Start:span.End])
	}
	if want := []string{"@x = saw attack=5", "echo time=100", "t99.5 @x v9 q4 p-5 c+8. $ [d]", "t99.5", "$"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	n := voice.Notes[2]
	if score.Tempo() != 9950 || score.Loop != audio.Beat*3/4 || n.At != audio.Beat*7/4 || n.Volume != 9 || n.Gate != 4 || n.Pan != -5 {
		t.Errorf("got %+v in %+v", n, score)
	}
}

func TestCommandsAreTheVoiceAsWritten(t *testing.T) {
	const text = "*up = e > ; climbs\no5 d8 [c *up]3 *Up"
	score, err := mml.Trace([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	commands := score.Voices[0].Commands
	for i := 0; i < len(commands); i = commands[i].Next {
		c := commands[i]
		got = append(got, fmt.Sprintf("%c%s %s %d o%d", c.Letter, c.Name, text[c.Span.Start:c.Span.End], 2*c.At/audio.Beat, c.State.Octave))
	}
	if want := []string{"o o5 0 o4", "c d8 0 o5", "[ [c *up]3 1 o5", "*up *Up 13 o8"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if phrase := score.Phrases[0].Span; text[phrase.Start:phrase.End] != "e >" || len(score.Mentions["up"]) != 2 || score.Voices[0].End.Octave != 9 {
		t.Errorf("got %v and %+v", phrase, score.Voices[0].End)
	}
}

func TestBarLinesSpeakForAllVoicesAndTakeNone(t *testing.T) {
	score := parse(t, "BAR 4: r8 t90 ; later\nt100 M3/4\nbar 3 : m6/8 $\nbar 5: r4 m4/4\nbar 99: t10\nbar: [c1]5\nbar2: c")
	var got []string
	for _, mark := range score.Tempos {
		got = append(got, fmt.Sprintf("t%d@%g", mark.Tempo/audio.BPM, float64(mark.At)/audio.Beat))
	}
	for bar := range 7 {
		at := score.Metres.Start(bar)
		got = append(got, fmt.Sprintf("%d:%v@%d", score.Metres.BarAt(at)+1, score.Metres.At(at).Metre, at/audio.Beat))
	}
	const want = "t100@0 t90@9.5 t10@385 1:3/4@0 2:3/4@3 3:6/8@6 4:6/8@9 5:6/8@12 6:4/4@13 7:4/4@17"
	if strings.Join(got, " ") != want || len(score.Voices) != 2 || score.Loop != 6*audio.Beat || score.Length != 5*audio.WholeNote {
		t.Errorf("got %v in %d voices, looping at %d", got, len(score.Voices), score.Loop)
	}
}

func TestMetresAndBarLinesSoundAsTheSameSongWithout(t *testing.T) {
	render := func(text string) []audio.Frame {
		chip := new(audio.Chip)
		chip.PowerOn()
		s, err := mml.Load(chip, []byte(text), nil)
		if err != nil {
			t.Fatal(err)
		}
		return chip.RenderPass(s)
	}
	if !slices.Equal(render("t600 m3/8\nbar 2: r8 t900\nl8 c d e f g a"), render("t600\nl8 c d e f t900 g a")) {
		t.Error("they differ")
	}
}

func TestBracesLastUntilTheNextInstrument(t *testing.T) {
	score := parse(t, "@a = pulse lowpass=900\n@a {duty=10} c {highpass=50} c @a c\n@a c")
	instrument := func(voice, note int) mml.Instrument {
		return score.Instruments[score.Voices[voice].Notes[note].Instrument]
	}
	for i, want := range []string{"@a = square duty=10 lowpass=900", "@a = square duty=10 highpass=50", "@a = square duty=25 lowpass=900"} {
		if got := instrument(0, i).Definition(); got != want {
			t.Errorf("note %d: %s", i, got)
		}
	}
	if instrument(1, 0).Altered {
		t.Error("another voice is affected")
	}
}

func TestDefinitionsReadBack(t *testing.T) {
	all := parse(t, `@s = sample "a b;c.wav" arpeggio=(0, -5 12) tune=-30`+"\nc").Instruments[:1]
	for _, in := range append(all, mml.BuiltIn()...) {
		back := parse(t, in.Definition()+"\nc").Instruments[0]
		if back.Instrument != in.Instrument || back.Sample != in.Sample || !slices.Equal(back.Steps, in.Steps) {
			t.Errorf("%s reads back as %s", in.Definition(), back.Definition())
		}
	}
}

func TestLengthsAndKeysReadBack(t *testing.T) {
	for units := uint32(1); units < 600; units++ {
		pulses := units * audio.WholeNote / 192
		length, ok := mml.LengthText(pulses)
		letter, octave := mml.KeyText(12 + int(units%116))
		if n := parse(t, fmt.Sprintf("o%d %s%s", octave, letter, length)).Voices[0].Notes[0]; !ok || n.Length != pulses || n.Key != 12+int(units%116) {
			t.Errorf("%d pulses are spelt %q, and read as %+v", pulses, length, n)
		}
	}
	if text, ok := mml.LengthText(1); ok {
		t.Errorf("one pulse is spelt %q", text)
	}
}

func TestSamplesAsInstruments(t *testing.T) {
	chip := new(audio.Chip)
	chip.PowerOn()
	source := []byte("@k = sample \"Kick.wav\"\n@k v15 c")
	s, err := mml.Load(chip, source, func(name string) (audio.Sound, error) {
		return chip.AddSample(audio.Sample{PCM: []int16{int16(len(name)), 200, 300}, Channels: 1, Rate: audio.Rate})
	})
	if err != nil {
		t.Fatal(err)
	}
	if got := chip.RenderPass(s)[:4]; !slices.Equal(got, []audio.Frame{{L: 8, R: 8}, {L: 200, R: 200}, {L: 300, R: 300}, {}}) {
		t.Errorf("got %v", got)
	}
	_, err = mml.Load(chip, source, func(string) (audio.Sound, error) { return 0, errors.New("no such file") })
	if err == nil || err.Error() != `1:13: the sample "Kick.wav": no such file` {
		t.Errorf("got %v", err)
	}
}

// FuzzParse checks that whatever parses also loads, if it fits, and plays.
func FuzzParse(f *testing.F) {
	for _, example := range guideExamples(f) {
		f.Add([]byte(example))
	}
	f.Add([]byte("@w = wave(1 2 3) glide=9\n@s = sample \"x\"\n*p = [c : d&e^8]3\na: t99.5 @w {bend=3} $ *p n60,3 ) ( k2 q3 p9"))
	f.Add([]byte("t90 m6/8\nbar 2: r8 m3/4 $ t99\nc1 d1"))
	chip := new(audio.Chip)
	chip.PowerOn()
	f.Fuzz(func(t *testing.T, source []byte) {
		score, err := mml.Parse(source)
		if err != nil {
			if mistake := new(mml.Error); !errors.As(err, &mistake) || mistake.Line < 1 || mistake.Column < 1 {
				t.Fatalf("no position in %v", err)
			}
			return
		}
		chip.Unload()
		s, err := score.Load(chip, func(string) (audio.Sound, error) { return 0, nil })
		if full := new(audio.FullError); err != nil && !errors.As(err, &full) {
			t.Fatal(err)
		}
		chip.Music(s)
		chip.Render(new(audio.Block))
	})
}
