// Package xmltree edits an XML file and leaves the rest of its bytes alone.
//
// Every node keeps the text that it was read from, so quotes, spaces, line
// ends, comments and elements that nobody here knows are written back as they
// were. New elements copy the indentation and line ends around them. Every
// change is recorded for undo.
package xmltree
