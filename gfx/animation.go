package gfx

import "vole/machine/rom"

// An Animation is a series of sprites, each shown for some ticks. It loops,
// unless it is from [Animation.Once]. The zero Animation has no frames.
type Animation uint32

// An Animation holds the index of its first frame, and above that their number.
const (
	animationCountShift           = 16
	animationOnce       Animation = 1 << 31
)

// A Frame is a step of an Animation.
type Frame struct {
	Sprite Sprite
	Ticks  int // how long it shows; at 0 it is passed over
}

type frameEntry struct {
	sprite Sprite
	end    uint32 // the tick, from the animation's start, at which the next frame shows
	_      uint32
}

const maxFrameTicks = 1 << 18

// NewAnimation makes an animation. It panics with an [*Error] if there is no room.
func (s *Canvas) NewAnimation(frames ...Frame) Animation {
	entries := frameEntries(frames)
	first := claim(&s.chip.frameCount, len(frames), MaxFrames, "animation frames")
	copy(s.chip.frames[first:], entries)
	return Animation(s.romFrames() + first | len(frames)<<animationCountShift)
}

func frameEntries(frames []Frame) []frameEntry {
	entries, elapsed := make([]frameEntry, len(frames)), 0
	for i, f := range frames {
		if f.Ticks < 0 || f.Ticks > maxFrameTicks {
			panic(invalid("a frame can't last # ticks: the range is 0 to #", f.Ticks, maxFrameTicks))
		}
		elapsed += f.Ticks
		entries[i] = frameEntry{sprite: f.Sprite, end: uint32(elapsed)}
	}
	return entries
}

// Frames gives sprites the same time each, for NewAnimation:
//
//	walk := s.NewAnimation(gfx.Frames(4, sheet.Cut(16, 16)...)...)
func Frames(ticks int, sprites ...Sprite) []Frame {
	frames := make([]Frame, len(sprites))
	for i, sp := range sprites {
		frames[i] = Frame{sp, ticks}
	}
	return frames
}

// Len returns the number of frames.
func (a Animation) Len() int { return int(a &^ animationOnce >> animationCountShift) }

// Once returns the same animation, made to stay on its last frame.
func (a Animation) Once() Animation { return a | animationOnce }

// Looped returns the same animation, made to start again at its end.
func (a Animation) Looped() Animation { return a &^ animationOnce }

// Frame returns frame i of an animation, counting from 0 and coming round at the end.
func (s *Canvas) Frame(a Animation, i int) Sprite {
	if a.Len() == 0 {
		return 0
	}
	return s.frameOf(a, wrap(i, a.Len())).sprite
}

// FrameAt returns what an animation shows so many ticks after its start.
func (s *Canvas) FrameAt(a Animation, ticks int) Sprite { return s.frameAt(a, ticks) }

// Duration returns how many ticks one pass of an animation takes.
func (s *Canvas) Duration(a Animation) int {
	if a.Len() == 0 {
		return 0
	}
	return int(s.frameOf(a, a.Len()-1).end)
}

// Animate draws an animation that has been running since the first tick.
func (s *Canvas) Animate(a Animation, x, y int) { s.Sprite(s.FrameAt(a, int(s.chip.tick)), x, y) }

func (m *memory) romFrames() int { return rom.Count[frameEntry](m.rom.Section(rom.Frames)) }

// frameOf returns frame i of an animation, or an empty one that is in neither memory.
func (m *memory) frameOf(a Animation, i int) *frameEntry {
	i += int(uint16(a))
	if inRAM := i - m.romFrames(); uint(inRAM) < MaxFrames {
		return &m.chip.frames[inRAM]
	}
	return rom.Record[frameEntry](m.rom.Section(rom.Frames), i)
}

func (m *memory) frameAt(a Animation, ticks int) Sprite {
	low, high := 0, a.Len()-1
	if high < 0 {
		return 0
	}
	if a&animationOnce == 0 {
		ticks = wrap(ticks, max(int(m.frameOf(a, high).end), 1))
	}
	for low < high {
		if middle := (low + high) / 2; ticks < int(m.frameOf(a, middle).end) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return m.frameOf(a, low).sprite
}
