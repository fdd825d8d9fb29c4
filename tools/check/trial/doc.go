// Package trial runs a cart without a window: to a tick, against golden
// pictures, or against the clock.
package trial
