package session

import (
	"vole/cart/host/console"
	"vole/cart/host/profile"
	"vole/machine"
)

// TicksSampled is how many ticks each list of costs is taken over.
const TicksSampled = machine.TicksPerSecond / 2

// Costs is where the time of the last TicksSampled ticks went.
type Costs struct {
	Functions   []profile.Cost // the costliest first; empty until there have been so many ticks
	Unavailable bool           // as the cart is linked in
}

// sampling gathers the next Costs.
type sampling struct {
	profile *profile.Profile // nil unless the session is sampling
	ticks   int
	costs   Costs
}

// Sample starts or stops sampling the ticks that are played, for Status.Costs. The run stays the same.
func (s *Session) Sample(on bool) {
	if !on {
		s.sampling = sampling{}
	} else if s.sampling.profile == nil {
		s.sampling = sampling{profile: &profile.Profile{}, costs: Costs{Unavailable: s.cart.File == nil}}
	}
}

// sampled runs a tick, and samples it if that is wanted. The ticks of a seek are left out.
func (s *Session) sampled(tick func() error) error {
	const listed = 12
	c, can := s.timeline.Console().(console.Sampled)
	if !can || s.sampling.profile == nil {
		return tick()
	}
	c.SetSampler(s.sampling.profile.Add)
	defer c.SetSampler(nil)
	err := tick()
	s.sampling.ticks++
	if s.sampling.ticks == TicksSampled {
		s.sampling = sampling{profile: &profile.Profile{}, costs: Costs{Functions: s.sampling.profile.Costliest(listed, s.cart.Package)}}
	}
	return err
}
