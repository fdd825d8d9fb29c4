package pack

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"time"

	"vole/gfx"
	"vole/tools/asset/load"
)

const stampFile = "assets.stamp"

// A stamp is what the last build read and wrote.
type stamp struct {
	Listing string // see [listing]
	Files   []stampedFile
	Report  Report // without its Files
}

type stampedFile struct {
	Path string
	Mark string // see [load.Files.Mark]
	Look look
}

// A look is the size and the time of a file. While it stays the same the file
// needn't be read to know its mark. The zero look tells nothing.
type look struct{ Size, Time int64 }

// lookAtAssets returns the looks of the folder's files, by their paths. It must be called before they are read.
func lookAtAssets(folder *load.Folder) map[string]look {
	// A file can change again and keep its time, for as long as some file systems' clocks take to tick.
	settled := time.Now().Add(-2 * time.Second)
	type seen struct {
		path string
		look look
	}
	looks := make(map[string]look, len(folder.Names))
	for _, file := range inParallel(folder.Names, func(name string) seen {
		// A link has no look, so where it leads is checked every time.
		path := folder.Path(name)
		if _, replaced := folder.Files.Overlay[path]; replaced {
			return seen{}
		}
		if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && info.ModTime().Before(settled) {
			return seen{path, look{info.Size(), info.ModTime().UnixNano()}}
		}
		return seen{}
	}) {
		looks[file.path] = file.look
	}
	return looks
}

// listing sums up all that a build depends on, but for what is in the files.
func listing(folder *load.Folder, ramps []gfx.Color) string {
	sum := sha256.Sum256(fmt.Append(nil, folder.TiledProject, "\x00", strings.Join(folder.Names, "\x00"), "\x00", ramps))
	return string(sum[:])
}

// update brings the stamp's files up to date. It returns the paths of those that
// have changed, and whether the stamp is now worth storing again.
func (s *stamp) update(files *load.Files, looks map[string]look) (changed []string, newer bool) {
	for i, mark := range inParallel(s.Files, func(file stampedFile) string {
		if file.Look != (look{}) && file.Look == looks[file.Path] {
			return file.Mark
		}
		return files.Mark(file.Path)
	}) {
		file := &s.Files[i]
		if mark != file.Mark {
			changed = append(changed, file.Path)
		}
		newer = newer || file.Look != looks[file.Path]
		file.Mark, file.Look = mark, looks[file.Path]
	}
	return changed, newer
}

// newStamp lists the files that a build has read, in order, and after them its outputs.
func newStamp(folder *load.Folder, listing string, looks map[string]look, report Report) stamp {
	s := stamp{Listing: listing}
	marks := folder.Files.Marks()
	for _, path := range report.Files {
		s.Files = append(s.Files, stampedFile{path, marks[path], looks[path]})
	}
	for _, name := range outputs() {
		s.Files = append(s.Files, stampedFile{Path: folder.Path(name)})
	}
	return s
}

// finish notes what a build has written and reported.
func (s *stamp) finish(folder *load.Folder, report Report) {
	for i := len(s.Files) - len(outputs()); i < len(s.Files); i++ {
		s.Files[i].Mark = folder.Files.Mark(s.Files[i].Path)
	}
	report.Files, report.Changed, report.ROM = nil, false, nil
	s.Report = report
}

// report returns the last build's report.
func (s *stamp) report() Report {
	report := s.Report
	for _, file := range s.Files[:len(s.Files)-len(outputs())] {
		report.Files = append(report.Files, file.Path)
	}
	return report
}
