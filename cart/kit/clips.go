package kit

import "vole/gfx"

// MaxClips is how many clips can play at once.
const MaxClips = 64

// A Clip is an animation that plays once and is gone, such as a blast or a puff of dust.
type Clip struct {
	Look         gfx.Animation
	Place, Speed Vec // of its middle
	Age          int // ticks so far; it waits unseen while this is negative
}

// Clips are the clips that are playing. The zero value is empty.
type Clips struct {
	all   [MaxClips]Clip
	count int
}

// Add starts a clip, unless there are MaxClips already.
func (cs *Clips) Add(c Clip) {
	if cs.count < MaxClips {
		cs.all[cs.count] = c
		cs.count++
	}
}

// Playing returns the clips that haven't ended, oldest first.
func (cs *Clips) Playing() []Clip { return cs.all[:cs.count] }

// Update moves every clip on by a tick. The canvas knows how long each one lasts.
func (cs *Clips) Update(s *gfx.Canvas) {
	cs.count = len(Keep(cs.Playing(), func(c *Clip) bool {
		c.Age++
		if c.Age > 0 {
			c.Place = c.Place.Add(c.Speed)
		}
		return c.Age < s.Duration(c.Look)
	}))
}

// Draw draws every clip that has begun.
func (cs *Clips) Draw(s *gfx.Canvas) {
	for _, c := range cs.Playing() {
		if c.Age >= 0 {
			Draw(s, s.FrameAt(c.Look, c.Age), c.Place)
		}
	}
}
