package score

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"vole/audio/mml"
)

// lineWidth is where a long row of uses goes on to another line.
const lineWidth = 96

// laidOut returns the splices that put words in place of a span of a use's lines. Comments stay, and lines that are left empty go.
func (t text) laidOut(in Use, span mml.Span, words []string) (splices []splice) {
	for i, line := range t.lines(in) {
		s := splice{Span: mml.Span{Start: max(line.Start, span.Start), End: min(line.End, span.End)}}
		if s.Start > s.End {
			continue
		}
		whole := t.line(line.Start)
		before := strings.TrimRight(t.source[line.Start:s.Start], " \t")
		after := strings.TrimLeft(t.source[s.End:line.End], " \t")
		switch {
		case len(words) > 0 && (in.index >= 0 || t.Voices[in.Voice].Name == ""):
			s.with = join(words)
		case len(words) > 0:
			label := strings.TrimRight(t.source[whole.Start:line.Start], " \t")
			label += cmp.Or(t.source[whole.Start+len(label):line.Start], " ")
			rows := wrapped(words, t.source[whole.Start:s.Start])
			last := len(rows[len(rows)-1]) + len(label)
			if len(rows) == 1 {
				last = s.Start - whole.Start + len(rows[0])
			}
			if rest := strings.TrimLeft(after, " \t|"); last > lineWidth/2 && len(rest) > lineWidth/8 && last+len(rest) > lineWidth && s.Start == s.End {
				rows, s.End = append(rows, ""), line.End-len(rest) // an insertion would make the line too long
			}
			if after == "" && len(rows) > 1 { // a comment stays on its own line
				rows[0], s.End = rows[0]+t.source[line.End:whole.End], whole.End
			}
			s.with = strings.Join(rows, t.newline()+label)
		case strings.Trim(before+after, " \t|") == "" && i > 0 && t.blank(line.End, whole.End):
			s = t.withoutLine(line.End)
		case strings.HasPrefix(after, barLine) && (before == "" || strings.HasSuffix(before, barLine)):
			s.End = line.End - len(after) + len(barLine)
		case after == "" && strings.HasSuffix(before, barLine):
			s.Start = line.Start + len(before) - len(barLine)
		}
		if s.with != "" || s.Start < s.End {
			splices = append(splices, s)
		}
		words = nil
	}
	return splices
}

// wrapped returns words as lines, of which the first follows some text. A line ends after four bars of notes, or when it is long.
func wrapped(words []string, line string) []string {
	rows := []string{""}
	for i, word := range words {
		if word == lineEnd && (i+1 == len(words) || strings.Count(line, barLine) < lineBars-1 && len(line) < lineWidth*2/3) {
			word = barLine
		}
		if word == lineEnd || i > 0 && len(line) > lineWidth && strings.ContainsRune(words[i-1], '*') && word != barLine {
			rows, line = append(rows, ""), ""
		}
		if row := &rows[len(rows)-1]; word != lineEnd {
			*row, line = strings.TrimPrefix(*row+" "+word, " "), line+" "+word
		}
	}
	return rows
}

// withNeighbours widens a span and its new words over the commands on either side that play the pattern
// that the words start or end with, so that all can join in one repeat.
func (t text) withNeighbours(in Use, earlier, later []int, span mml.Span, words []string) (mml.Span, []string) {
	commands := t.Voices[in.Voice].Commands
	beside := func(from, to int) bool { return strings.Trim(t.source[from:to], " \t"+barLine) == "" }
	uses := func(index int) []string { return usesIn(t.at(commands[index].Span)) }
	for _, i := range slices.Backward(earlier) {
		same, next := uses(i), words
		if len(words) == 0 && len(later) > 0 && beside(span.End, commands[later[0]].Span.Start) {
			next = uses(later[0])
		}
		if len(same) == 0 || len(next) == 0 || same[0] != next[0] || !beside(commands[i].Span.End, span.Start) {
			break
		}
		words, span.Start = append(same, words...), commands[i].Span.Start
	}
	for _, i := range later {
		same := uses(i)
		if len(same) == 0 || len(words) == 0 || same[0] != words[len(words)-1] || !beside(span.End, commands[i].Span.Start) {
			break
		}
		words, span.End = append(words, same...), commands[i].Span.End
	}
	return span, words
}

var repeatOfUse = regexp.MustCompile(`^\[(\*[\pL\d_]+)\](\d*)$`)

// usesIn returns a word such as *beat as many times as a command plays it, or nil if the command plays anything else.
func usesIn(command string) []string {
	if command[0] == '*' {
		return []string{command}
	}
	if match := repeatOfUse.FindStringSubmatch(command); match != nil {
		count, _ := strconv.Atoi(cmp.Or(match[2], "2"))
		return slices.Repeat(match[1:2], count)
	}
	return nil
}
