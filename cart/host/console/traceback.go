package console

import (
	"strconv"
	"strings"
)

// ParseTraceback returns the calls in a Go traceback that are in the package
// with the given import path, or below it.
func ParseTraceback(traceback, importPath string) []Call {
	var stack []Frame
	lines := strings.Split(traceback, "\n")
	for i := 1; i < len(lines); i++ {
		// A frame is "path/package.Function(arguments)", then "\tfile:line +offset".
		function, place := lines[i-1], lines[i]
		colon, arguments := strings.LastIndexByte(place, ':'), strings.LastIndexByte(function, '(')
		if !strings.HasPrefix(place, "\t") || colon < 0 || arguments < 0 {
			continue
		}
		number, _, _ := strings.Cut(place[colon+1:], " ")
		if line, err := strconv.Atoi(number); err == nil {
			stack = append(stack, Frame{function[:arguments], place[1:colon], line})
		}
	}
	return AppendOwn(nil, stack, importPath)
}
