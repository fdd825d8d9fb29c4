package library

import (
	"cmp"
	"io/fs"
	"slices"
	"time"

	"vole/tools/asset/load"
)

// A Survey is what the disk says of the assets as the studio starts, by their paths.
type Survey map[string]fs.FileInfo

// Survey looks at each asset once. It leaves out recordings, which are slow to open and aren't edited here.
func (l *Library) Survey() Survey {
	survey := Survey{}
	for _, name := range l.Names() {
		if info, err := l.Dir.Stat(l.Abs(name)); err == nil && load.KindOf(name) != load.Recording {
			survey[name] = info
		}
	}
	return survey
}

// LastEdited returns the asset that was saved last, where a maker is likely to go on. It returns ""
// if they were all written at about the same time, as those of a new or a cloned cart are.
func (s Survey) LastEdited() (newest string) {
	var first, last time.Time
	for name, info := range s {
		saved := info.ModTime()
		if first.IsZero() || saved.Before(first) {
			first = saved
		}
		if saved.After(last) || saved.Equal(last) && name < newest {
			last, newest = saved, name
		}
	}
	if last.Sub(first) < time.Minute {
		return ""
	}
	return newest
}

// PrefetchLarge starts to open the largest pictures and maps, which would take longer than a frame.
func (l *Library) PrefetchLarge(survey Survey) {
	const large, most = 16 << 10, 8
	var names []string
	for name, info := range survey {
		if kind := extension(name); (kind == ".png" || isAseprite(name) || kind == ".tmx") && info.Size() >= large && l.Peek(name) == nil {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(survey[b].Size(), survey[a].Size()) })
	for _, name := range names[:min(len(names), most)] {
		l.Prefetch(name)
	}
}
