// Package midi imports standard MIDI files onto the chip's voices.
//
// Each family of General MIDI's instruments, and each drum, becomes one of the chip's. A note takes its channel's volume, expression,
// pan and pitch bend as they are when it starts. The sustain pedal holds notes. A loop starts at controller 111, as in
// RPG Maker, or at a marker "loopStart", and ends with the song or at a marker "loopEnd".
package midi

import (
	"slices"
	"strings"

	"vole/tools/asset"
	"vole/tools/asset/song"
)

const drumChannel = 9

// The controllers that are followed.
const (
	dataEntry, volume, pan, expression, pedal = 6, 7, 10, 11, 64
	parameterLow, parameterHigh, loopStart    = 100, 101, 111
	allSoundOff, resetAll, allNotesOff        = 120, 121, 123
)

// A channel is the state of one of the sixteen, and what it has played.
type channel struct {
	song.Part
	program         int
	controllers     [128]byte
	bend, bendRange float64    // from -1 to 1, and in semitones
	sounding        []sounding // at most one for each key
}

type sounding struct {
	key      byte
	index    int     // in Notes
	strength float64 // the gain of its velocity
	lifted   bool    // only the pedal holds it
	repeated bool    // it was struck before its key was lifted
}

type player struct {
	score    song.Score
	channels [16]channel
	now      float64
	notes    int

	loops         bool
	loop, loopEnd float64
}

// Decode reads a MIDI file.
func Decode(data []byte) (*asset.Song, error) {
	f, err := parse(data)
	if err != nil {
		return nil, err
	}
	p := &player{score: song.Score{Notes: f.notes}}
	for i := range p.channels {
		c := &p.channels[i]
		c.controllers[volume], c.controllers[pan], c.bendRange = 100, 64, 2
		c.reset()
	}
	beat, tick := 0.5, 0 // seconds, and the tick of the last event
	for _, e := range f.events {
		p.now += float64(float64(e.tick-tick) * f.secondsATick(beat))
		tick = e.tick
		switch {
		case e.status == meta && e.first == setTempo && len(e.text) == 3:
			beat = max(float64(int(e.text[0])<<16|int(e.text[1])<<8|int(e.text[2])), 1) / 1e6
			p.score.Tempos = append(p.score.Tempos, song.Tempo{At: p.now, BPM: 60 / beat})
		case e.status == meta && e.first == marker:
			p.mark(strings.ToLower(strings.NewReplacer(" ", "", "_", "").Replace(e.text)))
		case e.status != meta:
			p.play(e)
		}
		if p.notes > song.MaxNotes {
			return nil, song.ErrTooMany
		}
	}
	end := p.now
	if p.loopEnd > p.loop {
		end, p.loops = p.loopEnd, true
	}
	for i := range p.channels {
		c := &p.channels[i]
		c.release(p.now, func(sounding) bool { return true })
		c.Notes = slices.DeleteFunc(c.Notes, func(n song.Note) bool { return n.At >= end })
		c.End, c.Loops, c.Loop = end, p.loops, p.loop
		p.score.Parts = append(p.score.Parts, c.Part)
	}
	return p.score.Arrange()
}

func (p *player) mark(text string) {
	switch text {
	case "loopstart":
		p.loops, p.loop = true, p.now
	case "loopend":
		p.loopEnd = p.now
	}
}

func (p *player) play(e event) {
	c := &p.channels[e.status&15]
	switch kind := e.status & 0xf0; {
	case kind == noteOn && e.second > 0:
		c.strike(e, p.now)
		p.notes++
	case kind == noteOn || kind == noteOff:
		c.lift(e.first, p.now)
	case kind == programChange:
		c.program = int(e.first)
	case kind == pitchBend:
		bend := float64(128*int(e.second)+int(e.first)-8192) / 8192
		if bend != c.bend && c.isHolding(p.now) {
			p.score.Notes.Add("a note keeps the pitch that it starts with, so its bends were left out")
		}
		c.bend = bend
	case kind == controlChange:
		p.control(c, e.first, e.second)
	}
	if c.controllers[pedal] < 64 {
		c.release(p.now, func(s sounding) bool { return s.lifted })
	}
}

func (p *player) control(c *channel, controller, value byte) {
	before := c.loudness()
	c.controllers[controller] = value
	switch controller {
	case volume, expression:
		// A note that swells is played at its loudest, since at its start it may be silent.
		for _, s := range c.sounding {
			c.Notes[s.index].Volume = max(c.Notes[s.index].Volume, s.strength*c.loudness())
		}
		if c.loudness() != before && c.isHolding(p.now) {
			p.score.Notes.Add("a note keeps one volume, so its swells and fades were left out")
		}
	case dataEntry:
		if c.controllers[parameterHigh] == 0 && c.controllers[parameterLow] == 0 {
			c.bendRange = float64(value)
		}
	case loopStart:
		p.mark("loopstart")
	case resetAll:
		c.reset()
	case allSoundOff, allNotesOff:
		c.release(p.now, func(sounding) bool { return true })
	}
}

func (c *channel) reset() {
	c.controllers[expression], c.controllers[pedal], c.controllers[parameterHigh], c.controllers[parameterLow], c.bend = 127, 0, 127, 127, 0
}

func (c *channel) isHolding(now float64) bool {
	return slices.ContainsFunc(c.sounding, func(s sounding) bool { return c.Notes[s.index].At < now })
}

// gain is what a velocity or a volume multiplies the sound by, as General MIDI recommends.
func gain(value byte) float64 { return float64(value) * float64(value) / (127 * 127) }

// loudness is scaled so that the usual volume and velocity, both 100, are about MML's v7.
func (c *channel) loudness() float64 {
	return 1.25 * gain(c.controllers[volume]) * gain(c.controllers[expression])
}

func (c *channel) strike(e event, now float64) {
	n := song.Note{At: now, Volume: gain(e.second) * c.loudness(), Pan: max((int(c.controllers[pan])-64)*100/63, -100)}
	if e.status&15 == drumChannel {
		const held = 0.1 // seconds: a drum rings out whenever its key is lifted
		n.Instrument, n.Key = song.Drum(int(e.first))
		n.End = now + held
	} else {
		n.Instrument, n.Key = song.Program(c.program), float64(e.first)+float64(c.bend*c.bendRange)
		repeated := slices.ContainsFunc(c.sounding, func(s sounding) bool { return s.key == e.first && !s.lifted })
		c.release(now, func(s sounding) bool { return s.key == e.first })
		c.sounding = append(c.sounding, sounding{key: e.first, index: len(c.Notes), strength: gain(e.second), repeated: repeated})
	}
	c.Notes = append(c.Notes, n)
}

func (c *channel) lift(key byte, now float64) {
	i := slices.IndexFunc(c.sounding, func(s sounding) bool { return s.key == key })
	switch {
	case i < 0:
	case c.sounding[i].repeated && now-c.Notes[c.sounding[i].index].At < 0.03:
		c.sounding[i].repeated = false // this is the end of the note before, written just after the start of this one
	default:
		c.sounding[i].lifted = true
	}
}

func (c *channel) release(now float64, ends func(sounding) bool) {
	c.sounding = slices.DeleteFunc(c.sounding, func(s sounding) bool {
		if ends(s) {
			c.Notes[s.index].End = now
		}
		return ends(s)
	})
}
