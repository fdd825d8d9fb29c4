package audio

// A channel is the inner state of a voice: the note that it is sounding.
type channel struct {
	instrument Instrument
	position   uint64 // in a sample, with 32 bits of fraction
	until      uint64 // the pulse of its player at which the note ends
	serial     uint32 // of the player that began the note; 0 for the cart
	player     uint8
	state      uint8
	looping    uint8 // how a sample loops
	doomed     uint8 // 1 asks Render to cut the note
	gate       uint16
	starts     uint16 // with gate, the registers as last seen

	age        int32 // in steps
	releasedAt int32
	pitch      int32 // in cents
	glideFrom  int32 // cents away from pitch, at the age glideAt
	glideAt    int32
	volume     int32 // of the note
	fader      int32 // of its player
	pan        int32
	phases     [3]uint32 // the oscillator, its detuned twin, the noise
	gains      [busCount]int32
	filter     biquad
	_          [28]byte
}

// The states of a channel.
const (
	silent = iota
	held
	released
)

// How a sample or a song loops.
const (
	loopIfMarked = iota
	loopAlways
	loopNever
)

// The shortest attack and release, in steps, that don't click.
const (
	minAttack  = 2
	minRelease = 3
)

// steps converts milliseconds.
func steps(milliseconds int16) int32 {
	return (max(int32(milliseconds), 0)*stepsPerSecond + 500) / 1000
}

// setting returns a number in which 0 means a default, and less is a true zero.
// Format 1 had no true zero.
func (c *Chip) setting(value, otherwise int16) int16 {
	if value == 0 || value < 0 && c.formatOne() {
		return otherwise
	}
	return max(value, 0)
}

// remaining falls from unity to 0 over length steps, quickly at first, as a struck thing does.
func remaining(age, length int32) int32 {
	if age >= length || age < 0 {
		return 0
	}
	left := (length - age) * unity / length
	return left * left >> 15
}

// begin starts a new note on a voice, and lets the old one fade beneath it.
func (m *mixer) begin(voice, step int, instrument *Instrument) *channel {
	m.cut(voice, step)
	ch := &m.chip.channels[voice]
	// The noise runs on from note to note, so that no two drum beats are the same.
	noise := ch.phases[2] + uint32(voice+1)<<27
	*ch = channel{instrument: *instrument, state: held, gate: ch.gate, starts: ch.starts, phases: [3]uint32{2: noise}}
	return ch
}

// cut frees a voice at once, by mixing its whole fade into the steps ahead.
func (m *mixer) cut(voice, step int) {
	ch := &m.chip.channels[voice]
	if ch.gains != [busCount]int32{} {
		for ahead := 0; ahead < cutSteps && ch.state != silent; ahead++ {
			m.sound(voice, step+ahead, int32(cutSteps-1-ahead)*unity/cutSteps)
		}
		if step+cutSteps > stepsPerTick {
			m.chip.hasTail = 1
		}
	}
	ch.state, ch.doomed, ch.serial = silent, 0, 0
}

// release ends a held note. One that is too young to have been heard is given time for its attack.
func (ch *channel) release() {
	if ch.state == held {
		ch.state, ch.releasedAt = released, max(ch.age, minAttack)
	}
}

// readRegisters acts on what the cart has done to a voice since the last tick.
func (m *mixer) readRegisters(voice int) {
	registers, ch := &m.chip.Voices[voice], &m.chip.channels[voice]
	if ch.doomed != 0 {
		m.cut(voice, 0)
	}
	started := registers.starts != ch.starts || registers.Gate != ch.gate && registers.Gate != 0
	ch.gate, ch.starts = registers.Gate, registers.starts
	if started {
		m.begin(voice, 0, &registers.Instrument)
	}
	if ch.serial != 0 || ch.state != held {
		return
	}
	ch.instrument, ch.pitch, ch.pan = registers.Instrument, int32(registers.Pitch), int32(registers.Pan)
	ch.volume, ch.fader = percent(registers.Volume), unity
	if registers.Gate == 0 {
		ch.release()
	}
}

