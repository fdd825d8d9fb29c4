package code

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"vole/cart/host/console"
	"vole/tools/internal/plain"
	"vole/tools/internal/project"
)

// Place is a place in one of a cart's files.
type Place struct {
	Path         string // from the cart's folder, with slashes
	Line, Column int    // from 1, or 0 if unknown
}

// String returns the place as in "game.go:31".
func (p Place) String() string {
	if p.Line == 0 {
		return p.Path
	}
	return fmt.Sprintf("%s:%d", p.Path, p.Line)
}

// Problem is one of an error's complaints. Its Place is zero if it names no file of the cart.
type Problem struct {
	Place
	Text string
}

// position matches what ends a file's name in a message: its line and column if it has them, and a colon.
var position = regexp.MustCompile(`(?::(\d+)(?::(\d+))?)?: `)

// complaint reads a line of an error. A path can have a colon in it too, so the first few are tried.
func complaint(dir *project.Dir, text string) Problem {
	for _, at := range position.FindAllStringIndex(text, 4) {
		match := position.FindStringSubmatch(text[at[0]:])
		line, _ := strconv.Atoi(match[1])
		column, _ := strconv.Atoi(match[2])
		if place := placeOf(dir, text[:at[0]], line, column); place.Path != "" {
			return Problem{place, text[at[1]:]}
		}
	}
	return Problem{Text: text}
}

// Problems splits the error of a build into its complaints, and that of a panic into its calls.
func Problems(dir *project.Dir, err error) (problems []Problem) {
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[*console.Fault](err); ok {
		problems = []Problem{{Text: plain.Text(fault.Message)}}
		for i, call := range fault.Calls {
			place := placeOf(dir, dir.Join(call.File), call.Line, 0)
			if i == 0 {
				problems[0].Place = place
			} else if place.Path != "" {
				problems = append(problems, Problem{place, "called from " + plain.Line(call.Function)})
			}
		}
		return problems
	}
	for line := range strings.Lines(plain.Text(err.Error())) {
		problem := complaint(dir, strings.TrimSpace(line))
		switch indented := line[0] == '\t' || line[0] == ' '; {
		case problem.Text == "" && problem.Path == "":
		case indented && problem.Path == "" && len(problems) > 0:
			problems[len(problems)-1].Text += "\n" + problem.Text
		default:
			problems = append(problems, problem)
		}
	}
	return problems
}

// placeOf returns the zero Place unless the path is that of a file in the cart's folder.
func placeOf(dir *project.Dir, path string, line, column int) Place {
	if info, err := dir.Stat(path); err != nil || info.IsDir() {
		return Place{}
	}
	for _, root := range []string{dir.Path, dir.Real} {
		if inside, err := filepath.Rel(root, path); err == nil && filepath.IsLocal(inside) {
			return Place{filepath.ToSlash(inside), line, column}
		}
	}
	return Place{}
}
