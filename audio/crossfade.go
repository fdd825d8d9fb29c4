package audio

// A deck is all the state of the music: its player, its notes that are sounding, and the
// player's own instrument and notes. During a crossfade the old music plays on in a deck
// beside the chip's own registers, so it takes no voice from the new music or from effects.
type deck struct {
	player     player
	channels   [VoiceCount]channel
	instrument Instrument
	notes      [scratchNotes]Note
}

// Crossfade changes the music to s over some ticks: the old music fades out while s fades in. Like
// Music it may be said every tick. If s is itself still fading out, it comes back from where it is.
func (c *Chip) Crossfade(s Sound, ticks int) {
	p := &c.players[musicPlayer]
	switch {
	case ticks <= 0:
		c.Music(s)
	case c.tracks(s) == 0:
		c.FadeMusic(ticks)
	case p.sound != s && c.leaving.player.sound != s:
		c.MusicWith(s, Options{Crossfade: ticks})
	case p.sound != s:
		c.swapDecks()
		c.leaving.player.fadeOut(ticks)
		fallthrough
	case p.fadeSlope < 0:
		p.fadeSlope = slopeOver(fullFade, ticks)
	}
}

// retireMusic moves the music to the leaving deck, to fade out there. If that deck
// is in use, the quieter of the two is left in the music's player, to be stopped.
func (c *Chip) retireMusic(ticks int) {
	if c.players[musicPlayer].loudness() > c.leaving.player.loudness() {
		c.swapDecks()
	}
	c.leaving.player.fadeOut(ticks)
}

// loudness is the player's gain, of unity. That of one that isn't heard is below any other.
func (p *player) loudness() int32 {
	if p.sound == 0 || p.paused != 0 {
		return -1
	}
	return p.gain()
}

// gain follows a quarter of a sine in a crossfade, so that the two sounds together stay as loud as one.
func (p *player) gain() int32 {
	fade := p.fade >> 8
	if p.crossing != 0 {
		fade = min(max(fade, 0), unity)
		fade = fade * ((3*unity - fade*fade>>15) / 2) >> 15
	}
	return percent(p.volume) * fade >> 15
}

// fadeOut starts the player's half of a crossfade, from the gain that it has now.
func (p *player) fadeOut(ticks int) {
	if p.crossing == 0 { // it may be part of the way through a plain fade
		p.volume, p.fade, p.crossing = int16((p.gain()*100+unity/2)/unity), fullFade, 1
	}
	p.fadeSlope = min(p.fadeSlope, -slopeOver(fullFade, ticks))
}

// swapDecks exchanges the music with the leaving deck. Effects and the cart keep their voices.
func (c *Chip) swapDecks() {
	music := c.players[musicPlayer].serial
	c.swapPlayers()
	for voice := range c.channels {
		own, other := &c.channels[voice], &c.leaving.channels[voice]
		if c.claims[voice].player != musicPlayer || c.Voices[voice].Gate != 0 || own.state != silent && own.serial != music {
			continue
		}
		other.gate, other.starts = own.gate, own.starts // these follow the voice's registers
		*own, *other = *other, *own
	}
}

func (c *Chip) swapPlayers() {
	d, notes := &c.leaving, (*[scratchNotes]Note)(c.notes[musicPlayer*scratchNotes:])
	d.player, c.players[musicPlayer] = c.players[musicPlayer], d.player
	d.instrument, c.instruments[musicPlayer] = c.instruments[musicPlayer], d.instrument
	d.notes, *notes = *notes, d.notes
}

// hastenLeaving makes sure that the old music has gone within some ticks.
func (c *Chip) hastenLeaving(ticks int) {
	if p := &c.leaving.player; ticks > 0 {
		p.fadeSlope = min(p.fadeSlope, -slopeOver(p.fade, ticks))
	} else {
		c.leaving.stop()
	}
}

// stop ends the deck's music, and has the next Render cut its notes.
func (d *deck) stop() {
	d.player.sound = 0
	for voice := range d.channels {
		d.channels[voice].doom()
	}
}

// isLeaving reports whether any of the old music is still to be heard. Format 1 had no such deck.
func (c *Chip) isLeaving() bool {
	sounding := c.leaving.player.sound != 0
	for voice := range c.leaving.channels {
		sounding = sounding || c.leaving.channels[voice].state != silent
	}
	return sounding && !c.formatOne()
}

// mixLeaving mixes a tick of the old music, which for that time takes the place of the new.
func (m *mixer) mixLeaving() {
	c := m.chip
	swap := func() {
		c.swapPlayers()
		c.channels, c.leaving.channels = c.leaving.channels, c.channels
	}
	swap()
	for voice := range c.channels {
		if c.channels[voice].doomed != 0 {
			m.cut(voice, 0)
		}
	}
	for step := range stepsPerTick {
		m.sequence(musicPlayer, step)
		m.soundVoices(step)
	}
	swap()
}
