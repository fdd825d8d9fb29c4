package console

import (
	"bytes"
	"testing"

	"vole/machine"
)

func TestWrittenPagesAreEnoughForAnyMixOfCapturesAndRestores(t *testing.T) {
	type kept struct {
		snapshot *Snapshot
		memory   []byte
	}
	const most = 3*groupSize + 5*PageSize
	random, whole := machine.Random{State: 1}, make([]byte, most)
	memory := whole[:groupSize/2]
	last := Capture(memory, nil)
	all := []kept{{last, bytes.Clone(memory)}}
	for range 300 {
		memory = whole[:min(len(memory)+random.Int(20)*PageSize, most)]
		written := Written(nil).Reset(most)
		for range random.Int(10) {
			at := random.Int(len(memory)/PageSize) * PageSize
			memory[at] = byte(random.Int(3))
			written.Add(at, at+1)
		}
		if random.OneIn(3) {
			k := all[random.Int(len(all))]
			clear(whole[k.snapshot.Len():])
			memory = whole[:k.snapshot.Len()]
			k.snapshot.CopyOver(memory, last, written)
			if !bytes.Equal(memory, k.memory) {
				t.Fatal("the memory differs after a restore")
			}
			last = k.snapshot
		} else {
			last = CaptureWritten(memory, last, written)
			all = append(all, kept{last, bytes.Clone(memory)})
		}
	}
}
