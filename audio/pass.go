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
