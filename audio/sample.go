package audio

import "errors"

// The sample rates that the chip plays, in frames a second.
const (
	MinSampleRate = 1000
	MaxSampleRate = 192000
)

// A Sample is a recording.
type Sample struct {
	PCM      []int16 // left then right, if there are two channels
	Channels int     // 1 or 2
	Rate     int     // frames a second; at the chip's own Rate it plays back exactly
	// If LoopEnd is not 0, playing goes back to the frame LoopStart on reaching the frame LoopEnd.
	LoopStart, LoopEnd int
	// Compressed holds it as ADPCM: 4.5 bits a frame in mono and 7 in stereo.
	Compressed bool
}

// AddSample loads a recording. It fails, and changes nothing, if the sample is malformed or doesn't fit.
func (c *Chip) AddSample(sample Sample) (Sound, error) {
	if err := sample.check(); err != nil {
		return 0, err
	}
	frames := len(sample.PCM) / sample.Channels
	s, words, err := c.addWords(sample.entry(frames), sample.Size(frames)/2)
	if err != nil {
		return 0, err
	}
	sample.store(words)
	return s, nil
}

func (s *Sample) check() error {
	if s.Channels != 1 && s.Channels != 2 {
		return errors.New("a sample needs one or two channels")
	}
	switch frames := len(s.PCM) / s.Channels; {
	case frames == 0:
		return errors.New("the sample is empty")
	case s.Rate < MinSampleRate || s.Rate > MaxSampleRate:
		return errors.New("the sample's rate is outside 1,000 to 192,000 Hz")
	case s.LoopEnd != 0 && (s.LoopStart < 0 || s.LoopStart >= s.LoopEnd || s.LoopEnd > frames):
		return errors.New("the sample's loop is empty or lies outside it")
	}
	return nil
}

// entry describes a sample of so many frames, but not where it starts.
func (s *Sample) entry(frames int) entry {
	e := entry{kind: kindPCM, tracks: uint8(s.Channels), count: uint32(frames), end: uint32(frames), rate: uint32(s.Rate)}
	if s.LoopEnd != 0 {
		e.loops, e.loop, e.end = 1, uint32(s.LoopStart), uint32(s.LoopEnd)
	}
	if s.Compressed {
		e.kind = kindADPCM
	}
	return e
}

// store writes the sample as the chip holds it.
func (s *Sample) store(words []int16) {
	if s.Compressed {
		compress(words, s.PCM[:len(s.PCM)/s.Channels*s.Channels], s.Channels)
	} else {
		copy(words, s.PCM)
	}
}

// maxSampleSpeed is the most frames of a sample that pass in one frame of output.
const maxSampleSpeed = 16

// A window holds one channel of a sample for one step, from the frame before the first that is played.
type window [stepFrames*maxSampleSpeed + 8]int16

// playSample fills the mixer's signal from the channel's sample, and returns how many sides it has.
func (m *mixer) playSample(ch *channel, voice int, pitch int32) int {
	e := m.lookUp(ch.instrument.Source)
	loops := e.loop < e.end && (ch.looping == loopAlways || ch.looping == loopIfMarked && e.loops != 0)
	end := uint64(e.count)
	if loops {
		end = uint64(e.end)
		if frame := ch.position >> 32; frame > end { // one frame late, so that the frame before is the right one
			ch.position -= (frame - end - 1) / uint64(e.end-e.loop) * uint64(e.end-e.loop) << 32
			ch.position -= uint64(e.end-e.loop) << 32
		}
	} else if ch.position>>32 >= end || !e.isSample() {
		ch.state = silent
		return 0
	}
	speed := m.sampleSpeed(&e, pitch)
	first, fraction := ch.position>>32, uint32(ch.position)
	ch.position += stepFrames * speed

	sides := clamp(int(e.tracks), 1, 2)
	need := int((uint64(fraction)+stepFrames*speed)>>32) + 4
	filled := 0
	if first == 0 {
		m.windows[0][0], m.windows[1][0] = 0, 0
		filled, first = 1, 1
	}
	for frame := first - 1; filled < need; {
		if frame >= end && loops {
			frame = uint64(e.loop)
		}
		count := 0
		if frame < end {
			count = m.fetch(&e, voice, frame, filled, int(min(uint64(need-filled), end-frame)))
		}
		if count == 0 {
			clear(m.windows[0][filled:need])
			clear(m.windows[1][filled:need])
			break
		}
		filled, frame = filled+count, frame+uint64(count)
	}
	for side := range sides {
		resample(&m.signal[side], &m.windows[side], fraction>>12, uint32(speed>>12))
	}
	return sides
}

// sampleSpeed returns frames of the sample for each frame of output, with 32 bits of fraction.
func (m *mixer) sampleSpeed(e *entry, pitch int32) uint64 {
	own := uint64(min(e.rate, MaxSampleRate)) << 30 / Rate
	return min(m.tables.transpose(own, pitch-int32(MiddleC))<<2, maxSampleSpeed<<32)
}

// fetch copies up to count frames of a sample into the windows at offset, and returns how many.
func (m *mixer) fetch(e *entry, voice int, frame uint64, offset, count int) int {
	sides := clamp(uint64(e.tracks), 1, 2)
	left, right := m.windows[0][offset:offset+count], m.windows[1][offset:offset+count]
	if e.kind == kindADPCM {
		size := uint64(packetWords(int(sides)))
		words := m.words(e, frame/packetFrames*size, size)
		if words == nil {
			return 0
		}
		cache := &m.packets[voice]
		if cache.last != &words[size-1] {
			cache.last = &words[size-1]
			decodePacket(&cache.frames, words)
		}
		copy(right, cache.frames[1][frame%packetFrames:])
		return copy(left, cache.frames[0][frame%packetFrames:])
	}
	words := m.words(e, frame*sides, uint64(count)*sides)
	if sides == 1 || words == nil {
		return copy(left, words)
	}
	for i := range left {
		left[i], right[i] = words[2*i], words[2*i+1]
	}
	return count
}
