package web

import (
	"vole/audio"
	"vole/audio/stream"
	"vole/tools/player/pace"
)

// Sound is scheduled ahead of the device's clock, far enough to last until the
// next animation frame. These are in sound frames.
const (
	leastLead  = 2 * audio.FramesPerTick
	mostLead   = 6 * audio.FramesPerTick
	queueDelay = audio.FramesPerTick
)

// speaker cuts the game's sound into pieces for a browser to play end to end.
type speaker struct {
	queue     *stream.Queue
	samples   [mostLead]audio.Frame // the last piece
	scheduled int                   // where that piece ends, on the device's clock
	lead      int
}

func newSpeaker() *speaker {
	return &speaker{queue: stream.New(queueDelay, queueDelay+(pace.MaxTicks+1)*audio.FramesPerTick), lead: leastLead}
}

// pull fills samples with the next piece, given the device's clock, and tells
// when the piece starts.
func (s *speaker) pull(played int, now float64) (start, count int) {
	// Late frames lengthen the lead at once, and it creeps back while they are on time.
	s.lead = max(s.lead-1, leastLead)
	if spare := s.scheduled - played; spare < audio.FramesPerTick/2 && s.scheduled > 0 {
		s.lead = min(s.lead+audio.FramesPerTick/2, mostLead)
	}
	if s.scheduled <= played {
		s.scheduled = played + s.lead - audio.FramesPerTick
	}
	start = s.scheduled
	wanted := min(max(played+s.lead-start, 0), len(s.samples))
	count = s.queue.PullAtLeast(s.samples[:wanted], wanted-audio.FramesPerTick/2, now)
	s.scheduled += count
	return start, count
}
