package audio

// Options are the rarer choices in playing a Sound. The zero value plays it plainly.
type Options struct {
	Volume    int  // percent; 0 means 100, and Exactly(0) is silence
	Pan       int  // from -100, left, to 100, right
	Transpose int  // semitones
	FadeIn    int  // ticks
	Crossfade int  // ticks over which the old music fades out, as this fades in; only for music
	From      int  // the beat to start at; seconds for a sample
	Loop      bool // repeat until stopped, as music does anyway
	Once      bool // play one pass, even as music or with a loop point
}

// Exactly makes an option or an instrument's setting mean what it says, also at 0,
// where it would mean its default. It is for a volume that may fade to nothing:
//
//	a.PlayWith(step, audio.Options{Volume: audio.Exactly(100 - distance)})
//
// They take any negative number as a true zero, and Exactly(0) is -1.
func Exactly[T int | int16](value T) T {
	if value <= 0 {
		return -1
	}
	return value
}

const maxSpeed = 1000 // percent

// Play starts s as an effect. It plays once or, if it has a loop point, until it is stopped.
func (c *Chip) Play(s Sound) { c.PlayWith(s, Options{}) }

// PlayWith starts s as an effect. Equal calls in one tick play once.
func (c *Chip) PlayWith(s Sound, options Options) {
	tracks := c.tracks(s)
	if tracks == 0 {
		return
	}
	p := newPlayer(s, options)
	for i := musicPlayer + 1; i < playerCount; i++ {
		if old := &c.players[i]; old.sound == s && old.fresh != 0 && old.pan == p.pan && old.transpose == p.transpose {
			old.volume = max(old.volume, p.volume)
			return
		}
	}
	var taken [VoiceCount]bool
	var voices [VoiceCount]int
	for track := range tracks {
		voices[track] = c.findVoice(s, &taken)
		if voices[track] < 0 {
			tracks = track
			break
		}
		taken[voices[track]] = true
	}
	if tracks == 0 {
		return
	}
	index := 1 + voices[0] // no other effect can have the same first voice
	c.stop(index)
	for track, voice := range voices[:tracks] {
		c.claims[voice] = claim{uint8(index), uint8(track)}
		c.channels[voice].doom()
	}
	c.start(index, p, options.From)
}

// findVoice makes room for one track of an effect, and returns -1 if the cart has every voice.
func (c *Chip) findVoice(s Sound, taken *[VoiceCount]bool) int {
	musicTracks := 0
	if music := &c.players[musicPlayer]; music.sound != 0 {
		musicTracks = int(music.score.tracks)
	}
	best, bestCost := -1, uint64(1<<64-1)
	for voice := VoiceCount - 1; voice >= 0; voice-- {
		if taken[voice] || c.Voices[voice].Gate != 0 {
			continue
		}
		// The cost is a rank, then a serial, so that the oldest of equals goes first.
		var rank, serial uint32
		index, ch := c.claims[voice].player%playerCount, &c.channels[voice]
		switch effect := &c.players[index]; {
		case index != musicPlayer && effect.sound.family() == s.family():
			rank, serial = 2, effect.serial
		case index != musicPlayer && effect.looping != loopAlways && effect.score.loops == 0:
			rank, serial = 4, effect.serial
		case index != musicPlayer:
			rank, serial = 5, effect.serial
		case voice >= musicTracks && ch.state == silent:
			rank = 0
		case voice >= musicTracks: // only the end of a note is ringing
			rank, serial = 1, ch.serial
		case voice >= VoiceCount/2:
			rank = 3
		default: // the music's first voices carry its tune
			rank = 6
		}
		if cost := uint64(rank)<<32 | uint64(serial); cost < bestCost {
			best, bestCost = voice, cost
		}
	}
	if best >= 0 {
		if index := int(c.claims[best].player % playerCount); index != musicPlayer {
			c.stop(index)
		}
	}
	return best
}

// Music plays s as the music, in place of any other, over and over. If s is
// already playing it carries on, so a cart may say this every tick. Music(0) stops the music.
func (c *Chip) Music(s Sound) {
	if p := &c.players[musicPlayer]; p.sound != s || p.fadeSlope < 0 {
		c.MusicWith(s, Options{})
	}
}

