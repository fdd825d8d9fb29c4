package load

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"vole/gfx"
	"vole/tools/asset"
	"vole/tools/internal/project"
)

// cleanKey spells a path from cart.toml as a folder's listing does.
func cleanKey(key string) string {
	return norm.NFC.String(path.Clean(strings.ReplaceAll(key, `\`, "/")))
}

// An index finds the entries of cart.toml that cover a file.
type index struct {
	entries  map[string]project.Import // by cleanKey
	patterns []string                  // the shortest first
	palette  string
}

func newIndex(settings project.Settings) index {
	x := index{entries: map[string]project.Import{}, palette: cleanKey(settings.Palette)}
	for _, key := range slices.Sorted(maps.Keys(settings.Assets)) {
		clean := cleanKey(key)
		x.entries[clean] = override(x.entries[clean], settings.Assets[key])
		if isPattern(clean) {
			x.patterns = append(x.patterns, clean)
		}
	}
	slices.SortStableFunc(x.patterns, func(a, b string) int { return len(a) - len(b) })
	return x
}

func isPattern(key string) bool { return strings.ContainsAny(key, "*?") }

// OptionsFor returns what cart.toml says of a file, by its path below assets/, and whether
// it names that very file. Its own entry overrides patterns, and a longer pattern a shorter one.
func OptionsFor(settings project.Settings, relative string) (options Options, own bool) {
	return newIndex(settings).options(relative)
}

// OptionsIn returns [OptionsFor] on some settings, for asking about many files.
func OptionsIn(settings project.Settings) func(relative string) (options Options, own bool) {
	return newIndex(settings).options
}

func (x index) options(relative string) (options Options, own bool) {
	relative = norm.NFC.String(relative)
	for _, pattern := range x.patterns {
		if covers, _ := path.Match(pattern, relative); covers {
			options.Import = override(options.Import, x.entries[pattern])
		}
	}
	options.Own, own = x.entries[relative]
	options.Import = override(options.Import, options.Own)
	if relative == x.palette {
		options.Kind, own = "palette", true
	}
	return options, own
}

func override(old, next project.Import) project.Import {
	next.Name, next.Kind, next.Skip = cmp.Or(next.Name, old.Name), cmp.Or(next.Kind, old.Kind), next.Skip || old.Skip
	next.Margin, next.Spacing, next.Ticks = cmp.Or(next.Margin, old.Margin), cmp.Or(next.Spacing, old.Spacing), cmp.Or(next.Ticks, old.Ticks)
	next.Key, next.Size, next.Characters = cmp.Or(next.Key, old.Key), cmp.Or(next.Size, old.Size), cmp.Or(next.Characters, old.Characters)
	next.Letters, next.Gap = cmp.Or(next.Letters, old.Letters), cmp.Or(next.Gap, old.Gap)
	next.Omit, next.Hide = slices.Concat(old.Omit, next.Omit), slices.Concat(old.Hide, next.Hide)
	if next.Frame == nil {
		next.Frame = old.Frame
	}
	if next.FrameTicks == nil {
		next.FrameTicks = old.FrameTicks
	}
	if old.Animations != nil {
		merged := maps.Clone(old.Animations)
		maps.Copy(merged, next.Animations)
		next.Animations = merged
	}
	return next
}

const maxTicks, maxGap = 60 * 60 * 60, 64

// CheckSettings refuses values in cart.toml that no file could take.
func CheckSettings(settings project.Settings) error {
	if len(settings.Flags) > 8 {
		return fmt.Errorf("flags has %d names, and a tile has 8 flags", len(settings.Flags))
	}
	for _, key := range slices.Sorted(maps.Keys(settings.Assets)) {
		if err := checkImport(settings.Assets[key]); err != nil {
			return fmt.Errorf("[assets.%q]: %w", key, err)
		}
	}
	return nil
}

func checkImport(settings project.Import) error {
	inRange := func(low, high int, values ...int) bool {
		return slices.Min(values) >= low && slices.Max(values) <= high
	}
	ticks := append([]int{settings.Ticks}, settings.FrameTicks...)
	for _, animation := range settings.Animations {
		ticks = append(ticks, animation.Ticks)
	}
	switch {
	case !slices.Contains([]string{"", "picture", "palette", "font", "data"}, settings.Kind):
		return fmt.Errorf(`kind is %q, and must be "picture", "palette", "font" or "data"`, settings.Kind)
	case settings.Frame != nil && (len(settings.Frame) != 2 || !inRange(1, gfx.MaxSpriteSide, settings.Frame...)):
		return fmt.Errorf("frame must be a width and a height from 1 to %d, such as [16, 24]", gfx.MaxSpriteSide)
	case !inRange(0, gfx.MaxSpriteSide, settings.Margin, settings.Spacing):
		return fmt.Errorf("margin and spacing must be 0 to %d", gfx.MaxSpriteSide)
	case !inRange(0, maxGap, settings.Gap):
		return fmt.Errorf("gap must be 1 to %d", maxGap)
	case !inRange(0, maxTicks, ticks...):
		return fmt.Errorf("ticks must be 1 to %d", maxTicks)
	}
	if _, err := asset.ParseColor(cmp.Or(settings.Key, "#000000")); err != nil {
		return fmt.Errorf("key: %w", err)
	}
	return nil
}
