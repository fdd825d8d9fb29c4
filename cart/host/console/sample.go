package console

import (
	"path"
	"strings"
	"time"
)

// Frame is a call on a cart's stack, named as Go names it. Its texts are untrusted.
type Frame struct {
	Function string // with its package's import path
	File     string
	Line     int
}

// Own returns the frame as a call in a cart's own code, if it is in the package
// with the given import path or below it.
func (f Frame) Own(importPath string) (call Call, ok bool) {
	rest, inCart := strings.CutPrefix(f.Function, importPath)
	if !inCart || rest == "" || rest[0] != '.' && rest[0] != '/' {
		return Call{}, false
	}
	folder, name, _ := strings.Cut(rest, ".")
	return Call{name, path.Join(".", folder, path.Base(f.File)), f.Line}, true
}

// maxCalls is as much of a stack as helps a reader.
const maxCalls = 8

// AppendOwn appends the innermost frames that are in a cart's own code. Repeats of one call count once.
func AppendOwn(calls []Call, stack []Frame, importPath string) []Call {
	for _, frame := range stack {
		call, own := frame.Own(importPath)
		if own && len(calls) < maxCalls && (len(calls) == 0 || call != calls[len(calls)-1]) {
			calls = append(calls, call)
		}
	}
	return calls
}

// A Sampler is told where a cart is working, innermost call first, and how much
// time that stands for. It is called in the middle of a tick, on the goroutine
// that runs it, and mustn't keep the slice or use the console.
type Sampler func(stack []Frame, spent time.Duration)

// Sampled is a console that can say where its time goes, as a .cart can.
type Sampled interface {
	// SetSampler starts sampling the ticks that follow, and nil stops it. The run stays the same.
	SetSampler(Sampler)
}

// The console's own work has these as its outermost frames.
const (
	DrawingFunction = "drawing"
	SoundFunction   = "sound"
)

// DrawingFrame returns the frame of one kind of drawing, such as FillRect.
func DrawingFrame(kind string) Frame { return Frame{Function: DrawingFunction + ": " + kind} }
