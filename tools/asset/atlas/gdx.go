package atlas

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"vole/tools/asset"
)

// A libGDX atlas is pages, with a blank line before each. A page is its picture's
// name and lines of "key: value", and then regions, each a name and such lines.

var gdxPattern = regexp.MustCompile(`(?i)\A\s*[^\r\n]+\.(png|jpe?g)\s+(size|format)\s*:`)

func isGDX(text []byte) bool { return gdxPattern.Match(text) }

type region struct {
	name, page                  string
	x, y, w, h                  float64 // the size is upright
	left, bottom, width, height float64 // before it was trimmed, with y up
	degrees, index              float64
}

func parseGDX(text []byte) (l list, err error) {
	var regions []*region
	var page string
	var current *region
	last := -1
	for number, line := range asset.Lines(text) {
		key, value, isField := strings.Cut(line, ":")
		afterBlank := number > last+1
		last = number
		switch {
		case isField && current != nil:
			if err := current.set(strings.TrimSpace(key), value); err != nil {
				return l, fmt.Errorf("line %d: %w", number, err)
			}
		case isField:
		case page == "" || afterBlank && withoutExtension(line) != line:
			page, current = line, nil
		case len(regions) == asset.MaxFrames:
			return l, errTooMany
		default:
			current = &region{name: line, page: page, index: -1}
			regions = append(regions, current)
		}
	}
	numbered := map[string][]int{}
	for i, r := range regions {
		l.entries = append(l.entries, r.entry())
		if r.index >= 0 {
			numbered[r.name] = append(numbered[r.name], i)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(numbered)) {
		slices.SortStableFunc(numbered[name], func(a, b int) int { return cmp.Compare(regions[a].index, regions[b].index) })
		l.clips = append(l.clips, asset.Clip{Name: name, Frames: numbered[name]})
	}
	return l, nil
}

// set takes the keys of both the format before libGDX 1.9.13 and the one since.
func (r *region) set(key, value string) error {
	var targets []*float64
	switch key {
	case "xy":
		targets = []*float64{&r.x, &r.y}
	case "size":
		targets = []*float64{&r.w, &r.h}
	case "bounds":
		targets = []*float64{&r.x, &r.y, &r.w, &r.h}
	case "offset":
		targets = []*float64{&r.left, &r.bottom}
	case "orig":
		targets = []*float64{&r.width, &r.height}
	case "offsets":
		targets = []*float64{&r.left, &r.bottom, &r.width, &r.height}
	case "index":
		targets = []*float64{&r.index}
	case "rotate":
		targets, value = []*float64{&r.degrees}, strings.NewReplacer("true", "90", "false", "0").Replace(strings.ToLower(value))
	default:
		return nil // nine-patches, and values of the game's own
	}
	words := strings.Split(value, ",")
	if len(words) != len(targets) {
		return fmt.Errorf("%s has %d values, and needs %d", key, len(words), len(targets))
	}
	for i, word := range words {
		number, err := strconv.ParseInt(strings.TrimSpace(word), 10, 32)
		if err != nil {
			return fmt.Errorf("%s has %.20q where it needs a whole number", key, strings.TrimSpace(word))
		}
		*targets[i] = float64(number)
	}
	if !slices.Contains([]float64{0, 90, 180, 270}, r.degrees) {
		return fmt.Errorf("it is rotated by %v degrees, and Vole reads quarter turns", r.degrees)
	}
	return nil
}

func (r *region) entry() entry {
	e := entry{name: r.name, page: r.page, stored: box{r.x, r.y, r.w, r.h}.rectangle()}
	if r.index >= 0 { // the packer took the number off a file's name
		e.name = fmt.Sprintf("%s_%d", r.name, int(r.index))
	}
	e.upright = [...]asset.Flip{0, fromCounterclockwise, fromUpsideDown, fromClockwise}[int(r.degrees)/90]
	if e.upright&asset.FlipDiagonal != 0 {
		e.stored = box{r.x, r.y, r.h, r.w}.rectangle()
	}
	if r.width != 0 || r.height != 0 {
		e.size, e.offset = image.Pt(int(r.width), int(r.height)), image.Pt(int(r.left), int(r.height-r.h-r.bottom))
	}
	return e
}
