package dialect

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"vole/audio"
	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

func read(text string) (*asset.Song, error) { return Decode([]byte(text), Of([]byte(text))) }

var plays = []struct {
	dialect    Dialect
	text, want string
}{
	{Pyxel, "T120 Q90 @2 V100 @ENV1{120,10,50} O4 L8 CEG>C", "60@0+0.45 64@0.5+0.45 67@1+0.45 72@1.5+0.45 | 2"},
	{Pyxel, "@1 Q100 K-2 Y50 C&4. D&D8 E&F R8&8\n@0 O3 [C>]2", "58.5@0+2.5 60.5@2.5+1.5 62.5@4+1 ~63.5@5+1 | 48@0+0.8 48@1+0.8 | 7"},
	{Pyxel, "Q100 C [D [E]2]\nQ100 [G2.]", "60@0+1 62@1+1 64@2+1 64@3+1 | 67@0+3 67@3+3 | 4 from 1"},
	{Pyxel, "T120 Q100 CD\nT60 Q100 E2", "60@0+0.5 62@0.5+0.5 | 64@0+2 | 2"}, // each channel has its own tempo

	{Mabinogi, "MML@t120l8egeg,o3c2,;", "64@0+0.5 67@0.5+0.5 64@1+0.5 67@1.5+0.5 | 48@0+2 | 2"},
	{Mabinogi, "My song\nmml@l4.n48c&c8&d16,\nr1t60c;\nMML@v0cv9b#;", "60@0+1.5 60@1.5+2 62@3.5+0.25 | 60@4+1 | 72@1+1 | 5"},
	{Mabinogi, "[Settings]\nTitle=\x83\x65\n[Channel1]\n/* a,\nb */c\nd // e\n[Channel2]\nre\n[3MLE EXTENSION]\nd=/QAA//x", "60@0+1 62@1+1 | 64@1+1 | 2"},

	{PPMCK, "A t120 l4 o5 c d\nB l4 o3 e f\nA g g\nB c c", "72@0+1 74@1+1 79@2+1 79@3+1 | 52@0+1 53@1+1 48@2+1 48@3+1 | 4"},
	{PPMCK, "#TITLE a/b\n#OCTAVE-REV 1\nCA o4 q4 c < K2 c-8^8 ; d\n/* A e\n*/ A n$20,8 @q15 c", "60@0+0.5 73@1+0.5 60@2+0.25 74@2.5+0.5 | 48@0+0.5 61@1+0.5 | 3.5"},
	{PPMCK, "A o4 [c | d >]2 L |: e \\ f :|2 ! c", "60@0+1 62@1+1 60@2+1 76@3+1 77@4+1 76@5+1 | 6 from 3"},
	{PPMCK, "A o4 {cde}2 c%24 c#15 c2~8 w8 k8 c&c8", "60@0+0.667 62@0.667+0.667 64@1.333+0.667 60@2+0.5 60@2.5+0.5 60@3+2 60@5.5+1.5 | 7"},
}

func TestEachDialectAsPeopleSaveIt(t *testing.T) {
	for _, c := range plays {
		for name, text := range map[string]string{
			"plain": c.text, "Notepad": "\ufeff" + strings.ReplaceAll(c.text, "\n", " \r\n\r\n") + "\r\n", "old Mac": strings.ReplaceAll(c.text, "\n", "\r"),
			"tabs":   strings.ReplaceAll(c.text, " o", "\to"),
			"UTF-16": Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(c.text)),
		} {
			s, err := read(text)
			if got := Of([]byte(text)); err != nil || got != c.dialect {
				t.Errorf("%q, %s: it is taken for %q: %v", c.text, name, got, err)
				continue
			}
			Equal(t, c.text+", "+name, Beats(s), c.want)
			if len(s.Notes) != 1 {
				t.Errorf("%q: the notes are %q", c.text, s.Notes)
			}
		}
	}
}