// percent converts a register from 0 to 100 into a gain.
func percent(value int16) int32 { return int32(clamp(value, 0, 100)) * unity / 100 }

// envelope returns the note's level at its age. It silences the channel when that stays at 0.
func (m *mixer) envelope(ch *channel) int32 {
	in, age := &ch.instrument, ch.age
	fade := int32(unity)
	if ch.state != held && age > ch.releasedAt {
		fade = remaining(age-ch.releasedAt, max(steps(in.Release), minRelease))
		age = max(ch.releasedAt, 0)
	}
	attack, level := max(steps(in.Attack), minAttack), int32(unity)
	if in.Wave == Sampled && in.Attack == 0 {
		attack = 0
	}
	if age < attack {
		level = age * unity / attack
	} else if in.Decay > 0 || m.chip.setting(in.Sustain, 100) < 100 {
		sustain := percent(in.Sustain)
		level = sustain + (unity-sustain)*remaining(age-attack, max(steps(in.Decay), minRelease))>>15
	}
	if fade == 0 || level == 0 {
		ch.state = silent
	}
	return level * fade >> 15
}

// modulatedPitch returns the note's pitch at its age, in cents.
func (m *mixer) modulatedPitch(ch *channel) int32 {
	in, age := &ch.instrument, ch.age
	pitch := ch.pitch + int32(in.Tune) + ch.glide()
	if in.Slide != 0 {
		pitch += int32(clamp(int64(in.Slide)*int64(Semitone)*int64(age)/stepsPerSecond, -1<<20, 1<<20))
	}
	if in.Bend != 0 {
		pitch += int32(in.Bend) * int32(Semitone) * remaining(age, steps(m.chip.setting(in.BendTime, 60))) >> 15
	}
	if in.Vibrato != 0 {
		if since := age - steps(in.VibratoDelay); since > 0 {
			pitch += m.swing(int32(in.Vibrato), since, 10*uint32(m.chip.setting(in.VibratoRate, 6)))
		}
	}
	if in.ArpeggioLength > 0 {
		turn := uint64(age) * 1000 / (stepsPerSecond * uint64(max(m.chip.setting(in.ArpeggioTime, 50), 1)))
		pitch += int32(in.Arpeggio[turn%uint64(min(in.ArpeggioLength, 8))]) * int32(Semitone)
	}
	return pitch
}

// glide returns how many cents a slurred note still is from its pitch.
func (ch *channel) glide() int32 {
	if ch.glideFrom == 0 {
		return 0
	}
	return ch.glideFrom * remaining(ch.age-ch.glideAt, steps(ch.instrument.Glide)) >> 15
}

// swing is a slow sine between -depth and depth, whose rate is in tenths of a hertz.
func (m *mixer) swing(depth, age int32, rate uint32) int32 {
	phase := uint32(age) * rate * (1 << 32 / (10 * stepsPerSecond))
	return depth * int32(m.tables.sine[phase>>(32-cycleBits)]) / roundPeak
}

