package kit

import "strconv"

// These functions are small enough to be inlined. That keeps their text on the
// caller's stack, so s.Text("Score "+kit.Number(n), …) allocates nothing while
// the whole is at most 32 bytes.

// Number returns n in decimal.
func Number(n int) string {
	var buffer [24]byte
	return string(appendDigits(buffer[:0], n, 1))
}

// Digits returns n with zeros in front, to make at least count digits: "00420".
func Digits(n, count int) string {
	var buffer [24]byte
	return string(appendDigits(buffer[:0], n, count))
}

// Clock returns a time as minutes, seconds and tenths: "1:07.5". A negative time
// counts as 0.
func Clock(ticks int) string {
	var buffer [24]byte
	return string(appendClock(buffer[:0], ticks))
}

func appendDigits(text []byte, n, count int) []byte {
	if n < 0 {
		text = append(text, '-')
	}
	for rest := n / 10; rest != 0; rest /= 10 {
		count--
	}
	for ; count > 1; count-- {
		text = append(text, '0')
	}
	return strconv.AppendUint(text, uint64(Abs(n)), 10)
}

func appendClock(text []byte, ticks int) []byte {
	const ticksPerTenth = 6
	tenths := max(ticks, 0) / ticksPerTenth
	text = append(appendDigits(text, tenths/600, 1), ':')
	text = append(appendDigits(text, tenths/10%60, 2), '.')
	return appendDigits(text, tenths%10, 1)
}
