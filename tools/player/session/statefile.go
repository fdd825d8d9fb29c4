package session

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"io"
	"time"

	"vole/cart/host/sandbox"
	"vole/cart/host/timeline"
	"vole/machine/replay"
)

// A state's file is this line, and then a zlib stream of a stateHeader, the replay and any snapshot.
const (
	stateMark    = "vole state "
	stateVersion = "2\n"
)

// stateHeader is written in little-endian order.
type stateHeader struct {
	ReplayLength, SnapshotLength uint32
	Tick                         uint32 // of the snapshot
	Milliseconds                 uint32 // that the ticks before it took
	Carried                      bool
}

// stateFile is a state as it is stored. The moment's snapshot is in it as bytes.
type stateFile struct {
	replay, snapshot []byte
	moment           timeline.Moment
}

var errDamagedState = errors.New("the state is damaged")

// encode writes to memory, which can't fail.
func (f stateFile) encode() []byte {
	file := bytes.NewBufferString(stateMark + stateVersion)
	stream, _ := zlib.NewWriterLevel(file, zlib.BestSpeed)
	_ = binary.Write(stream, binary.LittleEndian, stateHeader{
		uint32(len(f.replay)), uint32(len(f.snapshot)), uint32(f.moment.Tick), uint32(f.moment.Cost.Milliseconds()), f.moment.Carried,
	})
	_, _ = stream.Write(f.replay)
	_, _ = stream.Write(f.snapshot)
	_ = stream.Close()
	return file.Bytes()
}

// decodeState reads a state's file, which is untrusted.
func decodeState(data []byte) (stateFile, error) {
	const longestSnapshot, bestShrinking = sandbox.MemoryLimit + 1<<20, 1032 // of zlib
	data, isState := bytes.CutPrefix(data, []byte(stateMark))
	data, isKnown := bytes.CutPrefix(data, []byte(stateVersion))
	if !isState {
		return stateFile{}, errDamagedState
	}
	if !isKnown {
		return stateFile{}, errors.New("the state is from a newer Vole; update Vole")
	}
	var h stateHeader
	stream, err := zlib.NewReader(bytes.NewReader(data))
	if err == nil {
		err = binary.Read(stream, binary.LittleEndian, &h)
	}
	size := int64(h.ReplayLength) + int64(h.SnapshotLength)
	if err != nil || h.ReplayLength > replay.MaxSize || h.SnapshotLength > longestSnapshot || h.Tick > replay.MaxTicks || size > bestShrinking*int64(len(data)) {
		return stateFile{}, errDamagedState
	}
	contents := make([]byte, size)
	if _, err := io.ReadFull(stream, contents); err != nil {
		return stateFile{}, errDamagedState
	}
	if _, err := io.ReadFull(stream, make([]byte, 1)); !errors.Is(err, io.EOF) { // its checksum is at the end
		return stateFile{}, errDamagedState
	}
	moment := timeline.Moment{Tick: int(h.Tick), Cost: time.Duration(h.Milliseconds) * time.Millisecond, Carried: h.Carried}
	return stateFile{replay: contents[:h.ReplayLength], snapshot: contents[h.ReplayLength:], moment: moment}, nil
}
