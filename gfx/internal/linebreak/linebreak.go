// Package linebreak finds where a line of text may end, by Unicode's rules (UAX 14,
// version 15.0).
//
// It knows the classes of the Latin, Greek and Cyrillic scripts, of Chinese,
// Japanese and Korean, and of their punctuation. Emoji count as ideographs, and any
// other character as a letter. Tabs and carriage returns count as spaces. Line
// feeds are for the caller to find.
package linebreak

// A class is a set of Unicode's line breaking classes, a bit for each.
type class uint32

const (
	letter      class = 1 << iota // AL
	digit                         // NU
	ideograph                     // ID
	opening                       // OP
	wideOpening                   // OP, of East Asian width
	closing                       // CL
	parenthesis                   // CP
	quote                         // QU
	glue                          // GL
	nonstarter                    // NS and CJ
	exclamation                   // EX
	slash                         // SY
	separator                     // IS
	prefix                        // PR
	postfix                       // PO
	ellipsis                      // IN
	hyphen                        // HY
	breakAfter                    // BA
	breakBefore                   // BB
	dash                          // B2
	zeroWidth                     // ZW
	joiner                        // WJ
	mark                          // CM and ZWJ
	space                         // SP

	anyOpening = opening | wideOpening
	affix      = prefix | postfix
)

const zeroWidthJoiner = 0x200d

// A Scanner goes through the characters of a line. The zero value is at the start of one.
type Scanner struct {
	last   class // of the last character that was neither a space nor a mark
	spaced bool  // spaces have followed it
	joined bool  // the very last character was a zero-width joiner
}

// Next takes a character, and reports whether a new line may start with it.
func (s *Scanner) Next(char rune) bool {
	before, next, spaced, joined := s.last, classOf(char), s.spaced, s.joined
	s.joined = char == zeroWidthJoiner
	if next == space {
		s.spaced = true
		return false
	}
	if next == mark {
		if before&^zeroWidth != 0 && !spaced {
			return false
		}
		next = letter
	}
	s.last, s.spaced = next, false
	switch {
	case before == 0 && !spaced, next == zeroWidth:
		return false
	case before == zeroWidth:
		return true
	case joined, next&heldEvenOverSpaces(before) != 0:
		return false
	}
	return spaced || next&held(before) == 0
}

// heldEvenOverSpaces returns what stays on the line of a class, whatever spaces are between (rules 11 and 13 to 17).
func heldEvenOverSpaces(before class) class {
	const always = joiner | closing | parenthesis | exclamation | separator | slash
	switch before {
	case opening, wideOpening:
		return ^class(0)
	case quote:
		return always | anyOpening
	case closing, parenthesis:
		return always | nonstarter
	case dash:
		return always | dash
	}
	return always
}

// held returns what stays on the line of a class if it follows at once (rules 11, 12 and 19 to 30).
func held(before class) class {
	const always = glue | quote | breakAfter | hyphen | nonstarter | ellipsis
	switch before {
	case joiner, glue, quote, breakBefore:
		return ^class(0)
	case letter, digit:
		return always | letter | digit | affix | opening
	case ideograph:
		return always | postfix
	case prefix:
		return always | letter | digit | ideograph | opening
	case postfix:
		return always | letter | digit | opening
	case parenthesis:
		return always | affix | letter | digit
	case separator:
		return always | letter | digit
	case slash:
		return always | digit
	case hyphen:
		return always&^glue | digit
	case breakAfter:
		return always &^ glue
	}
	return always
}
