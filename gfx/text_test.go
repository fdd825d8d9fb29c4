package gfx

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestWrapping(t *testing.T) {
	s := new(Chip).PowerOn().Surface(1, 1)
	o := TextOptions{Wrap: s.TextWidth("aa aa")}
	for text, want := range map[string]string{
		"":                  "",
		"aa aa aa":          "aa aa|aa",
		"aa aa    aa":       "aa aa|aa",
		"aa aa  ":           "aa aa",
		"aa aa \naa":        "aa aa|aa",
		"aa\n\n aa\n":       "aa|| aa|",
		"a aaaaaaaaa":       "a|aaaa|aaaa|a",
		"aa-aaa":            "aa-|aaa",
		"a aaa !":           "a|aaa !",
		"ééééé":             "éééé|é",
		"aa\u00a0aa\u00a0a": "aa\u00a0aa|\u00a0a",
	} {
		if got := strings.Join(s.TextLines(text, o), "|"); got != want {
			t.Errorf("%q breaks as %q, not %q", text, got, want)
		}
	}
	if got := s.TextLines("ab", TextOptions{Wrap: 1}); !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("too narrow for one letter: %q", got)
	}
}

func TestTextStaysInItsMeasuredBox(t *testing.T) {
	s := new(Chip).PowerOn().Surface(200, 200)
	for char := range builtinGlyphs() {
		text, o := "x\n"+string(char), TextOptions{Scale: 1 + int(char%3), Bold: char%2 == 0, LineGap: 2}
		w, h := s.TextSize(text, o)
		for p := range drawn(s, func(s *Canvas) { s.TextWith(text, 9, 9, 1, o) }) {
			if !(Box{9, 9, w, h}).Contains(p.X, p.Y) || h != 2*LineHeight*o.Scale+2 {
				t.Fatalf("%q leaves its %d×%d at %v", char, w, h, p)
			}
		}
	}
}

func TestBuiltInFont(t *testing.T) {
	s := new(Chip).PowerOn().Surface(200, 200)
	picture := func(text string) map[Point]Color { return drawn(s, func(s *Canvas) { s.Text(text, 0, 0, 1) }) }
	for _, unknown := range []string{"語", "😀", "\xff", "\x00", "\u0085"} {
		if !maps.Equal(picture(unknown+"a"), picture("\uFFFDa")) {
			t.Errorf("%q isn't one replacement glyph", unknown)
		}
	}
	if !maps.Equal(picture("a\r\nb"), picture("a\nb")) {
		t.Error("a carriage return shows")
	}
	if !maps.Equal(picture("a\u200bb\ufe0f"), picture("ab")) {
		t.Error("a character of no width shows")
	}
	released := picture("Œ€✚")
	s.chip.version = 0
	if !maps.Equal(picture("ĄΩЖあ！\u200b"), picture(strings.Repeat("\uFFFD", 6))) || !maps.Equal(picture("Œ€✚"), released) {
		t.Error("a cart of format 1 has other glyphs than it had")
	}
}

func TestJapaneseBreaksBetweenKanaButNotInsideWordsOrBeforeStops(t *testing.T) {
	s, spec := new(Chip).PowerOn().Surface(1, 1), FontSpec{LineHeight: 8}
	for _, char := range "あいうえおかきっ。「」 key" {
		spec.Glyphs = append(spec.Glyphs, Glyph{Rune: char, Advance: 8})
	}
	o := TextOptions{Font: s.NewFont(spec), Wrap: 40}
	for _, want := range []string{"あいうえ|お。かき", "あいうえ|「かき」", "k あいう|えおか", "あいうえ|keyお", "あいうえ|おっか"} {
		if got := strings.Join(s.TextLines(strings.ReplaceAll(want, "|", ""), o), "|"); got != want {
			t.Errorf("got %s, not %s", got, want)
		}
	}
}