// MusicWith starts s as the music, afresh even if it is already playing.
func (c *Chip) MusicWith(s Sound, options Options) {
	if options.Crossfade > 0 {
		c.retireMusic(options.Crossfade)
	} else {
		c.leaving.stop()
	}
	c.stop(musicPlayer)
	if c.tracks(s) == 0 {
		return
	}
	options.Loop = true
	p := newPlayer(s, options)
	if options.Crossfade > 0 && options.FadeIn == 0 {
		p.fade, p.fadeSlope, p.crossing = 0, slopeOver(fullFade, options.Crossfade), 1
	}
	c.start(musicPlayer, p, options.From)
}

// tracks returns how many voices s needs, or 0 if it can't be played.
func (c *Chip) tracks(s Sound) int {
	switch e := c.library().lookUp(s); {
	case s.readyMade(), e.isSample():
		return 1
	case e.kind == kindSong:
		return clamp(int(e.tracks), 1, VoiceCount)
	}
	return 0
}

func newPlayer(s Sound, options Options) player {
	p := player{
		sound: s, fresh: 1, speed: 100, fade: fullFade,
		volume:    int16(clamp(options.Volume, 0, 100)),
		pan:       int16(clamp(options.Pan, -100, 100)),
		transpose: int16(clamp(options.Transpose, -128, 128)),
	}
	if options.Volume == 0 {
		p.volume = 100
	}
	if options.FadeIn > 0 {
		p.fade, p.fadeSlope = 0, slopeOver(fullFade, options.FadeIn)
	}
	if options.Once {
		p.looping = loopNever
	} else if options.Loop {
		p.looping = loopAlways
	}
	return p
}

// slopeOver returns the change for each step that covers distance within ticks.
func slopeOver(distance int32, ticks int) int32 {
	return distance/int32(clamp(ticks, 1, 1<<20)*stepsPerTick) + 1
}

// start gives a player its score and sets it going from a beat.
func (c *Chip) start(index int, p player, beat int) {
	p.score = c.library().lookUp(p.sound)
	if p.score.kind != kindSong {
		r := recipe{instrument: Instrument{Wave: Sampled, Source: p.sound}, count: 1, tempo: 60 * BPM}
		r.notes[0] = Note{Pitch: MiddleC, Volume: 255}
		if p.sound.readyMade() {
			r = p.sound.recipe()
		} else {
			p.recording = 1
		}
		c.instruments[index] = r.instrument
		for i, note := range r.notes {
			note.Instrument = uint16(index)
			c.notes[index*scratchNotes+i] = note
		}
		p.score = entry{
			kind: kindSong, tracks: 1, loops: p.score.loops, start: uint32(index * scratchNotes), count: r.count,
			end: r.length, rate: uint32(r.tempo), loopTempo: uint32(r.tempo),
		}
	}
	p.tempo = p.score.rate
	if beat > 0 {
		c.seek(&p, uint32(min(beat, (1<<32-1)/Beat))*Beat)
	}
	if p.score.echo.Time != 0 && (index == musicPlayer || c.players[musicPlayer].sound == 0) {
		c.Echo = p.score.echo
	}
	c.serial = c.serial%(1<<32-1) + 1
	p.serial = c.serial
	c.players[index] = p
}

// seek moves a new player on to a pulse, with the tempo and the notes that are in force there.
func (c *Chip) seek(p *player, pulse uint32) {
	sounds := c.library()
	if p.recording == 0 {
		pulse = min(pulse, p.score.end)
		p.next = sounds.firstNoteFrom(&p.score, pulse)
	}
	p.clock = uint64(pulse) * clockUnits
	for i := range p.next {
		slot := p.score.slot(i)
		if note := sounds.note(&p.score, slot); note.Kind == TempoChange {
			p.tempo = note.Length
		} else {
			p.current[note.Track%VoiceCount] = uint16(slot + 1)
		}
	}
}

// free ends a player and hands its voices back. Its notes ring out.
func (c *Chip) free(index int) {
	c.players[index].sound = 0
	for voice := range c.claims {
		if int(c.claims[voice].player) == index {
			c.claims[voice] = claim{}
		}
	}
}

