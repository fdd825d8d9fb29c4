package sandbox

import (
	"bytes"
	"encoding/binary"
	"errors"

	"vole/cart/host/console"
	"vole/cart/host/wasm"
	"vole/machine/replay"
)

var errOtherCart = errors.New("the snapshot is of another cart, or of another build of it")

// registers are what a snapshot holds beside linear memory.
type registers struct {
	program *Program
	world   world
	globals []uint64
}

func (s *registers) Size() int { return 8 * len(s.globals) }

// MarshalBinary writes the cart's digest, the world and the globals.
func (s *registers) MarshalBinary() ([]byte, error) {
	data, err := binary.Append([]byte(s.program.Digest()), binary.LittleEndian, s.world)
	if err != nil {
		return nil, err
	}
	return binary.Append(data, binary.LittleEndian, s.globals)
}

func (c *instance) Snapshot(base *console.Snapshot) *console.Snapshot {
	if c.fault != nil {
		return nil
	}
	saved := &registers{program: c.program, world: c.world, globals: make([]uint64, c.program.globals)}
	for i := range saved.globals {
		saved.globals[i] = c.module.global(i)
	}
	snapshot := c.module.capture(base)
	snapshot.State = saved
	return snapshot
}

func (c *instance) Restore(snapshot *console.Snapshot) error {
	saved, ok := snapshot.State.(*registers)
	if !ok || saved.program != c.program {
		return errOtherCart
	}
	if err := c.module.restore(snapshot); err != nil {
		return err
	}
	for i, value := range saved.globals {
		c.module.setGlobal(i, value)
	}
	c.world, c.stopwatch, c.fault = saved.world, stopwatch{}, nil
	return nil
}

// ReadSnapshot checks what the host relies on. The rest is no more than the cart
// could have done to itself.
func (c *instance) ReadSnapshot(data []byte) (*console.Snapshot, error) {
	snapshot, rest, err := console.ParseSnapshot(data, MemoryLimit)
	if err != nil {
		return nil, err
	}
	rest, same := bytes.CutPrefix(rest, []byte(c.program.Digest()))
	if !same {
		return nil, errOtherCart
	}
	saved, r := &registers{program: c.program, globals: make([]uint64, c.program.globals)}, bytes.NewReader(rest)
	err = errors.Join(binary.Read(r, binary.LittleEndian, &saved.world), binary.Read(r, binary.LittleEndian, saved.globals))
	size, tick := snapshot.Len(), saved.world.Tick
	if err != nil || r.Len() > 0 || size%wasm.PageSize != 0 || size < max(c.leastMemory, int(c.heapStart)) || tick < 0 || tick > replay.MaxTicks {
		return nil, console.ErrDamagedSnapshot
	}
	snapshot.State = saved
	return snapshot, nil
}
