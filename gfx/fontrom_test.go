package gfx

import (
	"bytes"
	flags "flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flags.Bool("update", false, "rewrite generated files and reference pictures")

// fontArt reads the rows of each glyph of the built-in font.
func fontArt(t testing.TB) map[rune][]string {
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
			for _, row := range lines[i+1:][:LineHeight] {
				art[char] = append(art[char], strings.Fields(row)[column])
			}
		}
	}
	return art
}

func TestFontROM(t *testing.T) {
	art := fontArt(t)
	var chars, extras []rune
	for char := range rune(256) {
		chars = append(chars, char)
	}
	for _, char := range slices.Sorted(maps.Keys(art)) {
		if char >= 256 {
			extras = append(extras, char)
		}
	}
	var source bytes.Buffer
	fmt.Fprintf(&source, "// Code generated from testdata/font.txt by TestFontROM. DO NOT EDIT.\n\npackage gfx\n\n")
	fmt.Fprintf(&source, "const fontExtras = %+q\n\nconst fontROM = \"\"", string(extras))
	for _, char := range append(chars, extras...) {
		rows := art[char]
		if rows == nil && char != '\r' {
			rows = art[replacement]
		}
		var entry [romEntrySize]byte
		for y, row := range rows {
			for x := range row {
				entry[y/8*romBandSize+x] |= flag(row[x] == '#') << (y % 8)
			}
			entry[romEntrySize-1] = byte(len(row) + 1)
		}
		fmt.Fprintf(&source, " +\n\t\"%s\"", strings.ReplaceAll(fmt.Sprintf(" % x", entry), " ", `\x`))
	}
	source.WriteString("\n")
	if *update {
		if err := os.WriteFile("fontrom.go", source.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if have, _ := os.ReadFile("fontrom.go"); !bytes.Equal(have, source.Bytes()) {
		t.Error("fontrom.go is stale; run with -update")
	}
}
