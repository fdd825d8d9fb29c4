package netplay

import (
	"encoding/binary"
	"errors"
	"math"
	"math/bits"
	"time"
	"unsafe"

	"vole/machine"
)

// Peer is a computer in a game.
type Peer int

// HostPeer is the only peer that a guest knows.
const HostPeer Peer = 0

// Wire carries bytes to peers, and keeps what it is given. Any goroutine can use it.
type Wire interface {
	// Send sends a packet of at most MaxPacket bytes, which may be lost, repeated or overtaken.
	Send(to Peer, data []byte)
	// SendReliable sends a message, which arrives once and in order.
	SendReliable(to Peer, data []byte)
	// Remove sends a guest away, after the messages that are on their way to it.
	Remove(guest Peer)
}

// Background runs a slow job, as a go statement does. A simulation runs it at once.
type Background func(job func())

// MaxPacket is the size of the largest packet, in bytes.
const MaxPacket = 1100

// Limits on what a peer sends in a second. Packets beyond that are ignored, and messages end its game.
const (
	packetsPerSecond  = 300
	messagesPerSecond = 20
)

var errGarbled = errors.New("it sent something that no Vole would")

// allowance counts what a peer has sent in the present second.
type allowance struct {
	since time.Duration
	used  int
}

// spend counts one more, and reports whether that is within the limit.
func (a *allowance) spend(now time.Duration, limit int) bool {
	if now-a.since >= time.Second {
		*a = allowance{since: now}
	}
	a.used++
	return a.used <= limit
}

// reader takes a packet or a message apart. Past a fault it returns zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) fail() { r.rest, r.failed = nil, true }

// finished reports whether all was read, and was sound.
func (r *reader) finished() bool { return !r.failed && len(r.rest) == 0 }

func (r *reader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	part := r.rest[:n]
	r.rest = r.rest[n:]
	return part
}

func (r *reader) byte() byte {
	if b := r.bytes(1); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) word() uint32 {
	if b := r.bytes(4); b != nil {
		return binary.LittleEndian.Uint32(b)
	}
	return 0
}

// number reads what appendNumbers wrote.
func (r *reader) number() int {
	value, size := binary.Varint(r.rest)
	if size <= 0 || value < -math.MaxInt32 || value > math.MaxInt32 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

// count reads a number that can't be negative.
func (r *reader) count() int {
	value := r.number()
	if value < 0 {
		r.fail()
		return 0
	}
	return value
}

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = binary.AppendVarint(data, int64(n))
	}
	return data
}

// An input travels as the bytes of its registers that differ from the input
// before it: a number with a bit for each group of eight that has any, and for
// each such group a byte with a bit for each, followed by their values.
const (
	inputSize     = int(unsafe.Sizeof(machine.Input{}))
	inputGroups   = (inputSize + 7) / 8
	longestChange = binary.MaxVarintLen32 + inputGroups + inputSize
)

func registers(in *machine.Input) *[inputSize]byte { return (*[inputSize]byte)(unsafe.Pointer(in)) }

func appendChange(data []byte, before, in *machine.Input) []byte {
	old, now := registers(before), registers(in)
	if *old == *now {
		return append(data, 0)
	}
	var masks [inputGroups]byte
	groups := 0
	for i := range now {
		if now[i] != old[i] {
			masks[i/8] |= 1 << (i % 8)
			groups |= 1 << (i / 8)
		}
	}
	data = appendNumbers(data, groups)
	for group, mask := range masks {
		if mask != 0 {
			data = append(data, mask)
		}
		for ; mask != 0; mask &= mask - 1 {
			data = append(data, now[group*8+bits.TrailingZeros8(mask)])
		}
	}
	return data
}

// change applies what appendChange wrote.
func (r *reader) change(in *machine.Input) {
	for groups := uint(r.count()); groups != 0; groups &= groups - 1 {
		for mask := r.byte(); mask != 0; mask &= mask - 1 {
			i := bits.TrailingZeros(groups)*8 + bits.TrailingZeros8(mask)
			if i >= inputSize {
				r.fail()
				return
			}
			registers(in)[i] = r.byte()
		}
	}
}

// appendInputs fills a packet with the inputs of some ticks, or of as many as fit.
func appendInputs(packet []byte, before machine.Input, from, to int, at func(tick int) machine.Input) []byte {
	for tick := from; tick < to && len(packet)+longestChange <= MaxPacket; tick++ {
		in := at(tick)
		packet = appendChange(packet, &before, &in)
		before = in
	}
	return packet
}

// inputs reads the rest of a packet as appendInputs wrote it.
func (r *reader) inputs(in machine.Input, from int, visit func(tick int, in *machine.Input)) {
	for tick := from; len(r.rest) > 0; tick++ {
		r.change(&in)
		if !r.failed {
			visit(tick, &in)
		}
	}
}

// guestHeader starts a guest's packet. Its own inputs follow, as changes from an empty one.
type guestHeader struct {
	epoch     int
	clock     int // in ticks since the guest's own start
	confirmed int // ticks whose input it has from the host
	from      int // the tick of the first input
}

func (h guestHeader) append(data []byte) []byte {
	return appendNumbers(data, h.epoch, h.clock, h.confirmed, h.from-h.confirmed)
}

func (r *reader) guestHeader() (h guestHeader) {
	h.epoch, h.clock, h.confirmed = r.count(), r.count(), r.count()
	h.from = h.confirmed + r.count()
	return h
}

// hostHeader starts the host's packet. Confirmed inputs follow, as changes from that of the tick before them.
type hostHeader struct {
	epoch int
	from  int // the tick of the first input
	// The host was at tick clock+offset when the guest's latest packet arrived.
	offset int
	seats  seats
	check  checksum
}

func (h hostHeader) append(data []byte) []byte {
	data = appendNumbers(data, h.epoch, h.from, h.offset, h.check.ticks-h.from)
	data = append(data, h.seats[0]|h.seats[1]<<4, h.seats[2]|h.seats[3]<<4)
	return binary.LittleEndian.AppendUint32(data, h.check.sum)
}

func (r *reader) hostHeader() (h hostHeader) {
	h.epoch, h.from, h.offset = r.count(), r.count(), r.number()
	h.check.ticks = h.from + r.number()
	low, high := r.byte(), r.byte()
	h.seats, h.check.sum = seats{low & 15, low >> 4, high & 15, high >> 4}, r.word()
	if max(h.seats[0], h.seats[1], h.seats[2], h.seats[3]) > machine.Players {
		r.fail()
	}
	return h
}
