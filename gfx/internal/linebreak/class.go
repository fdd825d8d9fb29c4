package linebreak

import "strings"

// signs lists the characters whose class their range doesn't give. The most common come first.
var signs = [...]struct {
	class class
	chars string
}{
	{separator, ",.:;\u037e⁄"},
	{exclamation, "!?！？"},
	{quote, "\"'«»‘’‛“”‟‹›"},
	{hyphen, "-"},
	{closing, "}、。〉》」』】〕〗〙〛〞〟），．］｝｠｡｣､"},
	{opening, "([{¡¿‚„⁅"},
	{parenthesis, ")]"},
	{wideOpening, "〈《「『【〔〖〘〚〝（［｛｟｢"},
	{slash, "/"},
	{prefix, "$+\\£¤¥±€₩₴₹₺₽№−＄￡￥￦"},
	{postfix, "%¢°‰‱′″‴‵‶‷℃℉％￠"},
	{glue, "\u00a0\u2007\u2011\u202f"},
	{ellipsis, "․‥…"},
	{dash, "—"},
	{breakAfter, "|\u00ad‐‒–‧\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u3000"},
	{breakBefore, "´"},
	{zeroWidth, "\u200b"},
	{joiner, "\u2060\ufeff"},
	{nonstarter, "・々〜〻〼゛゜ゝゞ゠ヽヾ：；･ﾞﾟ‼‽⁇⁈⁉"},
}

func classOf(char rune) class {
	within := func(first, last rune) bool { return char >= first && char <= last }
	switch {
	case char|0x20 >= 'a' && char|0x20 <= 'z', within('À', 0x2ff), within(0x380, 0x482), within(0x48a, 0x1fff):
		return letter
	case char == ' ', char == '\t', char == '\r':
		return space
	case within('0', '9'):
		return digit
	case within('ぁ', 'ゖ'), within('ァ', 'ヺ'), char == 'ー':
		return classOfKana(char)
	case within(0x3400, 0x9fff), within(0xac00, 0xd7a3):
		return ideograph
	}
	for i := range signs {
		if strings.ContainsRune(signs[i].chars, char) {
			return signs[i].class
		}
	}
	switch {
	case within(0x300, 0x36f), within(0x483, 0x489), within(0x200c, 0x200f), within(0x302a, 0x302f), char == 0x3035,
		within(0x3099, 0x309a), within(0xfe00, 0xfe0f), within(0x1f3fb, 0x1f3ff):
		return mark
	case within(0x31f0, 0x31ff), within('ｧ', 'ｰ'):
		return nonstarter
	case within(0x2e80, 0x33ff), within(0xf900, 0xfaff), within(0xff00, 0xffe4), within(0x1f300, 0x3ffff):
		return ideograph
	}
	return letter
}

// classOfKana keeps the small kana and the sign of a long vowel from starting a line.
func classOfKana(char rune) class {
	if char < 'ァ' {
		char += 'ァ' - 'ぁ'
	}
	switch char {
	case 'ァ', 'ィ', 'ゥ', 'ェ', 'ォ', 'ッ', 'ャ', 'ュ', 'ョ', 'ヮ', 'ヵ', 'ヶ', 'ー':
		return nonstarter
	}
	return ideograph
}
