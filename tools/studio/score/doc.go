// Package score is an MML file being edited.
//
// The text is the model. An edit of notes rewrites the commands that take up
// the time that changed, and leaves every other byte: comments, bar lines, line
// breaks and spelling. A repeat or a phrase is written out only for the pass
// that is edited, so changing the third bar of [c d]8 gives [c d]2 c e [c d]5.
//
// Every edit is checked by parsing its result. One that wouldn't play as asked
// is an error, and changes nothing.
package score
