package mp3

import (
	"bytes"
	"encoding/binary"
)

// A frame is a header of four bytes, perhaps a checksum, the side information, and room for data.
type frame []byte

const (
	version25, version2, version1 = 0, 2, 3
	// maxReach is how many bytes before its own room a frame's data can begin.
	maxReach = 511
)

func (f frame) version() int { return int(f[1] >> 3 & 3) }

func (f frame) rate() int {
	return [4]int{44100, 48000, 32000}[f[2]>>2&3] / [4]int{version25: 4, 1: 1, version2: 2, version1: 1}[f.version()]
}

// samples is how many the frame has in each channel.
func (f frame) samples() int {
	if f.version() == version1 {
		return 1152
	}
	return 576
}

// frameAt returns the whole frame of layer 3 that data starts with, or nil.
func frameAt(data []byte) frame {
	const syncAndLayer, layer3 = 0xe6, 0xe2
	f := frame(data)
	if len(f) < 4 || f[0] != 0xff || f[1]&syncAndLayer != layer3 || f.version() == 1 || f.rate() == 0 {
		return nil
	}
	kilobits := [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[f[2]>>4]
	if f.version() == version1 {
		kilobits = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[f[2]>>4]
	}
	size := f.samples()/8*kilobits*1000/f.rate() + int(f[2]>>1&1)
	if _, end := f.side(); size < end || size > len(f) {
		return nil
	}
	return f[:size]
}

// split returns a file's frames. Between them, and after the last, there may be tags or litter.
func split(data []byte) (frames []frame) {
	for inStep := true; len(data) > 0; {
		f := frameAt(data)
		// Among litter, what looks like a frame counts only if two more follow it.
		if f != nil && !inStep {
			if next := frameAt(data[len(f):]); next == nil || frameAt(data[len(f)+len(next):]) == nil {
				f = nil
			}
		}
		inStep = f != nil
		if inStep {
			frames = append(frames, f)
		}
		data = data[max(len(f), 1):]
	}
	return frames
}

// side returns where the side information starts and ends.
func (f frame) side() (start, end int) {
	start = 4
	if f[1]&1 == 0 {
		start += 2 // the checksum
	}
	mono := f[3]>>6 == 3
	switch {
	case f.version() == version1 && !mono:
		return start, start + 32
	case f.version() != version1 && mono:
		return start, start + 9
	}
	return start, start + 17
}

func (f frame) room() int {
	_, end := f.side()
	return len(f) - end
}

// reach is how many bytes before its own room the frame's data begins.
func (f frame) reach() int {
	start, _ := f.side()
	if f.version() == version1 {
		return int(binary.BigEndian.Uint16(f[start:]) >> 7)
	}
	return int(f[start])
}

// silence makes the frame have no sound, and reach as far back as it can, so that the decoder keeps those bytes for later frames.
func (f frame) silence() {
	start, end := f.side()
	clear(f[start:end])
	f[start] = 0xff
	if f.version() == version1 {
		f[start+1] = 0x80
	}
}

// An info is what an encoder says of the whole file, in a first frame that has no sound.
type info struct {
	frames         int
	gapless        bool // it tells the samples that the encoder added at each end
	delay, padding int
}

func (f frame) info() (in info, found bool) {
	start, end := f.side()
	rest := f[4+end-start:] // encoders put it here even if there is a checksum
	if len(rest) < 8 || !bytes.HasPrefix(rest, []byte("Xing")) && !bytes.HasPrefix(rest, []byte("Info")) {
		return in, len(f) > 36 && bytes.HasPrefix(f[36:], []byte("VBRI"))
	}
	flags, rest := rest[7], rest[8:]
	for bit, size := range []int{4, 4, 100, 4} { // frames, bytes, a table for seeking, and quality
		if flags>>bit&1 != 0 && len(rest) >= size {
			if bit == 0 {
				in.frames = int(binary.BigEndian.Uint32(rest))
			}
			rest = rest[size:]
		}
	}
	if len(rest) >= 24 && (bytes.HasPrefix(rest, []byte("LAME")) || bytes.HasPrefix(rest, []byte("Lav"))) {
		both := int(binary.BigEndian.Uint32(rest[20:]))
		in.gapless, in.delay, in.padding = true, both>>12&0xfff, both&0xfff
	}
	return in, true
}
