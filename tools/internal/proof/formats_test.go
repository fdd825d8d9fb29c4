package proof

import (
	"fmt"
	"hash/crc32"
	"testing"

	"vole/cart/host/cartfile"
	"vole/cart/host/sandbox"
	"vole/machine/replay"
	"vole/tools/check/trial"
)

// A cart that has been released must give the same frames and samples for ever.
// This one is the demo, which uses every drawing command and the sound chip.
// Never rebuild it: add a folder for each new format.
func TestACartOfFormatOnePlaysAsItDid(t *testing.T) {
	t.Parallel()
	file, err := cartfile.Read("testdata/format1/demo.cart")
	must(t, err)
	log, err := replay.Read("testdata/format1/demo.replay")
	must(t, err)
	program, err := sandbox.Compile(file, "")
	must(t, err)
	sums, err := trial.Fingerprints(t.Context(), program.Boot, log)
	must(t, err)
	if got := crc32.ChecksumIEEE(fmt.Append(nil, sums)); got != 0xaab5d33 {
		t.Errorf("its run has the checksum %#x", got)
	}
}
