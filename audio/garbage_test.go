package audio_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"unsafe"

	"vole/audio"
)

const registerBytes = 10 << 10 // all the state that Render changes but the echo's line

func memory(chip *audio.Chip) []byte { return (*[audio.ChipSize]byte)(unsafe.Pointer(chip))[:] }

// exercise makes the calls that the host makes on memory that a cart has had.
func exercise(chip *audio.Chip) {
	run(chip, 2)
	chip.MusicPosition()
	chip.Level(0)
}

func TestGarbageCannotHarmTheHost(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	chip := newChip()
	bytes := memory(chip)
	// Edge values reach further than uniform noise, which mostly switches things off.
	edges := []byte{0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 0x7f, 0x80, 0xff, 0xff}
	scribble := func(bytes []byte, uniform bool) {
		for i := range bytes {
			bytes[i] = byte(random.Uint32())
			if !uniform {
				bytes[i] = edges[bytes[i]%16]
			}
		}
	}
	for _, uniform := range []bool{true, false} {
		scribble(bytes, uniform)
		for range 1500 {
			scribble(bytes[:registerBytes], uniform)
			exercise(chip)
			chip.PlayWith(audio.Sound(random.IntN(3000)), audio.Options{From: random.IntN(3)})
			chip.Crossfade(audio.Sound(random.IntN(3000)), random.IntN(3))
			exercise(chip)
		}
	}
	for _, scene := range scenes {
		chip := playScene(t, scene.text)
		run(chip, 3)
		bytes := memory(chip)
		// The sound table's first entries follow the echo's line.
		regions := [][]byte{bytes[:5<<10], bytes[144<<10:][:128]}
		clean := [][]byte{append([]byte(nil), regions[0]...), append([]byte(nil), regions[1]...)}
		for range 600 {
			for i, region := range regions {
				copy(region, clean[i])
				for range len(region) / 40 {
					scribble(region[random.IntN(len(region)-3):][:random.IntN(4)+1], false)
				}
			}
			exercise(chip)
		}
	}
}

func TestAnyArgumentsAreHarmless(t *testing.T) {
	chip := playScene(t, scenes[len(scenes)-1].text)
	for _, n := range []int{math.MinInt, -1, 0, 1, 1 << 31, math.MaxInt} {
		for _, s := range []audio.Sound{0, 1, 2, 3, 1 << 20, audio.Lose.Vary(n), math.MaxUint32} {
			options := audio.Options{Volume: n, Pan: n, Transpose: n, FadeIn: n, From: n}
			chip.MusicWith(s, options)
			chip.PlayWith(s, options)
			chip.SetTempo(n)
			chip.Level(n)
			chip.Frames(s)
			exercise(chip)
			chip.Fade(s, n)
			exercise(chip)
		}
	}
	chip.StopAll()
	if peak := loudest(left(run(chip, 2))[audio.FramesPerTick:]); peak != 0 {
		t.Errorf("sound goes on at %.0f after StopAll", peak)
	}
}

// FuzzRender pokes a playing chip. Each three bytes are an address and a value.
func FuzzRender(f *testing.F) {
	f.Add([]byte{0, 6, 0xff, 100, 0, 1, 0x80, 0x0a, 9})
	chip := playScene(f, "@a = sample \"mono\"\n@b = sample \"compressed\"\n@a c\n@b c\n@organ {echo=50} c\n@snare c")
	run(chip, 2)
	bytes := memory(chip)
	clean := append([]byte(nil), bytes[:160<<10]...)
	f.Fuzz(func(_ *testing.T, pokes []byte) {
		copy(bytes, clean)
		for ; len(pokes) >= 3; pokes = pokes[3:] {
			address := (int(pokes[0]) | int(pokes[1])<<8) % registerBytes
			if address >= 7<<10 {
				address += 137 << 10 // the sound table
			}
			bytes[address] = pokes[2]
		}
		exercise(chip)
	})
}
