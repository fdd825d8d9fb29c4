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

	clock        int // the device's, as it was last seen
	clockMovedAt float64
}

func newSpeaker() *speaker {
	return &speaker{queue: stream.New(queueDelay, queueDelay+(pace.MaxTicks+1)*audio.FramesPerTick), lead: leastLead}
}

// horizon returns the earliest time that sound should be scheduled for. A device
// with a long latency takes that much at once, and its clock may move in steps as
// long, so the time since the last step is added to keep the pieces even.
func (s *speaker) horizon(clock, latency int, now float64) int {
	if clock != s.clock {
		s.clock, s.clockMovedAt = clock, now
	}
	return clock + latency + min(int((now-s.clockMovedAt)*audio.Rate), max(latency-audio.FramesPerTick, 0))
}

// pull fills samples with the next piece, given the device's clock and its
// baseLatency in sound frames, and tells when the piece starts.
func (s *speaker) pull(clock, latency int, now float64) (start, count int) {
	played := s.horizon(clock, latency, now)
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
