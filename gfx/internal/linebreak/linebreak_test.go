package linebreak

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/rivo/uniseg"
)

// unchecked finds where the oracle departs from the rules: a mark with nothing to combine with (10), several spaces (16), and dashes with spaces between (17).
var unchecked = regexp.MustCompile(`[ \x{200b}][\pM〵]|—\pM* +—|  `)

// agree compares the breaks in a text with those of another implementation.
func agree(t *testing.T, text string) {
	t.Helper()
	if unchecked.MatchString(text) {
		return
	}
	var got, want strings.Builder
	var scanner Scanner
	for _, char := range text {
		if scanner.Next(char) {
			got.WriteString("÷")
		}
		got.WriteRune(char)
	}
	for rest, state := text, -1; rest != ""; {
		var segment string
		segment, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		want.WriteString(segment + "÷")
	}
	if got.String()+"÷" != want.String() {
		t.Errorf("%q breaks as %q, not %q", text, got.String(), want.String())
	}
}

func TestEachCharacterBreaksAsUnicodeSays(t *testing.T) {
	chars := []rune("語한😀")
	for _, r := range [][2]rune{{' ', '~'}, {0xa0, 0x24f}, {0x370, 0x4ff}, {0x2000, 0x2027}, {0x202f, 0x2045}, {0x3000, 0x30ff}, {0xff01, 0xff9f}} {
		for char := r[0]; char <= r[1]; char++ {
			if unicode.IsGraphic(char) {
				chars = append(chars, char)
			}
		}
	}
	for i := range signs {
		chars = append(chars, []rune(signs[i].chars)...)
	}
	for _, char := range chars {
		for _, other := range []string{"a", "あ", "「", "。", "\"", "ー"} {
			agree(t, other+string(char)+other+" "+string(char)+" "+other)
		}
	}
}

// Digits and the signs of money are left to the next test: the oracle reads whole numbers, which Unicode offers as a variant.
func TestRandomTextBreaksAsUnicodeSays(t *testing.T) {
	chars, random := []rune("aяあ語(「。)\"\u00a0ー!/,…-–´—\u200b\u2060\u0301   "), rand.New(rand.NewPCG(1, 4))
	for trial := 0; trial < 20000 && !t.Failed(); trial++ {
		text := []rune{'a'}
		for range 1 + random.IntN(5) {
			text = append(text, chars[random.IntN(len(chars))])
		}
		agree(t, string(text))
	}
}

func TestSpacesDontPartWhatHoldsOverThem(t *testing.T) {
	for _, text := range []string{"。  ー", "— —", "(  a", "a  !"} {
		var scanner Scanner
		if strings.ContainsFunc(text, scanner.Next) {
			t.Errorf("%q breaks", text)
		}
	}
}

func TestNumbersStayWhole(t *testing.T) {
	agree(t, "Pay $1,000.50 (-5%) by 12:30, 1/2 of it in 3-5 days; 100円と50％、№7 x2 €9 👩\u200d🚀ok")
}
