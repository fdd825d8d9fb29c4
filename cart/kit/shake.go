package kit

// Shake jolts the view and dies away. The zero value is still.
type Shake struct{ reach, age, ticks int }

// Start shakes by up to reach pixels for some ticks. It never weakens a shake
// that is under way.
func (s *Shake) Start(reach, ticks int) {
	if reach >= s.strength() {
		*s = Shake{reach: reach, ticks: ticks}
	}
}

// Update moves the shake on by a tick.
func (s *Shake) Update() { s.age = min(s.age+1, s.ticks) }

// Offset returns how far the view is off its place: s.Camera(shake.Offset()).
func (s *Shake) Offset() (x, y int) {
	const turn = 137 // degrees a tick, so that no two jolts are alike
	jolt := Polar(s.age*turn, Fix(s.strength()))
	return jolt.X.Round(), jolt.Y.Round()
}

func (s *Shake) strength() int { return Lerp(s.reach, 0, s.age, s.ticks) }
