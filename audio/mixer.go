package audio

// The buses that voices are mixed into.
const (
	busLeft = iota
	busRight
	busEcho
	busCount
)

// A mixer is the working memory of one Render. Nothing in it outlives the tick.
type mixer struct {
	library
	tables  *tables
	buses   [busCount][stepsPerTick + cutSteps]lane
	signal  [2]lane // one voice's sound before its gains; only stereo samples use both
	windows [2]window
	packets [VoiceCount]struct {
		last   *int16 // the last word of the packet that frames holds
		frames [2]part
	}
}

// idle reports whether the next tick is sure to be silent.
func (c *Chip) idle() bool {
	for voice := range c.channels {
		ch, registers := &c.channels[voice], &c.Voices[voice]
		if ch.state != silent || ch.gate != registers.Gate || ch.starts != registers.starts {
			return false
		}
	}
	for i := range c.players {
		if c.players[i].sound != 0 {
			return false
		}
	}
	return c.echo.ringing == 0 && c.hasTail == 0 && !c.isLeaving()
}

func (l library) render(out *Block) {
	c := l.chip
	if c.idle() {
		c.ducking = 0
		*out = Block{}
	} else {
		l.mix(out)
	}
}

func (l library) mix(out *Block) {
	c := l.chip
	m := mixer{library: l, tables: sharedTables()}
	if c.hasTail != 0 {
		for bus := range m.buses {
			copy(m.buses[bus][:], c.tail[bus][:])
		}
		c.hasTail = 0
	}
	if c.isLeaving() {
		m.mixLeaving()
	}
	for voice := range c.channels {
		m.readRegisters(voice)
	}
	for step := range stepsPerTick {
		for index := range c.players {
			m.sequence(index, step)
		}
		m.soundVoices(step)
		m.addEcho(step)
	}
	if c.hasTail != 0 {
		for bus := range m.buses {
			copy(c.tail[bus][:], m.buses[bus][stepsPerTick:])
		}
	}
	m.limit(out)
}

// soundVoices mixes one step of every note that is sounding.
func (m *mixer) soundVoices(step int) {
	for voice := range m.chip.channels {
		if ch := &m.chip.channels[voice]; ch.state != silent {
			m.follow(ch)
			m.sound(voice, step, unity)
		}
	}
}

// addRamp adds in to out at a gain that moves evenly between two values over the step.
func addRamp(out, in *lane, from, to int32) {
	if from|to != 0 {
		addScaled(out, in, from<<8, (to-from)<<8/stepFrames)
	}
}

// limit writes the block. Sound within full scale passes untouched; louder sound
// lowers the gain just before it arrives, and the gain recovers within a second.
func (m *mixer) limit(out *Block) {
	const recovery = unity / stepsPerSecond
	left, right := &m.buses[busLeft], &m.buses[busRight]
	var allowed [stepsPerTick + 1]int32
	for step := range stepsPerTick {
		allowed[step] = unity
		if loudest := max(peak(&left[step]), peak(&right[step])); loudest > 32767 {
			allowed[step] = 32767 * unity / loudest
		}
	}
	allowed[stepsPerTick] = unity
	gain := unity - clamp(m.chip.ducking, 0, unity)
	for step := range stepsPerTick {
		next := min(gain+recovery, allowed[step], allowed[step+1])
		if gain < unity || next < unity {
			ramp, slope := int64(gain)<<8, int64(next-gain)<<8/stepFrames
			l, r := &left[step], &right[step]
			for i := range l {
				ramp += slope
				l[i], r[i] = int32(int64(l[i])*ramp>>23), int32(int64(r[i])*ramp>>23)
			}
		}
		gain = next
		pack((*[stepFrames]Frame)(out[step*stepFrames:]), &left[step], &right[step])
	}
	m.chip.ducking = unity - gain
}
