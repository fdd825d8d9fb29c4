package pack

import (
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"vole/gfx"
	"vole/tools/internal/project"
)

// RampNames returns the names of the default palette's ramps, in order.
func RampNames() []string {
	return strings.Fields("RampGray RampSlate RampRed RampOrange RampYellow RampLime RampGreen RampTeal RampSky RampBlue RampViolet RampPink RampBrown RampFire")
}

// namedRamps returns the first colour of each ramp that the Go code of the cart in dir names.
// What can't be read is passed over here, and reported by the compiler.
func namedRamps(dir *project.Dir) (ramps []gfx.Color) {
	for _, name := range dir.GoFiles() {
		if !strings.HasSuffix(name, "_test.go") {
			code, _ := dir.ReadFile(dir.Join(name))
			ramps = append(ramps, rampsIn(code)...)
		}
	}
	slices.Sort(ramps)
	return slices.Compact(ramps)
}

func rampsIn(code []byte) (ramps []gfx.Color) {
	var words scanner.Scanner
	words.Init(token.NewFileSet().AddFile("", -1, len(code)), code, nil, 0)
	names := RampNames()
	for {
		_, kind, word := words.Scan()
		if kind == token.EOF {
			return ramps
		}
		if i := slices.Index(names, word); i >= 0 {
			ramps = append(ramps, gfx.RampGray+gfx.Color(i)*gfx.RampLength)
		}
	}
}
