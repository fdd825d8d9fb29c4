package trial

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"vole/cart/host/console"
	"vole/cart/host/golden"
	"vole/machine/replay"
	"vole/tools/internal/project"
)

const replayExtension = ".replay"

// Replays returns the paths of a cart's test replays: testdata/NAME.replay.
func Replays(files *project.Dir) (paths []string, err error) {
	dir := files.Join("testdata")
	entries, err := files.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if strings.EqualFold(filepath.Ext(entry.Name()), replayExtension) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, err
}

// Check plays NAME.replay, and compares its last screen with NAME.png and the
// screen after N ticks with any NAME.N.png. With update it writes those pictures
// instead, and returns the ones that changed.
func Check(ctx context.Context, boot console.Boot, files *project.Dir, path string, update bool) (changed []string, err error) {
	text, err := files.ReadFile(path)
	if err != nil {
		return nil, err
	}
	log, err := replay.Parse(path, text)
	if err != nil {
		return nil, err
	}
	pictures, last := picturesOf(files, path, log.Len())
	var failures []error
	err = console.Play(ctx, boot, log, last, nil, func(c console.Console, ticks int) error {
		due := pictures[ticks]
		if console.Quit(c, ticks) { // its last screen stands for every later one
			for _, tick := range slices.Sorted(maps.Keys(pictures)) {
				if tick > ticks {
					due = append(due, pictures[tick]...)
				}
			}
		}
		for _, picture := range due {
			if _, _, err := files.Resolve(picture); err != nil {
				return err
			}
			chip := &c.Hardware().Graphics
			if !update {
				failures = append(failures, golden.Check(chip, picture))
			} else if differed, err := golden.Update(chip, picture); err != nil {
				return err
			} else if differed {
				changed = append(changed, picture)
			}
		}
		return nil
	})
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return changed, errors.Join(append(failures, err)...)
}

// picturesOf returns a replay's golden pictures by tick, and the last of those ticks.
func picturesOf(files *project.Dir, path string, length int) (pictures map[int][]string, last int) {
	dir, name := filepath.Split(path[:len(path)-len(replayExtension)])
	pictures, last = map[int][]string{length: {dir + name + ".png"}}, length
	entries, _ := files.ReadDir(filepath.Dir(path)) // the replay was just read from it
	for _, entry := range entries {
		rest, ours := strings.CutPrefix(entry.Name(), name+".")
		number, isPicture := strings.CutSuffix(rest, ".png")
		if tick, err := strconv.Atoi(number); ours && isPicture && err == nil && tick >= 0 && tick <= replay.MaxTicks {
			pictures[tick], last = append(pictures[tick], dir+entry.Name()), max(last, tick)
		}
	}
	return pictures, last
}
