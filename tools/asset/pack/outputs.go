package pack

import (
	"fmt"
	"os"
	"path/filepath"

	"vole/machine/rom"
	"vole/tools/asset/load"
	"vole/tools/internal/project"
)

// How the generated files begin. A file that begins otherwise is the maker's own.
const (
	sourceHeader = project.GeneratedHeader
	dataHeader   = rom.Magic
)

// outputs returns the names of the files that a build may write in assets/. The ROM's is the last.
func outputs() []string { return []string{load.SourceFile, load.OtherSourceFile, load.DataFile} }

func outputPath(name string) string { return filepath.Join(project.AssetsDir, name) }

// ReadROM returns the ROM that [Generate] wrote for a cart.
func ReadROM(dir *project.Dir) ([]byte, error) {
	path, err := dir.Own(outputPath(load.DataFile))
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// sourceFile chooses the generated Go file's name. Once the second has been
// used it stays, or the package would declare everything twice.
func sourceFile(dir *project.Dir) string {
	if _, err := dir.Stat(dir.Join(outputPath(load.OtherSourceFile))); err == nil || dir.IsMakers(outputPath(load.SourceFile), sourceHeader) {
		return load.OtherSourceFile
	}
	return load.SourceFile
}

// checkOutputs refuses to let a build write through a link, or over a file of the maker's.
func checkOutputs(dir *project.Dir) error {
	for _, name := range outputs() {
		if _, err := dir.Own(outputPath(name)); err != nil {
			return err
		}
	}
	for _, file := range [][2]string{{sourceFile(dir), sourceHeader}, {load.DataFile, dataHeader}} {
		if dir.IsMakers(outputPath(file[0]), file[1]) {
			return fmt.Errorf("%s: the build writes a file of this name, and didn't write this one; rename it", dir.Join(outputPath(file[0])))
		}
	}
	return nil
}

func write(folder *load.Folder, output Output) (changed bool, err error) {
	for name, data := range map[string][]byte{load.DataFile: output.Data, output.Report.SourceFile: output.Source} {
		if data == nil {
			continue
		}
		before := folder.Files.Mark(folder.Path(name))
		if err := folder.Files.Dir.Refresh(outputPath(name), data); err != nil {
			return changed, err
		}
		changed = changed || folder.Files.Mark(folder.Path(name)) != before
	}
	return changed, nil
}
