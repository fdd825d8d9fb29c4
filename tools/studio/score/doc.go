// Package score is an MML file being edited.
//
// The text is the model. An edit rewrites the commands that take up the time
// that changed, and leaves every other byte: comments, bar lines, line breaks
// and spelling. A repeat is written out only for the pass that is edited, so
// changing the third bar of [c d]8 gives [c d]2 c e [c d]5.
//
// A pattern is a phrase, and a [Use] is one playing of it. There are two kinds of edit:
//
//   - [Score.SetNotes] changes notes where they are written, so inside a pattern it changes every use.
//   - The edits of a [Selection], and of bars, arrange. They move whole uses, and
//     never change another use: one that they cut into gets a pattern of its own first.
//
// MML carries octave, length, instrument and volume into and out of a phrase.
// So whatever is written ends by setting again what later notes depend on.
// Tempos, metres and the loop point are put right after each edit, on lines such as "bar 9: t140".
//
// Every edit is checked by parsing its result. One that wouldn't play as asked
// is an error, and changes nothing.
package score
