package gfx

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A change of colour is one character in the text, a mark, from the end of
// Unicode's private use area. It takes no room, and a text may be cut at any
// character. Nothing that a player can type is markup.
const (
	firstMark rune = 0x10fe00 // plus a Color
	endMark   rune = firstMark + 256
	// markLead is the first byte of every mark in UTF-8.
	markLead = 0xf4
)

func isMark(char rune) bool { return char >= firstMark && char <= endMark }

// cutMark splits text around its first mark, which is 0 if there is none.
func cutMark(text string) (before string, mark rune, after string) {
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], markLead)
		if next < 0 {
			return text, 0, ""
		}
		at += next
		if char, size := utf8.DecodeRuneInString(text[at:]); isMark(char) {
			return text[:at], char, text[at+size:]
		}
	}
}

// lastMark returns the mark that holds after a text, given the one that held before it.
func lastMark(text string, held rune) rune {
	for text != "" {
		var mark rune
		_, mark, text = cutMark(text)
		if mark != 0 {
			held = mark
		}
	}
	return held
}

// Colored returns text that is drawn in c, whatever colour the call that draws it
// names. Parts that are Colored already stay as they are.
//
//	s.Text("Well done, "+gfx.Colored(name, gfx.Yellow)+"!", 8, 8, gfx.White)
func Colored(text string, c Color) string {
	mark := string(firstMark + rune(c))
	return mark + strings.ReplaceAll(text, string(endMark), mark) + string(endMark)
}

// Plain returns text without its colours.
func Plain(text string) string {
	if strings.IndexByte(text, markLead) < 0 {
		return text
	}
	plain := make([]byte, 0, len(text))
	for _, char := range text {
		if !isMark(char) {
			plain = utf8.AppendRune(plain, char)
		}
	}
	return string(plain)
}

// Markup turns the tags in a text into colours. A tag is a colour's name, as in [red], or its
// number, as in [#200]. Then [/] or [/red] goes back to the colour before it:
//
//	s.Text(gfx.Markup("Take the [yellow]key[/], ")+name, 8, 8, gfx.White)
//
// Other brackets stay as they are, and so does a tag that opens with two: [[red]
// gives [red]. Only Markup reads tags, so add a player's own words after it.
func Markup(text string) string {
	var out []byte
	open := []rune{endMark}
	for {
		before, after, found := strings.Cut(text, "[")
		if out == nil && !found {
			return text
		}
		out = append(out, before...)
		if !found {
			return string(out)
		}
		body, escaped := strings.CutPrefix(after, "[")
		const longestTag = len("/magenta]")
		tag, _, closed := strings.Cut(body[:min(len(body), longestTag)], "]")
		name, closing := strings.CutPrefix(tag, "/")
		c, known := colorNamed(name)
		switch {
		case !closed || !known && tag != "/":
			out, text = append(out, '['), after
			continue
		case escaped:
			out, text = append(out, '['), body
			continue
		case closing:
			open = open[:max(len(open)-1, 1)]
		default:
			open = append(open, firstMark+rune(c))
		}
		out, text = utf8.AppendRune(out, open[len(open)-1]), body[len(tag)+1:]
	}
}

const colorNames = "black ink slate gray silver white maroon red coral orange amber yellow cream lime green forest " +
	"teal mint cyan sky blue navy indigo purple violet magenta pink peach tan brown umber olive"

// colorNamed takes a name in any letter case, or # and a number.
func colorNamed(name string) (c Color, known bool) {
	if digits, found := strings.CutPrefix(name, "#"); found {
		number, err := strconv.ParseUint(digits, 10, 8)
		return Color(number), err == nil
	}
	for rest := colorNames; rest != ""; c++ {
		var own string
		own, rest, _ = strings.Cut(rest, " ")
		if strings.EqualFold(own, name) {
			return c, true
		}
	}
	return 0, false
}
