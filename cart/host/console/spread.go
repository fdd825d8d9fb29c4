package console

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math/bits"
)

// A spread snapshot is for a program that keeps only the bytes that differ between
// one snapshot and the next. It fills a buffer of a fixed size, in which a page
// seldom moves when others come and go.
//
// It begins with the mark and three numbers: the count of slots, the length of the
// snapshot's bytes before their pages, and their CRC-32. Those first bytes follow.
// From spreadHead on come the slots, each of which is a page or zeros.
const (
	spreadMark = "vole spread snapshot 1\n"
	spreadHead = 4 * PageSize
)

// ErrNoRoom is Spread's error for a buffer that is smaller than SpreadSize.
var ErrNoRoom = errors.New("the snapshot doesn't fit")

// slots says which slots are taken. Pages take theirs in order of address.
type slots []bool

// take returns the offset of a page's slot: the first that is free from the hash of its number on.
func (taken slots) take(page int) int {
	const goldenRatio = 0x9E3779B9 // of 2³², which keeps neighbouring pages apart
	i := int(uint64(uint32(page)*goldenRatio) * uint64(len(taken)) >> 32)
	for taken[i] {
		i = (i + 1) % len(taken)
	}
	taken[i] = true
	return spreadHead + i*PageSize
}

// SpreadSize returns the least size of a buffer for Spread.
func (s *Snapshot) SpreadSize() int {
	size := spreadHead
	s.Changes(nil, func(int, *page) { size += PageSize })
	return size
}

// Spread fills a buffer with the snapshot, for [Gather].
func (s *Snapshot) Spread(buffer []byte) error {
	head, err := s.appendHead(nil)
	if err != nil {
		return err
	}
	if len(buffer) < s.SpreadSize() || len(spreadMark)+3*4+len(head) > spreadHead {
		return ErrNoRoom
	}
	clear(buffer)
	taken, sum := make(slots, (len(buffer)-spreadHead)/PageSize), crc32.ChecksumIEEE(head)
	s.Changes(nil, func(address int, p *page) {
		copy(buffer[taken.take(address/PageSize):], p[:])
		sum = crc32.Update(sum, crc32.IEEETable, p[:])
	})
	start := []byte(spreadMark)
	for _, number := range []uint32{uint32(len(taken)), uint32(len(head)), sum} {
		start = binary.LittleEndian.AppendUint32(start, number)
	}
	copy(buffer, append(start, head...))
	return nil
}

// Gather turns what Spread wrote into bytes for [Console.ReadSnapshot], which checks
// them. It reuses the memory of old. The buffer can be untrusted.
func Gather(buffer, old []byte) ([]byte, error) {
	if !bytes.HasPrefix(buffer, []byte(spreadMark)) && bytes.HasPrefix(buffer, []byte(spreadMark[:len(spreadMark)-2])) {
		return nil, errNewerSnapshot
	}
	if !bytes.HasPrefix(buffer, []byte(spreadMark)) || len(buffer) < spreadHead {
		return nil, ErrDamagedSnapshot
	}
	number := func(data []byte, at int) int64 { return int64(binary.LittleEndian.Uint32(data[at:])) }
	numbers, head := buffer[len(spreadMark):], buffer[len(spreadMark)+3*4:spreadHead]
	count, headLength := number(numbers, 0), number(numbers, 4)
	bitsStart := int64(len(snapshotMark)) + 4 + number(head, len(snapshotMark)) + 4
	if count > int64(len(buffer)-spreadHead)/PageSize || headLength > int64(len(head)) || bitsStart > headLength {
		return nil, ErrDamagedSnapshot
	}
	data, taken := append(old[:0], head[:headLength]...), make(slots, count)
	for i, present := range head[bitsStart:headLength] {
		for ; present != 0; present &= present - 1 {
			if count == 0 {
				return nil, ErrDamagedSnapshot
			}
			count--
			data = append(data, buffer[taken.take(8*i+bits.TrailingZeros8(present)):][:PageSize]...)
		}
	}
	return append(data, numbers[8:12]...), nil
}
