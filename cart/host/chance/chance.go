//go:build volecart

package chance

import (
	"unsafe"

	"vole/machine"
)

// These mirror the type Rand of each package. Importing the packages would link
// them into every cart. In a cart that doesn't use one, its variable here stays nil or unread.
type (
	generatorV2 struct{ source interface{ Uint64() uint64 } }
	generatorV1 struct {
		source   sourceV1
		source64 sourceV1
		_        [2]int64 // what Read has left over
	}
	sourceV1 interface {
		Int63() int64
		Seed(int64)
		Uint64() uint64
	}
)

//go:linkname globalV2 math/rand/v2.globalRand
var globalV2 *generatorV2

//go:linkname globalV1 math/rand.globalRandGenerator
var globalV1 *generatorV1

//go:wasmimport wasi_snapshot_preview1 random_get
func randomGet(buffer unsafe.Pointer, length uint32) (errno uint32)

type source struct{ machine.Random }

func (s *source) Int63() int64 { return int64(s.Uint64() >> 1) }

func (s *source) Seed(int64) {}

func init() {
	s := new(source)
	randomGet(unsafe.Pointer(&s.State), 8) // it follows the run's seed, and never fails
	globalV1 = &generatorV1{source: s, source64: s}
	if globalV2 != nil {
		globalV2.source = s
	}
}
