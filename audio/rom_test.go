package audio_test

import (
	"bytes"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"vole/audio"
	"vole/machine/rom"
)

// addSounds adds some of every kind to a chip, and calls after between them.
func addSounds(t testing.TB, chip *audio.Chip, after func()) (sounds []audio.Sound) {
	pcm := make([]int16, 30000)
	for i := range pcm {
		pcm[i] = int16(i*i%9000 - 4000)
	}
	for _, sample := range []audio.Sample{
		{PCM: pcm, Channels: 2, Rate: 44100, Compressed: true}, {PCM: pcm[:9000], Channels: 1, Rate: 8000, LoopStart: 99, LoopEnd: 2000},
	} {
		sounds = append(sounds, addSample(t, chip, sample))
		after()
	}
	wave, err := chip.AddWavetable([]int16{0, 9, 3, 1})
	if err != nil {
		t.Fatal(err)
	}
	song := audio.Song{Instruments: []audio.Instrument{{Wave: audio.Wavetable, Source: wave}, {Wave: audio.Sampled, Source: sounds[1]}}, Tempo: 600 * audio.BPM, Length: 8 * audio.Beat}
	for i := range uint32(8) {
		song.Notes = append(song.Notes, audio.Note{At: i * audio.Beat, Length: 2 * audio.Beat, Pitch: audio.MiddleC, Instrument: uint16(i % 2), Volume: 200, Track: uint8(i % 2)})
	}
	added, err := chip.AddSong(song)
	if err != nil {
		t.Fatal(err)
	}
	after()
	sounds = append(sounds, added, load(t, chip, "t400 @lead c d e t200 $ f g"))
	after()
	return sounds
}

// burnSounds returns a ROM of what addSounds adds.
func burnSounds(t testing.TB) ([]byte, []audio.Sound) {
	r, chip := new(rom.ROM), newChip()
	sounds := addSounds(t, chip, func() {
		if err := chip.Burn(r); err != nil {
			t.Fatal(err)
		}
	})
	data := r.Encode()
	rom.Seal(data, crc32.ChecksumIEEE)
	return data, sounds
}

func TestTheROMSoundsAsRAMDoes(t *testing.T) {
	data, burnt := burnSounds(t)
	r, err := rom.Open(data)
	fromRAM, fromROM := newChip(), newChip()
	if added := addSounds(t, fromRAM, func() {}); err != nil || !fromROM.Insert(r) || !slices.Equal(added, burnt) {
		t.Fatalf("the sounds are %v in RAM and %v in ROM: %v", added, burnt, err)
	}
	const ownSong = "t300 @bass c e g"
	own := load(t, fromROM, ownSong)
	if own != load(t, fromRAM, ownSong) {
		t.Fatalf("the game's own song is %d", own)
	}
	for _, s := range append(burnt, own) {
		var heard [2][]audio.Frame
		for i, chip := range []*audio.Chip{fromRAM, fromROM} {
			chip.MusicWith(s, audio.Options{From: 1})
			chip.Play(burnt[0])
			heard[i] = run(chip, 70)
		}
		if !slices.Equal(heard[0], heard[1]) || fromRAM.Frames(s) != fromROM.Frames(s) || fromRAM.MusicPosition() != fromROM.MusicPosition() {
			t.Errorf("sound %d differs", s)
		}
	}
	fromROM.Unload()
	if fromROM.Frames(own) != 0 || fromROM.Frames(burnt[2]) == 0 || fromRAM.Insert(r) {
		t.Error("Unload keeps the game's song or drops an asset, or a ROM was inserted under handles that are in use")
	}
}

// playGarbled starts every sound of a ROM whose tables have been patched, in groups of a table, an offset and a value.
func playGarbled(t *testing.T, pristine []byte, patch []byte) {
	data := bytes.Clone(pristine)
	r, _ := rom.Open(data)
	for group := range slices.Chunk(patch, 3) {
		if table := r.Section(rom.Sounds + rom.Part(group[0]%3)).Bytes(); len(group) == 3 {
			table[int(group[1])%len(table)] = group[2]
		}
	}
	rom.Seal(data, crc32.ChecksumIEEE)
	r, _ = rom.Open(data)
	sealed, chip := bytes.Clone(data), newChip()
	chip.Insert(r)
	for s := range audio.Sound(7) {
		chip.MusicWith(s, audio.Options{From: int(s % 2)})
		chip.Play(6 - s)
		chip.Frames(s)
		exercise(chip)
	}
	if !bytes.Equal(data, sealed) {
		t.Error("the chip wrote to the ROM")
	}
}

func TestGarbageInTheROMCannotHarmTheHost(t *testing.T) {
	data, _ := burnSounds(t)
	random := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		var patch []byte
		for range random.IntN(40) {
			patch = append(patch, byte(random.Uint32()), byte(random.Uint32()), []byte{0, 1, 2, 3, 4, 0x7f, 0x80, 0xff}[random.IntN(8)])
		}
		playGarbled(t, data, patch)
	}
}

func FuzzGarbledROM(f *testing.F) {
	data, _ := burnSounds(f)
	f.Add([]byte{0, 7, 0xff})
	f.Fuzz(func(t *testing.T, patch []byte) { playGarbled(t, data, patch) })
}
