package sprite

import (
	"slices"

	"vole/tools/asset/aseprite"
	"vole/tools/studio/picture"
)

// A shuffle is what an edit does to the order of the frames.
type shuffle struct {
	frame func(int) int                     // where a frame goes, or -1
	run   func(from, to int) (int, int)     // what becomes of a run; it is gone if its ends cross
	times func(ticks []int) (changed []int) // the frames' times in their new order; it may reuse the list
}

func inserting(after int) shuffle {
	frame := func(i int) int {
		if i > after {
			return i + 1
		}
		return i
	}
	return shuffle{
		frame: frame,
		run:   func(from, to int) (int, int) { return frame(from), frame(to+1) - 1 },
		times: func(ticks []int) []int { return slices.Insert(ticks, after, ticks[after]) },
	}
}

func deleting(gone int) shuffle {
	closed := func(i int) int {
		if i > gone {
			return i - 1
		}
		return i
	}
	return shuffle{
		frame: func(i int) int {
			if i == gone {
				return -1
			}
			return closed(i)
		},
		run:   func(from, to int) (int, int) { return closed(from), closed(to+1) - 1 },
		times: func(ticks []int) []int { return slices.Delete(ticks, gone, gone+1) },
	}
}

func moving(source, target int) shuffle {
	lift, drop := deleting(source), inserting(target-1)
	return shuffle{
		frame: func(i int) int {
			if i == source {
				return target
			}
			return drop.frame(lift.frame(i))
		},
		run: func(from, to int) (int, int) {
			member := from <= source && source <= to
			from, to = lift.run(from, to)
			switch {
			case from > to: // an animation of this frame alone goes with it
				return target, target
			case member && from <= target && target <= to+1: // at either end it stays in its run, but joins no other
				return from, to + 1
			}
			return drop.frame(from), drop.frame(to)
		},
		times: func(ticks []int) []int { return picture.Moved(ticks, source, target) },
	}
}

// follow updates the tags, and the animations and times in cart.toml, after the picture's frames have been shuffled.
func (s *Sprite) follow(change shuffle) error {
	if s.Tiles {
		return nil
	}
	entries := s.entries()
	var tags []aseprite.Tag
	for _, tag := range s.tags() {
		tag.From, tag.To = change.run(tag.From, tag.To)
		if tag.From <= tag.To {
			tags = append(tags, tag)
		} else if entries[tag.Name].Frames == nil {
			delete(entries, tag.Name)
		}
	}
	if s.Paged {
		s.Picture.SetTags(tags)
	}
	for name, entry := range entries {
		if entry.Frames == nil {
			continue
		}
		var frames []int
		if run, isRun := aseprite.TagFor(entry.Frames, entry.Once); isRun {
			run.From, run.To = change.run(run.From, run.To)
			if run.From <= run.To {
				frames = run.Frames()
			}
		} else {
			for _, frame := range entry.Frames {
				if change.frame(frame) >= 0 {
					frames = append(frames, change.frame(frame))
				}
			}
		}
		entry.Frames = frames
		entries[name] = entry
		if frames == nil {
			delete(entries, name)
		}
	}
	if err := s.storeEntries(entries); err != nil || s.Settings.FrameTicks == nil {
		return err
	}
	ticks := make([]int, len(s.Times))
	copy(ticks, s.Settings.FrameTicks)
	count := s.Count()
	if !s.Paged {
		count = s.Picture.Frames(s.Size, s.Margin, s.Spacing).Count()
	}
	return s.storeTicks(change.times(ticks), count)
}
