package sandbox

import (
	"math/rand/v2"
	"strings"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/stack"
	"vole/cart/host/wasm"
)

// A sample takes a microsecond or two. So a short tick gets a few, and a long one no more than its polls.
const (
	samplesPerTick = 16
	leastPerSample = 256 // counts
	// A count takes a few nanoseconds. What a sample has beyond this much for each went to other programs.
	longestCount = 200 * time.Nanosecond
)

const goroutineGlobal = 2 // the index of Go's g

// sampling turns polls into samples. The countdown chooses their places, and the clock their weights.
type sampling struct {
	sampler         console.Sampler
	since           time.Time     // when the cart last went on running
	spent           time.Duration // by the cart since the last sample
	period, left    int           // counts from the last sample to the next, and those that a tick left over
	counted, before int           // in this tick, and in the one before
}

// SetSampler implements [console.Sampled].
func (c *instance) SetSampler(sampler console.Sampler) { c.sampling.sampler = sampler }

// stack returns the cart's stack at a poll. The next call reuses the slice.
func (c *instance) stack(poll []uint64) []console.Frame {
	if c.program.globals <= goroutineGlobal {
		return nil
	}
	return c.stackAt(uint32(poll[0]), uint32(poll[1]), uint32(c.module.global(wasm.StackPointer)))
}

func (c *instance) stackAt(function, block, pointer uint32) []console.Frame {
	c.frames = c.stacks.Append(c.frames[:0], c.module.memory(), stack.Registers{
		Function: function, Block: block, Stack: pointer, Goroutine: uint32(c.module.global(goroutineGlobal)),
	})
	return c.frames
}

func (s *sampling) beginTick(w *watchdog) {
	if s.sampler != nil {
		s.since, s.before, s.counted = time.Now(), s.counted, 0
		w.allow(s.left)
	}
}

// pause stops the cart's clock.
func (s *sampling) pause() { s.spent += time.Since(s.since) }

// sample takes a sample at a poll, and sets the countdown to the next.
func (c *instance) sample(poll []uint64) {
	s := &c.sampling
	s.pause()
	s.sampler(c.stack(poll), min(s.spent, time.Duration(s.period+leastPerSample)*longestCount))
	period := min(max(s.before/samplesPerTick, s.counted/(16*samplesPerTick), leastPerSample), countsPerPoll/2)
	s.period = period/2 + rand.IntN(period) // or samples could keep step with a loop
	c.watchdog.allow(s.period)
	s.counted += s.period
	s.spent, s.since = 0, time.Now()
}

// sampleDrawing runs the queue, with a sample for each row of commands of one kind.
func (c *instance) sampleDrawing() {
	s := &c.sampling
	s.pause()
	s.since = time.Now()
	c.blitter.RunQueueByKind(c.watchdog.stop, func(kind string) {
		spent := time.Since(s.since)
		c.frames = append(c.frames[:0], console.DrawingFrame(kind), console.Frame{Function: console.DrawingFunction})
		s.sampler(c.frames, spent)
		s.since = time.Now()
	})
}

func (c *instance) endSampledTick() {
	s := &c.sampling
	s.pause()
	s.spent -= c.times.Sound
	s.left = c.watchdog.left()
	c.frames = append(c.frames[:0], console.Frame{Function: console.SoundFunction})
	s.sampler(c.frames, c.times.Sound)
}

// origin is where the last panic began. iter.Pull recovers a panic in its
// coroutine and raises it again in the caller, so Go's traceback lacks that part.
type origin struct {
	calls   []console.Call
	relayed bool
}

// notePanic is told the stack as a panic starts, with runtime.gopanic innermost.
func (o *origin) notePanic(frames []console.Frame, importPath string) {
	o.relayed = len(frames) > 1 && strings.HasPrefix(frames[1].Function, "iter.Pull")
	if !o.relayed {
		o.calls = nil
	}
	o.calls = console.AppendOwn(o.calls, frames, importPath)
}
