package aseprite

import (
	"cmp"
	"slices"
)

// A Tag names a run of frames.
type Tag struct {
	Name      string
	From, To  int // the first frame and the last
	Direction int // Reverse, PingPong, both or neither
	Repeats   int // 0 loops

	rest     []byte // the ten bytes after Repeats, which hold its colour
	attached []chunk
}

// The bits of a tag's direction.
const (
	Reverse  = 1
	PingPong = 2
)

// Frames lists the tag's frames as they are played.
func (t Tag) Frames() []int { return PlayOrder(t.From, t.To, t.Direction, t.Repeats) }

// TagFor returns a nameless tag that plays these frames, if there is one.
func TagFor(frames []int, once bool) (Tag, bool) {
	if len(frames) == 0 {
		return Tag{}, false
	}
	t := Tag{From: slices.Min(frames), To: slices.Max(frames)}
	span := t.To - t.From + 1
	if span <= 0 || span > len(frames) {
		return Tag{}, false
	}
	for direction := range (Reverse | PingPong) + 1 {
		t.Direction = direction
		switch {
		case !once:
		case direction&PingPong == 0:
			t.Repeats = len(frames) / span
		default:
			t.Repeats = max(1, (len(frames)-1)/max(1, span-1))
		}
		if slices.Equal(t.Frames(), frames) {
			return t, true
		}
	}
	return Tag{}, false
}

// PlayOrder lists the frames of a tag. With no repeats the list loops; in a ping-pong, each way is one repeat.
func PlayOrder(from, to, direction, repeats int) []int {
	var pass []int
	for frame := from; frame <= to; frame++ {
		pass = append(pass, frame)
	}
	if reversed := direction&Reverse != 0; reversed {
		slices.Reverse(pass)
	}
	if pingPong := direction&PingPong != 0; !pingPong || from == to {
		return slices.Repeat(pass, max(repeats, 1))
	}
	order := slices.Clone(pass)
	for range cmp.Or(repeats, 2) - 1 {
		slices.Reverse(pass)
		order = append(order, pass[1:]...)
	}
	if repeats == 0 {
		return order[:len(order)-1]
	}
	return order
}
