package audio

// A player reads one Sound's notes and starts them on voices.
type player struct {
	score entry  // a copy of the Sound's entry, or one that points to the player's scratch notes
	clock uint64 // since the start, in units of which clockUnits make a pulse
	base  uint64 // the pulse, counted as clock is, where this pass's pulse 0 lies
	heard uint64 // the pulse of the step being mixed
	sound Sound  // 0 when the player is free
	// serial is unique to this playing, and larger for later ones.
	serial    uint32
	next      uint32 // the first note not yet started, counted from score.start
	tempo     uint32
	fade      int32 // with 8 bits more fraction than unity
	fadeSlope int32 // for each step
	speed     int16 // percent
	volume    int16 // percent
	pan       int16
	transpose int16 // semitones
	looping   uint8
	paused    uint8
	fresh     uint8 // 1 until Render first sees it
	recording uint8 // 1 if the Sound is a sample, played as one endless note
	// current holds, for each track, 1 + the slot of the note that it last reached, to be picked up if its voice comes back in time.
	current  [VoiceCount]uint16
	crossing uint8 // 1 if its fades are a crossfade's
	_        [19]byte
}

// A claim says which effect has a voice, and for which of its tracks. Unclaimed voices are the music's.
type claim struct{ player, track uint8 }

// In one step the clock gains clockRate * tempo * speed. The sum is exact, so tempo never drifts.
const (
	clockUnits = 25 * uint64(BPM) * 100
	clockRate  = Beat * 25 / (60 * stepsPerSecond)
)

// maxNotesPerStep bounds the sequencer's work. Later notes wait for the next step.
const maxNotesPerStep = 32

const fullFade = unity << 8

// sequence runs one player for one step.
func (m *mixer) sequence(index, step int) {
	c := m.chip
	p := &c.players[index]
	if p.sound == 0 || p.paused != 0 {
		return
	}
	p.fade = min(p.fade+p.fadeSlope, fullFade)
	if p.fade <= 0 {
		c.free(index)
		for voice := range c.channels {
			if c.channels[voice].serial == p.serial {
				m.cut(voice, step)
			}
		}
		return
	}
	p.fresh = 0
	for range maxNotesPerStep {
		now := p.pulse()
		if p.next < p.score.count {
			slot := p.score.slot(p.next)
			note := m.note(&p.score, slot)
			if p.base+uint64(note.At) > now {
				break
			}
			p.next++
			if note.Kind == TempoChange {
				p.setTempo(note.Length, p.base+uint64(note.At))
			} else {
				p.current[note.Track%VoiceCount] = uint16(slot + 1)
				m.strike(index, note, step)
			}
			continue
		}
		if p.recording != 0 || p.base+uint64(p.score.end) > now {
			break
		}
		if p.looping == loopNever || p.looping == loopIfMarked && p.score.loops == 0 {
			c.free(index)
			return
		}
		p.setTempo(p.score.loopTempo, p.base+uint64(p.score.end))
		p.base += uint64(p.score.end - p.score.loop)
		p.next, p.current = m.firstNoteFrom(&p.score, p.score.loop), [VoiceCount]uint16{}
	}
	p.heard = p.pulse()
	m.resume(index, step)
	p.clock += clockRate * uint64(min(p.tempo, uint32(MaxTempo))) * uint64(clamp(p.speed, 0, maxSpeed))
}

func (p *player) pulse() uint64 { return p.clock / clockUnits }

// setTempo changes tempo as of a pulse just past, so that the part of a step since then isn't mistimed.
func (p *player) setTempo(tempo uint32, pulse uint64) {
	since := p.clock - pulse*clockUnits
	p.clock += since*uint64(tempo)/uint64(max(p.tempo, 1)) - since
	p.tempo = tempo
}

// voiceFor returns the voice of a player's track, or -1 while it has none.
func (c *Chip) voiceFor(index int, track uint8) int {
	track %= VoiceCount
	for voice, owner := range c.claims {
		if int(owner.player) != index || c.Voices[voice].Gate != 0 {
			continue
		}
		if index == musicPlayer && voice == int(track) || index != musicPlayer && owner.track == track {
			return voice
		}
	}
	return -1
}

// strike starts a note if its track has a voice.
func (m *mixer) strike(index int, note *Note, step int) {
	c := m.chip
	p := &c.players[index]
	voice := c.voiceFor(index, note.Track)
	if voice < 0 {
		return
	}
	ch := &c.channels[voice]
	pitch := int32(note.Pitch) + int32(p.transpose)*int32(Semitone)
	if note.Kind == Slurred && ch.state == held && ch.serial == p.serial {
		ch.glideFrom, ch.glideAt = ch.pitch+ch.glide()-pitch, ch.age
	} else {
		m.begin(voice, step, m.instrument(&p.score, note))
	}
	ch.serial, ch.player = p.serial, uint8(index)
	ch.pitch, ch.volume, ch.pan = pitch, int32(note.Volume)*unity/255, int32(note.Pan)+int32(p.pan)
	ch.until = p.base + uint64(note.At) + uint64(note.Length)
	if p.recording != 0 {
		ch.looping, ch.until = p.looping, 1<<64-1
		// The clock counts seconds as beats, so it says how much of the recording has been missed.
		if missed := p.clock / (clockRate * 60 * uint64(BPM) * 100); missed > 0 {
			e := m.lookUp(p.sound)
			ch.position = missed * stepFrames * m.sampleSpeed(&e, pitch)
			ch.instrument.Attack = 5
		}
	}
}

// resume picks up the notes that are still in progress on tracks that have their
// voices back. It ends a recording that has played out.
func (m *mixer) resume(index, step int) {
	c := m.chip
	p := &c.players[index]
	for track, slot := range p.current {
		if slot == 0 {
			continue
		}
		note := m.note(&p.score, uint32(slot-1))
		if index == musicPlayer && c.channels[track].serial == p.serial && c.channels[track].state != silent {
			continue // it is sounding
		}
		voice := c.voiceFor(index, uint8(track))
		if voice < 0 {
			if p.recording != 0 && index != musicPlayer {
				c.free(index)
			}
			continue
		}
		ch := &c.channels[voice]
		if ch.state != silent {
			continue
		}
		instrument := m.instrument(&p.score, note)
		// A drum or a plucked note would be heard as a new one, off the beat.
		dies := instrument.Wave == Sampled || instrument.Decay > 0 && instrument.Sustain <= 0
		switch {
		case ch.serial == p.serial:
			p.current[track] = 0
			if p.recording != 0 {
				c.free(index)
			}
		case p.recording != 0 || !dies && p.heard < p.base+uint64(note.At)+uint64(note.Length):
			m.strike(index, note, step)
		default:
			p.current[track] = 0
		}
	}
}

// follow keeps a sounding note in step with the player that began it.
func (m *mixer) follow(ch *channel) {
	if ch.serial == 0 {
		return
	}
	p := &m.chip.players[ch.player%playerCount]
	if p.serial != ch.serial {
		ch.release()
		return
	}
	if m.chip.formatOne() {
		p.crossing = 0 // there the byte was unused
	}
	ch.fader = p.gain()
	if p.sound == 0 || ch.until <= p.heard {
		ch.release()
	}
}
