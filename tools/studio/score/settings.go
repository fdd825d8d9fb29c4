package score

import (
	"cmp"
	"slices"
)

// A Setting is a value that holds from a time on.
type Setting[T comparable] struct {
	At    uint32
	Value T
}

// Settings are the changes of one value through a song, in order. The first is at the start.
type Settings[T comparable] []Setting[T]

// At returns the setting that is in force at a time.
func (s Settings[T]) At(at uint32) Setting[T] { return s[len(s.before(at+1))-1] }

func (s Settings[T]) before(at uint32) Settings[T] {
	count, _ := slices.BinarySearchFunc(s, at, func(one Setting[T], at uint32) int { return cmp.Compare(one.At, at) })
	return s[:count:count]
}

func (s Settings[T]) with(at uint32, value T) Settings[T] {
	return append(append(s.before(at), Setting[T]{at, value}), s[len(s.before(at+1)):]...)
}

func (s Settings[T]) without(at uint32) Settings[T] {
	return slices.DeleteFunc(slices.Clone(s), func(one Setting[T]) bool { return one.At == at && at > 0 })
}

// between returns the settings between two times, counted from the first.
func (s Settings[T]) between(from, to uint32) Settings[T] {
	piece := Settings[T]{{0, s.At(from).Value}}
	for _, one := range s.before(to) {
		if one.At > from {
			piece = append(piece, Setting[T]{one.At - from, one.Value})
		}
	}
	return piece
}

// spliced returns the settings with others, which last some time, in place of those between two times.
func (s Settings[T]) spliced(from, to uint32, with Settings[T], length uint32) Settings[T] {
	out := s.before(from)
	join := func(start uint32, piece Settings[T], old uint32) {
		// A setting that repeats the one before is left out, unless it was written so: such a metre starts a bar early.
		repeats := old > 0 && s.At(old).At == old && s.At(old-1).Value == s.At(old).Value
		for i, one := range piece {
			if i > 0 || len(out) == 0 || repeats || out[len(out)-1].Value != one.Value {
				out = append(out, Setting[T]{start + one.At, one.Value})
			}
		}
	}
	if length > 0 {
		join(from, with, from)
	}
	join(from+length, s.between(to, forever), to)
	return out
}

// moved returns the settings at other times. Of two that come together the later stays.
func (s Settings[T]) moved(to func(uint32) uint32) (out Settings[T]) {
	for _, one := range s {
		out = append(out.before(to(one.At)), Setting[T]{to(one.At), one.Value})
	}
	return out
}
