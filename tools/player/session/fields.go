package session

import (
	"errors"
	"slices"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/state"
)

// fields is the last look at the game's fields.
type fields struct {
	rows []state.Row
	err  error
	tick int
	open []string
	next time.Time // before which another look would slow the game down; zero if there has been none
}

// Fields lists the game's fields, with what is under each open path. The run stays
// the same. The rows of a game that is slow to list can be some ticks old.
func (s *Session) Fields(open []string) ([]state.Row, error) {
	const share = 10 // looking takes no more than a tenth of the time
	f := &s.fields
	if s.timeline == nil || s.fault != nil {
		return f.rows, f.err
	}
	// A failure stands until something else is asked for, in case it is a cart that hangs.
	asked := !f.next.IsZero() && slices.Equal(open, f.open)
	if asked && (f.tick == s.timeline.Now() || f.err != nil || time.Now().Before(f.next)) {
		return f.rows, f.err
	}
	*f = fields{tick: s.timeline.Now(), open: slices.Clone(open), err: errors.New("the cart is in a debugger, which shows them")}
	start := time.Now()
	if c, can := s.timeline.Console().(console.Inspected); can {
		f.rows, f.err = c.Fields(open)
	}
	f.next = start.Add(share * time.Since(start))
	return f.rows, f.err
}
