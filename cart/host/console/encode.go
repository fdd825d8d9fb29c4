package console

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// A snapshot as bytes is the mark, with the format's version; the length of the
// console's state, and that state; the number of pages; a bit for each, set
// unless it is all zeros; the pages whose bit is set; and the CRC-32 of all that.
// Numbers have 32 bits and are little-endian.
const snapshotMark = "vole snapshot 1\n"

// ErrDamagedSnapshot is the error for bytes that no console wrote.
var ErrDamagedSnapshot = errors.New("the snapshot is damaged")

var errNewerSnapshot = errors.New("the snapshot is from a newer Vole; update Vole")

// MarshalBinary returns the snapshot as bytes, for [Console.ReadSnapshot].
func (s *Snapshot) MarshalBinary() ([]byte, error) {
	data, err := s.appendHead(make([]byte, 0, s.Size(nil)+PageSize))
	if err != nil {
		return nil, err
	}
	s.Changes(nil, func(_ int, p *page) { data = append(data, p[:]...) })
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// appendHead appends the snapshot's bytes up to its pages.
func (s *Snapshot) appendHead(data []byte) ([]byte, error) {
	state, err := s.State.MarshalBinary()
	if err != nil {
		return nil, err
	}
	order := binary.LittleEndian
	data = append(order.AppendUint32(append(data, snapshotMark...), uint32(len(state))), state...)
	data = order.AppendUint32(data, uint32(s.pages))
	present := make([]byte, (s.pages+7)/8)
	s.Changes(nil, func(address int, _ *page) {
		i := address / PageSize
		present[i/8] |= 1 << (i % 8)
	})
	return append(data, present...), nil
}

// ParseSnapshot reads the memory of a snapshot, up to a limit in bytes, and
// returns the state for the console to read. The data can be untrusted.
func ParseSnapshot(data []byte, limit int) (s *Snapshot, state []byte, err error) {
	if !bytes.HasPrefix(data, []byte(snapshotMark)) {
		if bytes.HasPrefix(data, []byte(snapshotMark[:len(snapshotMark)-2])) {
			return nil, nil, errNewerSnapshot
		}
		return nil, nil, ErrDamagedSnapshot
	}
	rest, short := data[len(snapshotMark):], false
	take := func(n uint32) (part []byte) {
		if uint64(n) > uint64(len(rest)) {
			short, rest = true, nil
			return nil
		}
		part, rest = rest[:n], rest[n:]
		return part
	}
	number := func() uint32 {
		var word [4]byte
		copy(word[:], take(4))
		return binary.LittleEndian.Uint32(word[:])
	}
	state = take(number())
	count := number()
	if count > uint32(limit/PageSize) {
		return nil, nil, fmt.Errorf("%w: it has more memory than a cart can", ErrDamagedSnapshot)
	}
	s = &Snapshot{pages: int(count)}
	present := take((count + 7) / 8)
	for i := 0; i < s.pages && !short; i++ {
		if i%groupPages == 0 {
			s.groups = append(s.groups, new(group))
		}
		if present[i/8]>>(i%8)&1 != 0 {
			p := new(page)
			copy(p[:], take(PageSize))
			s.groups[i/groupPages][i%groupPages] = p
		}
	}
	if sum := number(); short || len(rest) > 0 || sum != crc32.ChecksumIEEE(data[:len(data)-4]) {
		return nil, nil, ErrDamagedSnapshot
	}
	return s, state, nil
}
