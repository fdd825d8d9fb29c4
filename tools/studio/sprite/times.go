package sprite

import (
	"cmp"
	"slices"

	"vole/tools/asset"
	"vole/tools/asset/aseprite"
	"vole/tools/internal/project"
)

// MaxTicks is the longest that the studio has a frame show: a minute, which an Aseprite file can hold too.
const MaxTicks = 3600

// Time returns for how long a frame shows in an animation.
func (s *Sprite) Time(frame int, in Animation) asset.Duration {
	if in.Ticks > 0 && slices.Contains(in.Frames, frame) {
		return asset.Duration(in.Ticks) * asset.Tick
	}
	return s.Times[frame]
}

// Ticks is Time to the nearest tick.
func (s *Sprite) Ticks(frame int, in Animation) int {
	return asset.Ticks([]asset.Duration{s.Time(frame, in)})[0]
}

// All returns the animation of every frame, which has the picture's own Go name.
func (s *Sprite) All() Animation { return Run("", aseprite.Tag{To: s.Count() - 1}) }

// Timing returns the ticks of each step of an animation, as a build rounds them.
func (s *Sprite) Timing(a Animation) []int {
	times := make([]asset.Duration, len(a.Frames))
	for i, frame := range a.Frames {
		times[i] = cmp.Or(asset.Duration(max(0, a.Ticks))*asset.Tick, s.Times[frame])
	}
	return asset.Ticks(times)
}

// SetTicks sets how long some frames show in an animation. An animation can have one time for all its steps. Timing
// only some of its frames then moves that time to each of the others, and the animation goes by its frames' own times.
func (s *Sprite) SetTicks(frames []int, ticks int, in Animation) error {
	return s.edit(func() error {
		wanted := make([]int, s.Count())
		for _, frame := range frames {
			wanted[frame] = ticks
		}
		if in.Ticks > 0 {
			entries := s.entries()
			entry := entries[in.Name]
			entry.Ticks = ticks
			for _, frame := range in.Frames {
				if wanted[frame] == 0 {
					entry.Ticks, wanted[frame] = 0, in.Ticks
				}
			}
			entries[in.Name] = entry
			if err := s.storeEntries(entries); err != nil {
				return err
			}
			if entry.Ticks != 0 && !slices.ContainsFunc(frames, func(frame int) bool { return !slices.Contains(in.Frames, frame) }) {
				return nil
			}
		}
		if s.Paged && s.Settings.Ticks == 0 && s.Settings.FrameTicks == nil {
			s.Picture.SetMilliseconds(milliseconds(s.Times, wanted))
			return nil
		}
		for i, old := range s.Settings.FrameTicks[:min(len(wanted), len(s.Settings.FrameTicks))] {
			wanted[i] = cmp.Or(wanted[i], old)
		}
		return s.storeTicks(wanted, len(wanted))
	})
}

// milliseconds returns the frames' times for an Aseprite file, from ticks or, where that has 0, from times.
// A tick is 16⅔ ms. Always rounding it the same way would add up to a whole tick in a long animation, so some are rounded the other way.
func milliseconds(times []asset.Duration, ticks []int) []int {
	const slack = asset.Tick / 10
	rounded := make([]int, len(times))
	var ahead asset.Duration
	for i, time := range times {
		exact := asset.Duration(ticks[i]) * asset.Tick
		if exact == 0 {
			exact = (time + asset.Tick/2) / asset.Tick * asset.Tick
		} else {
			time = (exact + 1) / asset.Millisecond * asset.Millisecond
			switch drift := ahead + time - exact; {
			case drift > slack && time > exact:
				time -= asset.Millisecond
			case drift < -slack && time < exact:
				time += asset.Millisecond
			}
		}
		if off := time - exact; max(off, -off) < asset.Millisecond { // other times were never meant as ticks
			ahead += off
		}
		rounded[i] = int(time / asset.Millisecond)
	}
	return rounded
}

// storeTicks writes the times of count frames to cart.toml, as briefly as it can. A frame that has none, or 0, keeps the usual time.
func (s *Sprite) storeTicks(ticks []int, count int) error {
	usual, list := s.Settings.Ticks, make([]int, count)
	if usual == 0 && !s.Paged {
		usual = int(asset.DefaultDuration / asset.Tick)
	}
	copy(list, ticks)
	for i := range list {
		list[i] = cmp.Or(list[i], usual)
	}
	shared := s.library.SharedImport(s.Asset).FrameTicks != nil // then only a list of its own overrides that
	return s.setImport(func(i *project.Import) {
		i.FrameTicks = list
		switch {
		case shared:
		case slices.Min(list) == slices.Max(list):
			i.FrameTicks = nil
			if list[0] != usual {
				i.Ticks = list[0]
			}
		case count > briefList:
			for list[len(list)-1] == usual {
				list = list[:len(list)-1]
			}
			i.FrameTicks = list
		}
	})
}

// briefList is the most frames whose times are all listed. A longer list leaves off those at its end that have the usual time.
const briefList = 24
