// Package audio is the console's sound chip.
package audio

// The chip's fixed measures.
const (
	Rate          = 48000   // frames a second
	FramesPerTick = 800     // frames in one Block
	ChipSize      = 9 << 20 // bytes in a Chip
)

// A Frame is one stereo sample.
type Frame struct{ L, R int16 }

// A Block is one tick of sound.
type Block [FramesPerTick]Frame

// A Sound is a handle to an effect, a song or a sample. The zero Sound is silence.
type Sound uint32

// A Chip is the sound hardware: flat data, so a copy is a snapshot.
type Chip struct {
	effect, music Sound
	_             [ChipSize - 8]byte
}

// PowerOn makes a zeroed Chip ready.
func (c *Chip) PowerOn() { c.effect, c.music = 0, 0 }

// Render makes the next tick of sound.
func (c *Chip) Render(out *Block) { *out = Block{} }

// Play starts s as an effect.
func (c *Chip) Play(s Sound) { c.effect = s }

// Music starts s as the music.
func (c *Chip) Music(s Sound) { c.music = s }
