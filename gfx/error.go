package gfx

import "strconv"

// An Error is what the New methods panic with when they can't make what is
// asked for. They leave the chip as it was. Drawing never panics with one,
// short of a path of more than MaxPoints.
type Error struct {
	Full    bool // there was no room; otherwise the request itself is wrong
	Message string
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// Try calls f, and returns the [*Error] that it panics with, if any.
func Try(f func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	f()
	return nil
}

func invalid(format string, numbers ...int) *Error {
	return &Error{Message: message(format, numbers)}
}

func full(format string, numbers ...int) *Error {
	return &Error{Full: true, Message: message(format, numbers)}
}

// message puts a number in place of each #. Package fmt would add a quarter to a cart's size.
func message(format string, numbers []int) string {
	var text []byte
	for i := range len(format) {
		if format[i] == '#' {
			text = strconv.AppendInt(text, int64(numbers[0]), 10)
			numbers = numbers[1:]
		} else {
			text = append(text, format[i])
		}
	}
	return string(text)
}

// claim takes n entries of a table of which *count are in use, and returns the first.
func claim(count *uint32, n, capacity int, what string) int {
	first := int(*count)
	if first+n > capacity {
		panic(full("no room for # more "+what+": # of # are in use", n, first, capacity))
	}
	*count += uint32(n)
	return first
}