func TestVolesOwnStaysVoles(t *testing.T) {
	texts := []string{
		"C D E F\nA B C D", "A B", "C d e f g", "T120 O4 L8 [CDE]", "A: o4 c\nB: o3 e", "@1 = saw\n@1 c", "; MML@c;\nc", "#TITLE Mine\nc d e", "C O5 C E G", "E @bell c",
		"v16 c", "q9 c", "@1 = saw\n@1 V100 C", "C d e x", // slips, for Vole's own errors
	}
	for _, path := range Must(filepath.Glob("../../../carts/*/assets/*.mml")) {
		texts = append(texts, string(Must(os.ReadFile(path))))
	}
	for _, text := range texts {
		Equal(t, text, Of([]byte(text)), Vole)
	}
}

func TestInstruments(t *testing.T) {
	for text, want := range map[string]audio.Instrument{
		"@2 @ENV1{0,24,120,48,60} C":                                 {Duty: 25, Attack: 250, Decay: 750, Sustain: 50},
		"@1 T60 @VIB1{24,12,30} @GLI1{-200,*} C8":                    {Vibrato: 30, VibratoRate: 4, VibratoDelay: 500, Bend: -2, BendTime: 500},
		"@v0 = {15 10 5 0}\nA @v0 @2 c":                              {Duty: 50, Decay: 79},
		"@EN1={0 0 | 4 0 3 0 -7 0}\nA EN1 c":                         {Duty: 12, Arpeggio: [8]int8{0, 4, 7}, ArpeggioLength: 3, ArpeggioTime: 33},
		"@EN1 = {\n12, -6,\n-6, 0\n}\nC EN1 c":                       {Wave: audio.Triangle, Bend: 12, BendTime: 50},
		"@MP2 = {30 3 4 0}\nB o4 MP2 @1 a":                           {Duty: 25, Vibrato: 25, VibratoRate: 5, VibratoDelay: 500},
		"#EX-NAMCO106 1\n@N3 = {0, $0f, 8, 0, 8}\nP @@3 o4 SA3 v9 c": {Wave: audio.Wavetable},
	} {
		s := Must(read(text))
		Equal(t, text, s.Instruments[0], want)
		Seconds(t, s)
	}
}

func TestWhatTheChipCannotDoIsNamed(t *testing.T) {
	for text, wants := range map[string][]string{
		"@7 @ENV1{100,5,0,5,100} C": {"tone @7", "@ENV1 rises or falls more than once"},
		"@DPCM0 = {\"dmc/a.dmc\", 15}\n@EP1={-9}\nA s1,2 y$4011,0 EP1 c\nE c\nG c": {"command s", "command y", "track E", "@EP1", "FM"},
	} {
		notes := strings.Join(Must(read(text)).Notes, "\n")
		for _, want := range wants {
			if !strings.Contains(notes, want) {
				t.Errorf("%q isn't among the notes:\n%s", want, notes)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"@1 C\nV200 C":        "as Pyxel's MML, line 2, column 2: V needs a number from 0 to 127",
		"t120 @1 x0:765 c":    "before 2.4",
		"@1 [C":               "column 4: this repeat has no end",
		"@1 [[[C]999]999]999": "a million commands",
		"@1 " + strings.Repeat("[", 20) + "C" + strings.Repeat("]2", 20): "nested",
		"MML@c0;":                        "can't be 0",
		"MML@r,,;":                       "no notes",
		"A t120 @v3 c":                   "@v3 is not defined",
		"#INCLUDE \"a.mml\"\nA v9 EN0 c": "#INCLUDE",
		"#TITLE x\nA t99 L c\nA2 c":      "line 3, column 2: a line starts with the letters",
	} {
		_, err := read(text)
		Refused(t, err, want)
	}
}

func FuzzDecode(f *testing.F) {
	for _, c := range plays {
		f.Add(c.text)
	}
	f.Add("@v0={9|3 1}\n@EN0={1|-1 1}\n@EP0={3|0}\n@MP0={1 2 3}\n@FM0={1 2 3}\n@0={1 2}\nABCDFO @v0 @vr0 EN0 EP0 MP0 D3 @t4,30 c @n99\nAF @@0 c")
	f.Add("@3 @ENV1{1,2,3} @VIB1{1,2,3} @GLI1{*,*} C D")
	f.Fuzz(func(t *testing.T, text string) {
		for _, dialect := range []Dialect{Of([]byte(text)), Pyxel, Mabinogi, PPMCK} {
			if s, err := Decode([]byte(text), dialect); err == nil {
				Seconds(t, s)
			}
		}
	})
}
