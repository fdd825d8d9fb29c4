// Package soundeditor is the studio's screen for an MML file. It has two views
// of the one text. Notes has the order list, with a lane of patterns for each
// voice, above a piano roll or a drum grid. Sound is a designer for an
// instrument, with presets, a wave and an envelope to draw, and sliders. A short
// sound of one voice opens in the designer.
//
// A [Deck] plays what is being edited on a sound chip of its own.
package soundeditor
