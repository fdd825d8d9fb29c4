package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const separator = string(filepath.Separator)

// maxLinks is how many links one path may lead through, as on Linux.
const maxLinks = 40

// below returns the path from root to something at or beneath it, going by their spelling alone.
func below(root, path string) (string, bool) {
	inside, err := filepath.Rel(root, path)
	return inside, err == nil && inside != ".." && !strings.HasPrefix(inside, ".."+separator)
}

func realFolder(path string) (string, error) {
	real, info, err := (*Dir)(nil).existing(path)
	if err == nil && !info.IsDir() {
		err = errors.New("it is a file")
	}
	return real, err
}

// follow returns the absolute path, without links, that a path leads to. Unlike
// filepath.EvalSymlinks it also follows Windows' junctions and links to what
// isn't there yet, and it spares looking at the folders above the cart's.
func (d *Dir) follow(path string) (real string, info fs.FileInfo, err error) {
	real, rest, err := d.startOf(path)
	for links := 0; err == nil && rest != ""; {
		var name string
		name, rest, _ = strings.Cut(rest, separator)
		next := filepath.Join(real, name)
		if d != nil && !d.reachesVolume(next) {
			return "", nil, errOutside(filepath.Join(next, rest), nil)
		}
		info, err = os.Lstat(next)
		if errors.Is(err, fs.ErrNotExist) {
			real, info, err = next, nil, nil
			continue
		}
		if err != nil || info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) == 0 {
			real = next
			continue
		}
		links++
		if links > maxLinks {
			return "", nil, errors.New("its links lead round in a circle")
		}
		var target string
		target, err = os.Readlink(next)
		real, rest = splitRoot(real, strings.TrimSuffix(target+separator+rest, separator))
	}
	return real, info, err
}

// startOf splits a path into a folder that is known to have no links, and the rest.
func (d *Dir) startOf(path string) (real, rest string, err error) {
	if d != nil {
		for _, root := range []string{d.Path, d.Real} {
			if inside, ok := below(root, path); ok {
				return d.Real, inside, nil
			}
		}
	}
	if filepath.VolumeName(path) != "" || strings.HasPrefix(filepath.FromSlash(path), separator) {
		path, err = filepath.Abs(path)
	} else {
		// Joining would take ".." off the working folder's name, which may be a link's.
		var working string
		working, err = os.Getwd()
		path = working + separator + path
	}
	real, rest = splitRoot("", path)
	return real, rest, err
}

// splitRoot returns the folder that a path starts from when it is read in another, and the rest of it.
func splitRoot(folder, path string) (from, rest string) {
	path = filepath.FromSlash(path)
	if volume := filepath.VolumeName(path); volume != "" {
		return volume + separator, "." + separator + path[len(volume):]
	}
	if path == "" || strings.HasPrefix(path, separator) {
		return filepath.VolumeName(folder) + separator, "." + path
	}
	return folder, path
}

// reachesVolume reports whether a path may be looked at. On Windows, merely
// looking at \\host\share would contact that host.
func (d *Dir) reachesVolume(path string) bool {
	volume := filepath.VolumeName(path)
	same := func(root string) bool { return strings.EqualFold(filepath.VolumeName(root), volume) }
	return !strings.HasPrefix(volume, `\\`) || same(d.Real) || slices.ContainsFunc(d.allowed, same)
}