func TestMarkup(t *testing.T) {
	for text, want := range map[string]string{
		"a [Red]b[/] c":                   "a " + Colored("b", Red) + " c",
		"[olive]a[#200]b[/#200]c[/olive]": Colored("a"+Colored("b", 200)+"c", Olive),
		"[[red]a[[/] [[x]] [1] [#256] [":  "[red]a[/] [[x]] [1] [#256] [",
		"[red":                            "[red",
		"":                                "",
	} {
		if got := Markup(text); got != want {
			t.Errorf("%q gives %q, not %q", text, got, want)
		}
	}
	if got := Plain(Markup("[/]é[black]b") + "[red]"); got != "éb[red]" {
		t.Errorf("got %q", got)
	}
}

func FuzzMarkup(f *testing.F) {
	f.Add("a [red]b c[/]\n[[#1]語。", 20)
	s := new(Chip).PowerOn().Surface(9, 9)
	f.Fuzz(func(t *testing.T, text string, wrap int) {
		text, o := Markup(strings.ToValidUTF8(text, "?")), TextOptions{Wrap: wrap % 99}
		s.TextWith(text, 0, 0, 1, o)
		if got, want := Plain(strings.Join(s.TextLines(text, o), "\n")), strings.Join(s.TextLines(Plain(text), o), "\n"); got != want {
			t.Errorf("with colours it breaks as %q, and without as %q", got, want)
		}
	})
}

// Each letter has the colour that it would have alone, over line breaks too. Layout, outline and shadow are the plain text's.
func TestColoursChangeWithinAText(t *testing.T) {
	f := newFixture(t)
	s := f.chip.Surface(150, 250)
	for range *trials {
		text, letters := "", map[rune]Color{}
		for _, char := range "HIJKЖあ" {
			word := strings.Repeat(string(char), f.between(1, 4)) + pick(f, "", " ", "  ", "\n")
			letters[char] = 1
			if f.oneIn(2) {
				letters[char] = Color(f.between(4, 255))
				word = Colored(word, letters[char])
			}
			text += word
		}
		o := TextOptions{Wrap: pick(f, 0, f.between(5, 60)), Align: Align(f.IntN(3)), Outline: f.oneIn(2), OutlineColor: 2, Shadow: f.oneIn(2), ShadowColor: 3}
		want := drawn(s, func(s *Canvas) {
			s.TextWith(Plain(text), 70, 2, 1, o)
			for i, line := range s.TextLines(Plain(text), o) {
				for at, char := range line {
					s.Text(string(char), 70-s.TextWidth(line)*int(o.Align)/2+s.TextWidth(line[:at]), 2+i*LineHeight, letters[char])
				}
			}
		})
		byLines := drawn(s, func(s *Canvas) {
			s.TextWith(Plain(text), 70, 2, 1, o)
			for i, line := range s.TextLines(text, o) {
				s.Text(line, 70-s.TextWidth(line)*int(o.Align)/2, 2+i*LineHeight, 1)
			}
		})
		if !maps.Equal(want, drawn(s, func(s *Canvas) { s.TextWith(text, 70, 2, 1, o) })) || !maps.Equal(want, byLines) {
			t.Fatalf("%q with %+v", text, o)
		}
	}
}

func TestFontOfThousandsOfGlyphs(t *testing.T) {
	s, spec := new(Chip).PowerOn().Surface(200, 200), FontSpec{LineHeight: 16, Ascent: 14}
	for i := range 7000 {
		g := Glyph{Rune: rune(0x9000 - i), Advance: 16, W: 16, H: 16, Pix: make([]uint8, 256)}
		g.Pix[i%256] = 1
		spec.Glyphs = append(spec.Glyphs, g)
	}
	spec.Glyphs[1].Rune = replacement
	font := s.NewFont(spec)
	got := drawn(s, func(s *Canvas) {
		s.TextWith(string([]rune{0x9000, 0x9000 - 6999, '😀'}), 0, 0, 1, TextOptions{Font: font})
	})
	if want := (map[Point]Color{{0, 0}: 1, {16 + 6999%16, 6999 % 256 / 16}: 1, {33, 0}: 1}); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
