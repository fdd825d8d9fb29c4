// Package soundeditor is the studio's screen for an MML file. It has two
// views of the one text: a piano roll for its notes, and a designer for an
// instrument, with presets, mutation and a waveform. A short sound of one voice
// opens in the designer.
//
// A [Deck] plays what is being edited on a sound chip of its own.
package soundeditor
