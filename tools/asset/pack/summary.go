package pack

import (
	"fmt"
	"regexp"
	"strings"

	"vole/tools/internal/plain"
	"vole/tools/internal/project"
)

// NotesFile is where a build leaves all its notes, below the cart's folder.
const NotesFile = project.WorkDir + "/notes.txt"

// String returns the note as a line for the maker.
func (n Note) String() string {
	return fmt.Sprintf("%s/%s: %s", project.AssetsDir, plain.Line(n.File), plain.Line(n.Text))
}

// particulars matches what differs between notes that say the same: quotations, names with a dot in them, and numbers.
var particulars = regexp.MustCompile(`"(\\.|[^"\\])*"|[^\s"]+\.[^\s"]+|\d+`)

// NoteLines returns a line for each note or, if there are many, the first of each sort with a count of the others.
func (r Report) NoteLines() (lines []string) {
	const few, alike = 20, 3
	sortOf := func(n Note) string { return particulars.ReplaceAllString(n.Text, "") }
	counts, shown, hidden := map[string]int{}, map[string]bool{}, false
	for _, note := range r.Notes {
		counts[sortOf(note)]++
	}
	for _, note := range r.Notes {
		switch sort := sortOf(note); {
		case len(r.Notes) <= few || counts[sort] < alike:
			lines = append(lines, note.String())
		case !shown[sort]:
			shown[sort], hidden = true, true
			lines = append(lines, fmt.Sprintf("%s (and %d more like it)", note, counts[sort]-1))
		}
	}
	if hidden {
		lines = append(lines, fmt.Sprintf("All %d notes are in %s.", len(r.Notes), NotesFile))
	}
	return lines
}

// AllNotes returns the text of NotesFile.
func (r Report) AllNotes() []byte {
	var text strings.Builder
	for _, note := range r.Notes {
		fmt.Fprintln(&text, note)
	}
	return []byte(text.String())
}
