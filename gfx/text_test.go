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
	for char := range fontArt(t) {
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
	wanted := []rune(ButtonA + ButtonB + ButtonX + ButtonY + ButtonL + ButtonR + ButtonStart + ButtonSelect + ButtonDPad)
	for char := range rune(256) {
		if char > ' ' && char < 0x7f || char > 0xa0 && char != 0xad {
			wanted = append(wanted, char)
		}
	}
	art := fontArt(t)
	seen := map[string]rune{"": 0, strings.Join(art[replacement], " "): replacement}
	for _, char := range wanted {
		shape := strings.Join(art[char], " ")
		if other, taken := seen[shape]; taken {
			t.Errorf("%q is missing or looks like %q", char, other)
		}
		seen[shape] = char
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
