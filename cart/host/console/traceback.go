package console

import (
	"path"
	"strconv"
	"strings"
)

// maxCalls is as much of a stack as helps a reader.
const maxCalls = 8

// ParseTraceback returns the calls in a Go traceback that are in the package
// with the given import path, or below it.
func ParseTraceback(traceback, importPath string) (calls []Call) {
	lines := strings.Split(traceback, "\n")
	for i := 1; i < len(lines) && len(calls) < maxCalls; i++ {
		// A frame is "path/package.Function(arguments)", then "\tfile:line +offset".
		function, place := lines[i-1], lines[i]
		rest, inCart := strings.CutPrefix(function, importPath)
		colon, arguments := strings.LastIndexByte(place, ':'), strings.LastIndexByte(rest, '(')
		if !inCart || !strings.HasPrefix(place, "\t") || colon < 0 || arguments < 1 || rest[0] != '.' && rest[0] != '/' {
			continue
		}
		folder, name, _ := strings.Cut(rest[:arguments], ".")
		number, _, _ := strings.Cut(place[colon+1:], " ")
		line, err := strconv.Atoi(number)
		call := Call{name, path.Join(".", folder, path.Base(place[1:colon])), line}
		if err == nil && (len(calls) == 0 || call != calls[len(calls)-1]) {
			calls = append(calls, call)
		}
	}
	return calls
}
