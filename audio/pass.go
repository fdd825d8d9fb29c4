package audio

// Frames returns the length of one pass of s. A song's ends with its last note
// or rest, before any release or echo has rung out.
func (c *Chip) Frames(s Sound) int {
	sounds := c.library()
	switch e := sounds.lookUp(s); {
	case s.readyMade():
		r := s.recipe()
		return sounds.songFrames(&entry{rate: uint32(r.tempo), end: r.length})
	case e.isSample():
		rate := int64(max(e.rate, 1))
		return int((int64(e.count)*Rate + rate/2) / rate)
	case e.kind == kindSong:
		return sounds.songFrames(&e)
	}
	return 0
}

// songFrames returns the frames until a song's end.
func (l library) songFrames(song *entry) int {
	tempo := Tempo(song.rate)
	const fractionBits = 12
	var frames int64
	var from uint32
	advance := func(to uint32) {
		const framesPerMinute = 60 * Rate * int64(BPM)
		frames += (int64(to) - int64(from)) * (framesPerMinute / 5760) << fractionBits / (int64(max(tempo, 1)) * (Beat / 5760))
		from = to
	}
	for i := range min(song.count, noteSlots) {
		if note := l.note(song, song.slot(i)); note.Kind == TempoChange {
			advance(note.At)
			tempo = Tempo(note.Length)
		}
	}
	advance(song.end)
	return int((frames + 1<<(fractionBits-1)) >> fractionBits)
}