// sound mixes one step of a voice into the buses, ending at the gain fade.
func (m *mixer) sound(voice, step int, fade int32) {
	ch := &m.chip.channels[voice]
	in := &ch.instrument
	pitch, sides := m.modulatedPitch(ch), 1
	if in.Wave == Sampled {
		sides = m.playSample(ch, voice, pitch)
		if sides == 0 {
			return
		}
	} else {
		m.oscillate(ch, pitch)
	}
	if in.Filter != NoFilter {
		sweep := int32(in.Sweep) * int32(Semitone) * remaining(ch.age, steps(m.chip.setting(in.SweepTime, 200))) >> 15
		ch.filter.tune(in.Filter, uint32(m.tables.transpose(uint64(max(in.Cutoff, 0)), sweep)), in.Resonance)
		for side := range sides {
			ch.filter.run(&m.signal[side], side, in.Filter)
		}
	}

	first := ch.age == 0
	ch.age = clamp(ch.age, 0, 1<<31-2) + 1
	master := m.chip.EffectVolume
	if ch.serial != 0 && ch.player == musicPlayer {
		master = m.chip.MusicVolume
	}
	gain := min(ch.volume*int32(m.chip.setting(in.Level, 100))/100, unity) * m.envelope(ch) >> 15
	gain = ((gain * ch.fader >> 15) * percent(master) >> 15) * fade >> 15
	pan := clamp(ch.pan, -100, 100)
	gains := [busCount]int32{gain * min(100-pan, 100) / 100, gain * min(100+pan, 100) / 100, gain * percent(in.Echo) >> 15}
	if first && in.Wave == Sampled && in.Attack == 0 {
		ch.gains = gains // a recording has its own attack
	}
	addRamp(&m.buses[busLeft][step], &m.signal[0], ch.gains[busLeft], gains[busLeft])
	addRamp(&m.buses[busRight][step], &m.signal[sides-1], ch.gains[busRight], gains[busRight])
	for side := range sides {
		addRamp(&m.buses[busEcho][step], &m.signal[side], ch.gains[busEcho]>>(sides-1), gains[busEcho]>>(sides-1))
	}
	ch.gains = gains
}

// oscillate fills the mixer's signal with one step of the channel's wave.
func (m *mixer) oscillate(ch *channel, pitch int32) {
	const (
		a440    = (440<<32 + Rate/2) / Rate
		nyquist = 1<<31 - 1
		whole   = 256
	)
	in, out := &ch.instrument, &m.signal[0]
	*out = lane{}
	increment := m.tables.transpose(a440, pitch-int32(A440))
	noise := percent(in.Noise) * whole >> 15
	if in.Wave == Noise {
		noise = whole
	}
	if noise > 0 {
		// Noise as a wave takes 32 values a period. Mixed into another wave it is white.
		rate := uint32(1 << noiseBits)
		if in.Wave == Noise {
			rate = uint32(min(increment>>(32-noiseBits-5), 1<<noiseBits))
		}
		addNoise(out, ch.phases[2], rate, noise*5/4)
		ch.phases[2] += rate * stepFrames
	}
	weight := whole - noise
	if weight == 0 || increment > nyquist {
		return
	}
	if in.Detune != 0 {
		weight = weight * 2 / 3
		m.addOscillator(ch, 1, uint32(min(m.tables.transpose(increment, int32(in.Detune)), nyquist)), weight)
	}
	m.addOscillator(ch, 0, uint32(increment), weight)
}

func (m *mixer) addOscillator(ch *channel, which int, increment uint32, weight int32) {
	in, out, phase := &ch.instrument, &m.signal[0], ch.phases[which]
	ch.phases[which] += increment * stepFrames
	switch in.Wave {
	case Pulse: // the difference of two saws, a duty apart
		duty := int32(m.chip.setting(in.Duty, 50)) * 256
		if in.PWM != 0 {
			duty += m.swing(int32(in.PWM)*256, ch.age, 9)
		}
		apart := uint32(clamp(duty, 256, 99*256)) * (1 << 24 / 100)
		saw := &m.tables.saw[level(increment, builtInLevels)]
		addWave(out, saw, phase+1<<31-apart, increment, weight)
		addWave(out, saw, phase+1<<31, increment, -weight)
	case Triangle:
		addWave(out, &m.tables.triangle[level(increment, builtInLevels)], phase, increment, weight)
	case Saw:
		addWave(out, &m.tables.saw[level(increment, builtInLevels)], phase, increment, weight)
	case Sine:
		addWave(out, &m.tables.sine, phase, increment, weight)
	case Wavetable:
		const size = uint64(len(cycle{}))
		e := m.lookUp(in.Source)
		words := m.words(&e, uint64(level(increment, wavetableLevels))*size, size)
		if e.kind == kindWavetable && words != nil {
			addWave(out, (*cycle)(words), phase, increment, weight)
		}
	}
}
