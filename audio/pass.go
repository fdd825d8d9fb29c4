package audio

// Frames returns the length of one pass of s. A song's ends with its last note
// or rest, before any release or echo has rung out.
func (c *Chip) Frames(s Sound) int {
	switch e := c.lookUp(s); {
	case s.readyMade():
		r := s.recipe()
		return songFrames(nil, r.tempo, r.length)
	case e.isSample():
		rate := int64(max(e.rate, 1))
		return int((int64(e.count)*Rate + rate/2) / rate)
	case e.kind == kindSong && uint64(e.start)+uint64(e.count) <= noteSlots:
		return songFrames(c.notes[e.start:][:e.count], Tempo(e.rate), e.end)
	}
	return 0
}

// songFrames returns the frames until a pulse, given the notes before it in order of time.
func songFrames(notes []Note, tempo Tempo, end uint32) int {
	const fractionBits = 12
	var frames int64
	var from uint32
	advance := func(to uint32) {
		const framesPerMinute = 60 * Rate * int64(BPM)
		frames += (int64(to) - int64(from)) * (framesPerMinute / 5760) << fractionBits / (int64(max(tempo, 1)) * (Beat / 5760))
		from = to
	}
	for _, note := range notes {
		if note.Kind == TempoChange {
			advance(note.At)
			tempo = Tempo(note.Length)
		}
	}
	advance(end)
	return int((frames + 1<<(fractionBits-1)) >> fractionBits)
}

// RenderPass returns one pass of s alone, exactly Frames(s) long. It is for tools:
// it first silences whatever the Chip was playing, and leaves it silent.
func (c *Chip) RenderPass(s Sound) []Frame {
	length := c.Frames(s)
	frames := make([]Frame, length+FramesPerTick)
	c.hush()
	c.MusicWith(s, Options{Once: true})
	for at := 0; at < length; at += FramesPerTick {
		c.Render((*Block)(frames[at:]))
	}
	c.hush()
	if e := c.lookUp(s); !e.isSample() { // the last notes are still sounding, and must not end in a click
		fade := min(length, minAttack*stepFrames)
		for i := range fade {
			f := &frames[length-1-i]
			f.L, f.R = int16(int(f.L)*i/fade), int16(int(f.R)*i/fade)
		}
	}
	return frames[:length]
}

// hush drops all sound at once, the echo's too.
func (c *Chip) hush() {
	c.Voices, c.channels, c.claims = [VoiceCount]Voice{}, [VoiceCount]channel{}, [VoiceCount]claim{}
	c.players = [playerCount]player{}
	c.echo, c.hasTail, c.ducking = echoState{}, 0, 0
	clear(c.echoLine[:])
}
