package audio

// Echo sets up the chip's one echo. Each Instrument says how much it sends there.
type Echo struct {
	Time     int16 // milliseconds, up to MaxEchoTime
	Feedback int16 // percent of each repeat that comes round again, up to 90
}

// MaxEchoTime is the longest echo, in milliseconds.
const MaxEchoTime = 650

const (
	echoRows   = 400
	echoSpread = 7 // the right side hears the echo this many steps after the left
)

type echoState struct {
	row     uint32 // the next row of the line to be written
	delay   uint32 // in steps
	ringing uint32 // steps until the line holds only silence
}

// addEcho runs the echo for one step.
func (m *mixer) addEcho(step int) {
	c, in := m.chip, &m.buses[busEcho][step]
	state := &c.echo
	delay := uint32(clamp(steps(c.Echo.Time), 1, MaxEchoTime*stepsPerSecond/1000))
	if state.ringing != 0 {
		if delay == state.delay {
			m.tapEcho(step, delay, unity, unity)
		} else { // a jump in time would click
			m.tapEcho(step, state.delay%echoRows, unity, 0)
			m.tapEcho(step, delay, 0, unity)
		}
	}
	state.delay = delay

	// Rounding down would leave the feedback circling for ever at up to this level.
	const floor = 10
	loudest := peak(in)
	switch {
	case loudest > floor:
		state.ringing = echoRows
	case state.ringing == 0:
		return
	default:
		state.ringing = min(state.ringing, echoRows) - 1
		*in = lane{}
	}
	if loudest > maxSignal {
		for i := range in {
			in[i] = clamp(in[i], -maxSignal, maxSignal)
		}
	}
	c.echoLine[state.row%echoRows] = *in
	state.row = (state.row + 1) % echoRows
}

func (m *mixer) tapEcho(step int, delay uint32, from, to int32) {
	c := m.chip
	row := c.echo.row + 2*echoRows - delay
	feedback := int32(clamp(c.Echo.Feedback, 0, 90))
	addRamp(&m.buses[busLeft][step], &c.echoLine[row%echoRows], from, to)
	addRamp(&m.buses[busRight][step], &c.echoLine[(row-echoSpread)%echoRows], from, to)
	addRamp(&m.buses[busEcho][step], &c.echoLine[row%echoRows], from*feedback/100, to*feedback/100)
}
