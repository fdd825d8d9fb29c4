package state

import (
	"errors"
	"runtime"
)

// The host reaches the state of a .cart by messages, which are part of that format.
// A request opens with one of these bytes, and an answer with 0, or with 1 before the text of an error.
const (
	askRows   = 'r' // then the open paths, each as a text; answered by the rows
	askEncode = 'e' // then the purpose; answered by the state
	askMerge  = 'm' // then the state
)

// AskRows returns the request for [State.Rows], whose answer [ReadRows] reads.
func AskRows(open []string) []byte {
	request := output{askRows}
	for _, path := range open {
		request.text(path)
	}
	return request
}

// AskEncode returns the request for [State.Encode].
func AskEncode(purpose Purpose) []byte { return []byte{askEncode, byte(purpose)} }

// AskMerge returns the request for [State.Merge].
func AskMerge(data []byte) []byte { return append([]byte{askMerge}, data...) }

// Answer carries out a request, in a program that runs nothing but the game.
func (s *State) Answer(request []byte) []byte {
	var answer output
	var err error
	switch kind, rest := request[0], request[1:]; {
	case kind == askRows:
		var open []string
		for r := (reader{rest: rest}); len(r.rest) > 0; {
			open = append(open, r.text())
		}
		for _, row := range s.Rows(open) {
			answer.number(row.Depth)
			answer.number(int(row.Branch))
			answer.text(row.Path)
			answer.text(row.Name)
			answer.text(row.Value)
		}
	case runtime.NumGoroutine() > 1 && (kind == askMerge || Purpose(rest[0]) != Looking):
		err = errors.New("the game has goroutines")
	case kind == askEncode:
		answer, err = s.Encode(Purpose(rest[0]))
	default:
		err = s.Merge(rest)
	}
	if err != nil {
		return append([]byte{1}, err.Error()...)
	}
	return append([]byte{0}, answer...)
}

// OpenAnswer returns what is in an answer, which is untrusted.
func OpenAnswer(answer []byte) ([]byte, error) {
	const longestError = 500
	switch {
	case len(answer) == 0:
		return nil, ErrDamaged
	case answer[0] != 0:
		return nil, errors.New(string(answer[1:min(len(answer), longestError)]))
	}
	return answer[1:], nil
}

// ReadRows reads the rows in an answer.
func ReadRows(answer []byte) (rows []Row, err error) {
	const longestText = 4096
	r := reader{rest: answer}
	text := func() string { return string(r.take(r.below(longestText))) }
	for len(r.rest) > 0 && len(rows) < maxRows {
		rows = append(rows, Row{Depth: r.below(maxDepth), Branch: Branch(r.below(int(Open) + 1)), Path: text(), Name: text(), Value: text()})
	}
	return rows, r.err
}

// Variable is a package-level variable, by its package's import path and its name.
type Variable struct {
	Name    string
	Pointer any
}

// Declared lists the variables of a .cart's own packages. A build adds a file to each package that puts them here.
var Declared []Variable
