package font

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"
)

var update = flag.Bool("update", false, "rewrite glyphs.go")

// readArt returns the rows of each glyph.
func readArt(t *testing.T) map[rune][]string {
	text, err := os.ReadFile("testdata/font.txt")
	if err != nil {
		t.Fatal(err)
	}
	art := map[rune][]string{}
	lines := strings.Split(string(text), "\n")
	for i, line := range lines {
		if !strings.HasPrefix(line, "U+") {
			continue
		}
		for column, name := range strings.Fields(line) {
			var char rune
			if _, err := fmt.Sscanf(name, "U+%X", &char); err != nil {
				t.Fatalf("font.txt:%d: %v", i+1, err)
			}
			for _, row := range lines[i+1:][:Height] {
				art[char] = append(art[char], strings.Fields(row)[column])
			}
		}
	}
	return art
}

func TestGlyphsAreAsDrawn(t *testing.T) {
	const direct = 0x180
	art := readArt(t)
	extras := slices.DeleteFunc(slices.Sorted(maps.Keys(art)), func(char rune) bool { return char < direct })
	var chars []rune
	for char := range rune(direct) {
		chars = append(chars, char)
	}
	var bands [2][]byte
	starts := []int{0}
	for _, char := range append(chars, extras...) {
		rows := art[char]
		if rows == nil && char != '\r' {
			rows = art[unicode.ReplacementChar]
		}
		var columns [2][MaxAdvance]byte
		advance := 0
		for y, row := range rows {
			for x := range row {
				if row[x] == '#' {
					columns[y/8][x] |= 1 << (y % 8)
				}
			}
			advance = len(row) + 1
		}
		bands[0], bands[1] = append(bands[0], columns[0][:advance]...), append(bands[1], columns[1][:advance]...)
		starts = append(starts, len(bands[0]))
	}
	var source bytes.Buffer
	list := func(text string) {
		for line := range slices.Chunk(strings.Fields(strings.Trim(text, "[]")), 20) {
			fmt.Fprintf(&source, "\t%s,\n", strings.Join(line, ", "))
		}
	}
	source.WriteString("// Code generated from testdata/font.txt by TestGlyphsAreAsDrawn. DO NOT EDIT.\n\npackage font\n\n")
	fmt.Fprintf(&source, "// A character below this is its own Glyph. Those in listed follow.\nconst firstListed = %#x\n\nvar listed = [...]uint16{\n", direct)
	list(fmt.Sprintf("%#x", extras))
	source.WriteString("}\n\nvar starts = [...]uint16{\n")
	list(fmt.Sprint(starts))
	source.WriteString("}\n\nconst strip = \"\"")
	for line := range slices.Chunk(slices.Concat(bands[0], make([]byte, MaxAdvance), bands[1], make([]byte, MaxAdvance)), 64) {
		fmt.Fprintf(&source, " +\n\t\"%s\"", strings.ReplaceAll(fmt.Sprintf(" % x", line), " ", `\x`))
	}
	source.WriteString("\n")
	if *update {
		if err := os.WriteFile("glyphs.go", source.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if have, _ := os.ReadFile("glyphs.go"); !bytes.Equal(have, source.Bytes()) {
		t.Error("glyphs.go is stale; run with -update")
	}
}

func TestEveryLetterOfAScriptHasItsOwnShape(t *testing.T) {
	art := readArt(t)
	for script, ranges := range map[string][][2]rune{
		"Latin":    {{'!', '~'}, {'¡', '¬'}, {'®', 'ď'}, {'đ', 'ſ'}}, // Đ is drawn as Ð
		"Greek":    {{'Ά', 'ώ'}},
		"Cyrillic": {{'Ѐ', 'џ'}, {'Ґ', 'ґ'}},
		"hiragana": {{'ぁ', 'ゖ'}, {'、', '。'}, {'「', '】'}},
		"katakana": {{'ァ', 'ヾ'}},
		"buttons":  {{'Ⓐ', 'Ⓑ'}, {'Ⓧ', 'Ⓨ'}, {'Ⓛ', 'Ⓛ'}, {'Ⓡ', 'Ⓡ'}, {'⊕', '⊖'}, {'✚', '✚'}},
	} {
		seen := map[string]rune{"": 0, strings.Join(art[unicode.ReplacementChar], " "): unicode.ReplacementChar}
		for _, r := range ranges {
			for char := r[0]; char <= r[1]; char++ {
				if !unicode.IsGraphic(char) {
					continue
				}
				shape := strings.Join(art[char], " ")
				if other, taken := seen[shape]; taken {
					t.Errorf("%s: %q is missing or looks like %q", script, char, other)
				}
				if g, found := Of(char); !found || g.Advance() != strings.Index(shape, " ")+1 {
					t.Errorf("%s: %q isn't found", script, char)
				}
				seen[shape] = char
			}
		}
	}
	for _, char := range []rune{-1, 0, 0x85, '語', 0x10000 + 'あ'} {
		if g, found := Of(char); found || g.Columns()[:6] != Glyph(0).Columns()[:6] {
			t.Errorf("%q isn't a box", char)
		}
	}
}
