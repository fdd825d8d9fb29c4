// Package stream carries sound from the console's clock to a sound card's, with the shortest delay that keeps it whole.
//
// The game pushes a Block each tick and the device pulls frames as it needs
// them. The two clocks never quite agree, and either side can stall:
//
//   - Drift is absorbed by resampling, by at most 2%, so that the delay holds at its target.
//   - When the game stops (a pause, a stall) the sound fades out. It fades in again at the target delay.
//   - When the device stops, or the game catches up in a burst, old sound is dropped under a crossfade.
//   - When the device takes sound in large lumps, or ticks keep coming late, the delay grows to
//     cover that. After eight calm seconds it starts to come back down.
//
// Time is an argument, in seconds on any steady clock, so the package reads no
// clock and is tested on invented timelines. It needs no cgo and allocates nothing.
package stream