// stop frees a player, if it is playing, and cuts its notes.
func (c *Chip) stop(index int) {
	if c.players[index].sound != 0 {
		c.cutNotes(index)
		c.free(index)
	}
}

func (c *Chip) cutNotes(index int) {
	for voice := range c.channels {
		if ch := &c.channels[voice]; ch.serial == c.players[index].serial {
			ch.doom()
		}
	}
}

// doom has the next Render cut the channel's note.
func (ch *channel) doom() {
	if ch.state != silent {
		ch.doomed = 1
	}
}

// Stop ends every playing of s, as an effect or as the music.
func (c *Chip) Stop(s Sound) { c.Fade(s, 0) }

// Fade lowers every playing of s to silence over some ticks, and then stops it.
func (c *Chip) Fade(s Sound, ticks int) {
	if c.leaving.player.sound == s && s != 0 {
		c.hastenLeaving(ticks)
	}
	for index := range c.players {
		switch p := &c.players[index]; {
		case p.sound != s || s == 0:
		case ticks <= 0 || p.paused != 0:
			c.stop(index)
		default: // a fade that is already quicker goes on, so that this can be said every tick
			p.fadeSlope = min(p.fadeSlope, -slopeOver(p.fade, ticks))
		}
	}
}

// StopAll ends the music, every effect and the cart's own notes. The echo rings out.
func (c *Chip) StopAll() {
	c.leaving.stop()
	for index := range c.players {
		c.free(index)
	}
	for voice := range c.channels {
		c.Voices[voice].Gate, c.Voices[voice].starts = 0, c.channels[voice].starts
		c.channels[voice].doom()
	}
}

// Playing reports whether s is playing, as an effect or as the music.
func (c *Chip) Playing(s Sound) bool {
	for index := range c.players {
		if c.players[index].sound == s && s != 0 {
			return true
		}
	}
	return c.leaving.player.sound == s && s != 0
}

// CurrentMusic returns the music, or 0 if there is none.
func (c *Chip) CurrentMusic() Sound { return c.players[musicPlayer].sound }

// FadeMusic lowers the music to silence over some ticks, and then stops it.
func (c *Chip) FadeMusic(ticks int) {
	c.hastenLeaving(ticks)
	c.Fade(c.CurrentMusic(), ticks)
}

// PauseMusic holds the music where it is, or lets it go on.
func (c *Chip) PauseMusic(paused bool) {
	p := &c.players[musicPlayer]
	p.paused = 0
	if paused {
		c.leaving.stop()
	}
	if paused && p.sound != 0 {
		p.paused = 1
		c.cutNotes(musicPlayer)
	}
}

// SetTempo plays the current music at a percentage of its written tempo, at the
// same pitch. New music starts at 100. It doesn't affect a recording.
func (c *Chip) SetTempo(percent int) {
	if p := &c.players[musicPlayer]; p.recording == 0 {
		p.speed = int16(clamp(percent, 0, maxSpeed))
	}
}

// MusicPosition returns the music's place in beats from its start, going back
// when it loops. For a recording it is in seconds. With no music it is 0.
func (c *Chip) MusicPosition() float64 {
	p := &c.players[musicPlayer]
	if p.sound == 0 {
		return 0
	}
	pulse, loop, end := p.pulse()-p.base, uint64(p.score.loop), uint64(p.score.end)
	if e := c.library().lookUp(p.sound); e.isSample() && e.rate != 0 {
		loop, end = uint64(e.loop)*Beat/uint64(e.rate), uint64(e.end)*Beat/uint64(e.rate)
	}
	if pulse >= end && end > loop && p.looping != loopNever {
		pulse = loop + (pulse-loop)%(end-loop)
	}
	return float64(pulse) / Beat
}

// Level returns how loud a voice is now, from 0 to 100, for meters and for pictures that move to the music.
func (c *Chip) Level(voice int) int {
	if voice < 0 || voice >= VoiceCount || c.channels[voice].state == silent {
		return 0
	}
	gains := &c.channels[voice].gains
	return (int(max(gains[busLeft], gains[busRight]))*100 + unity/2) / unity
}
