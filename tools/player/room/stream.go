package room

import (
	"time"

	"vole/tools/player/room/wire"
)

const (
	minWindow = 2 * wire.MaxData
	// partCost is what a part takes of the window beside its data, so that small ones are limited too.
	partCost = 64
	// queueDelay is how much longer parts may make the round trip before the window shrinks.
	queueDelay = 40 * time.Millisecond
)

// stream is the reliable messages to and from one peer. The WebSocket loses
// nothing, so receipts only pace the sender.
type stream struct {
	queue    [][]byte // what is left to send of each message
	underway []part
	size     int // of those under way
	growth   int // of the window, beyond minWindow
	quickest time.Duration

	arriving []byte
}

type part struct {
	size int
	sent time.Time
}

// next returns a part to send, if there is one and the window has room.
func (s *stream) next(now time.Time) (wire.Frame, bool) {
	if len(s.queue) == 0 || s.size >= minWindow+s.growth {
		return wire.Frame{}, false
	}
	frame := wire.Frame{Kind: wire.LastPart, Data: s.queue[0]}
	if len(frame.Data) > wire.MaxData {
		frame.Kind, frame.Data, s.queue[0] = wire.Part, frame.Data[:wire.MaxData], frame.Data[wire.MaxData:]
	} else {
		s.queue[0] = nil
		s.queue = s.queue[1:]
	}
	s.underway = append(s.underway, part{len(frame.Data) + partCost, now})
	s.size += len(frame.Data) + partCost
	return frame, true
}

// acknowledge takes in a receipt, and reports whether one was due. The window
// triples in each round trip that is quick, and halves in each that isn't.
func (s *stream) acknowledge(now time.Time) bool {
	if len(s.underway) == 0 {
		return false
	}
	oldest := s.underway[0]
	s.underway, s.size = s.underway[1:], s.size-oldest.size
	trip := now.Sub(oldest.sent)
	if s.quickest == 0 || trip < s.quickest {
		s.quickest = max(trip, 1)
	}
	if trip < s.quickest+queueDelay {
		s.growth = min(s.growth+2*oldest.size, wire.MaxWindow-minWindow)
	} else {
		s.growth = max(s.growth-oldest.size/2, 0)
	}
	if len(s.underway) == 0 && len(s.queue) == 0 {
		s.growth /= 2 // what was learnt of the line goes stale
	}
	return true
}

// receive takes in a part, and returns the message if it is now whole. It refuses one that is longer than limit.
func (s *stream) receive(frame wire.Frame, limit int) (message []byte, ok bool) {
	if len(s.arriving)+len(frame.Data) > limit {
		return nil, false
	}
	if s.arriving == nil {
		s.arriving = []byte{} // an empty message is a message
	}
	s.arriving = append(s.arriving, frame.Data...)
	if frame.Kind == wire.LastPart {
		message, s.arriving = s.arriving, nil
	}
	return message, true
}
