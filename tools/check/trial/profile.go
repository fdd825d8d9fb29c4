package trial

import (
	"bytes"
	"context"
	"fmt"
	"runtime/pprof"
	"slices"
	"strings"
	"time"

	pprofile "github.com/google/pprof/profile"

	"vole/cart/host/console"
	"vole/cart/host/profile"
	"vole/machine/replay"
)

// Profile plays a log again, and returns where the time of an earlier timing
// went. Taking samples slows a run, so they are scaled to that timing.
func Profile(ctx context.Context, boot console.Boot, log *replay.Log, timing Timing) (*profile.Profile, error) {
	var sampled profile.Profile
	err := console.Play(ctx, boot, log, timing.Ticks, nil, func(c console.Console, _ int) error {
		c.(console.Sampled).SetSampler(sampled.Add)
		return nil
	})
	return scale(&sampled, func(stack []console.Frame) *time.Duration {
		switch stack[len(stack)-1].Function {
		case console.DrawingFunction:
			return &timing.Total.Drawing
		case console.SoundFunction:
			return &timing.Total.Sound
		}
		return &timing.Total.Cart
	}), err
}

// scale returns a profile in which the stacks that share a total add up to it.
func scale(p *profile.Profile, totalOf func([]console.Frame) *time.Duration) *profile.Profile {
	sums := map[*time.Duration]float64{}
	for stack, spent := range p.All() {
		sums[totalOf(stack)] += float64(spent)
	}
	var scaled profile.Profile
	for stack, spent := range p.All() {
		total := totalOf(stack)
		scaled.Add(stack, time.Duration(float64(*total)*float64(spent)/sums[total]))
	}
	return &scaled
}

// ProfileLinked is Profile for a cart that is linked in, whose own code has the
// given import path. Go's profiler takes 100 samples a second, so the log is
// played over and over for some time.
func ProfileLinked(ctx context.Context, boot console.Boot, log *replay.Log, timing Timing, importPath string, length time.Duration) (*profile.Profile, error) {
	var written bytes.Buffer
	err := pprof.StartCPUProfile(&written)
	if err != nil {
		return nil, err
	}
	for start := time.Now(); err == nil && time.Since(start) < length; {
		err = console.Play(ctx, boot, log, timing.Ticks, nil, func(console.Console, int) error { return nil })
	}
	pprof.StopCPUProfile()
	if err != nil {
		return nil, err
	}
	native, err := pprofile.Parse(&written)
	if err != nil {
		return nil, err
	}
	var sampled profile.Profile
	for _, sample := range native.Sample {
		var stack []console.Frame
		for _, location := range sample.Location {
			for _, line := range location.Line {
				stack = append(stack, console.Frame{Function: line.Function.Name, File: line.Function.Filename, Line: int(line.Line)})
			}
		}
		sampled.Add(withinTick(stack, importPath), time.Duration(sample.Value[1]))
	}
	total := timing.Total.Total()
	return scale(&sampled, func([]console.Frame) *time.Duration { return &total }), nil
}

// withinTick cuts a native stack down to what a game's maker knows: nothing
// outside the tick, and nothing inside a call of the canvas or the mixer.
func withinTick(stack []console.Frame, importPath string) []console.Frame {
	in := func(prefix string) func(console.Frame) bool {
		return func(f console.Frame) bool { return strings.HasPrefix(f.Function, prefix) }
	}
	if !slices.ContainsFunc(stack, in("vole/cart/host/linked.(*Console).Tick")) {
		return nil
	}
	stack = stack[:slices.IndexFunc(stack, in("vole/cart/host/linked."))]
	own := slices.IndexFunc(stack, func(f console.Frame) bool {
		_, own := f.Own(importPath)
		return own
	})
	if own < 0 {
		if slices.ContainsFunc(stack, in("vole/audio.")) {
			return []console.Frame{{Function: console.SoundFunction}}
		}
		return nil
	}
	for i, frame := range slices.Backward(stack[:own]) {
		if in("vole/gfx.(*Canvas).")(frame) {
			return stack[i:]
		}
	}
	return stack
}

// Pprof returns a profile as a file for go tool pprof. Source gives the file that a frame is in.
func Pprof(p *profile.Profile, title string, source func(console.Frame) string) ([]byte, error) {
	cpu := &pprofile.ValueType{Type: "cpu", Unit: "nanoseconds"}
	mapping := &pprofile.Mapping{ID: 1, File: title, HasFunctions: true, HasFilenames: true, HasLineNumbers: true, HasInlineFrames: true}
	out := &pprofile.Profile{SampleType: []*pprofile.ValueType{cpu}, PeriodType: cpu, Period: 1, Mapping: []*pprofile.Mapping{mapping}}
	functions, locations := map[console.Frame]*pprofile.Function{}, map[console.Frame]*pprofile.Location{}
	locate := func(frame console.Frame) *pprofile.Location {
		anyLine := console.Frame{Function: frame.Function, File: frame.File}
		if functions[anyLine] == nil {
			functions[anyLine] = &pprofile.Function{ID: uint64(len(functions) + 1), Name: frame.Function, Filename: source(frame)}
			out.Function = append(out.Function, functions[anyLine])
		}
		if locations[frame] == nil {
			line := pprofile.Line{Function: functions[anyLine], Line: int64(frame.Line)}
			locations[frame] = &pprofile.Location{ID: uint64(len(locations) + 1), Mapping: mapping, Line: []pprofile.Line{line}}
			out.Location = append(out.Location, locations[frame])
		}
		return locations[frame]
	}
	for stack, spent := range p.All() {
		sample := &pprofile.Sample{Value: []int64{int64(spent)}}
		for _, frame := range stack {
			sample.Location = append(sample.Location, locate(frame))
		}
		out.Sample = append(out.Sample, sample)
	}
	var file bytes.Buffer
	err := out.Write(&file)
	return file.Bytes(), err
}

// CostTable lists functions with their time in a tick. Their names are untrusted.
func CostTable(costs []profile.Cost, ticks int) (text string) {
	width := 0
	for _, cost := range costs {
		width = max(width, len(cost.Function))
	}
	for _, cost := range costs {
		row := fmt.Sprintf("%9.1f µs %4.0f%%  %-*s  %s", cost.Spent.Seconds()*1e6/float64(ticks), 100*cost.Share, width, cost.Function, cost.Place())
		text += strings.TrimRight(row, " ") + "\n"
	}
	return text
}
