package netplay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
	"sync"

	"vole/audio"
	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/gfx"
	"vole/machine"
	"vole/machine/replay"
)

// Version is the protocol's. It also goes up when the chips change in a way that the test card misses.
const Version = 1

// A reliable message starts with its kind. Hello and goodbye must stay as they are in every version.
const (
	helloMessage   = 'H' // the version, and the test card's checksum
	goodbyeMessage = 'G' // the reason, as text
	cartMessage    = 'C' // the build's number, and its file
	readyMessage   = 'R' // that number, and 1 if a checksum has differed
	stateMessage   = 'S' // a state
)

const (
	maxReason = 300       // bytes of a goodbye
	maxState  = 400 << 20 // bytes of a log and a snapshot, inflated
)

// checkEvery is the ticks between two checksums.
const checkEvery = 30

// checksum is the fingerprint of a console that has run so many ticks. At 0 ticks there is none.
type checksum struct {
	ticks int
	sum   uint32
}

func checksumOf(c console.Console, ticks int) checksum {
	return checksum{ticks, console.Fingerprint(c.Hardware(), c.Sound())}
}

// testCard returns a checksum of some drawing and sound, which tells consoles apart that would play a cart differently.
var testCard = sync.OnceValue(func() uint32 {
	m := machine.New(1)
	s, random := m.Screen(), m.Random()
	near := func() int { return random.Int(200) }
	for color := gfx.Color(1); color < 24; color++ {
		s.FillTriangle(near(), near(), near(), near(), near(), near(), color)
		s.FillCircle(near(), near(), int(color), color+32)
		s.Line(near(), near(), near(), near(), color+64)
		s.Text("Quick voles, 0123456789", near(), near(), color+96)
		s.Rotate(0.05)
	}
	s.Flush()
	var sound audio.Block
	for _, effect := range []audio.Sound{audio.Coin, audio.Explosion, audio.Laser} {
		m.Play(effect)
		m.Hardware().EndTick(&sound)
	}
	return console.Fingerprint(m.Hardware(), &sound) + uint32(cartfile.Format+machine.MemorySize+inputSize)
})

func hello() []byte {
	return binary.LittleEndian.AppendUint32(appendNumbers([]byte{helloMessage}, Version), testCard())
}

// objection returns why a guest that said this hello can't play, for that guest, or "".
func objection(r *reader) string {
	switch version := r.count(); {
	case version < Version:
		return "The host has a newer Vole. Update yours, or open the link in a browser."
	case version > Version:
		return "The host has an older Vole, and needs to update it."
	case r.word() != testCard() || !r.finished():
		return "The host's Vole would draw or run the game differently from yours. Use the same release on both computers."
	}
	return ""
}

// A state travels as its epoch, the first tick to which its log leads, the size
// of the log's text, and then that text and the snapshot, deflated.
type state struct {
	epoch    int
	first    int // above 0 if the game was carried from another build
	log      *replay.Log
	snapshot []byte
}

func (s state) encode() ([]byte, error) {
	text := s.log.Text()
	message := bytes.NewBuffer(appendNumbers([]byte{stateMessage}, s.epoch, s.first, len(text)))
	// Neither the level nor writing to memory can fail.
	w, _ := flate.NewWriter(message, flate.BestSpeed)
	_, _ = w.Write(text)
	_, _ = w.Write(s.snapshot)
	err := w.Close()
	return message.Bytes(), err
}

func (r *reader) state() (s state, err error) {
	s.epoch, s.first = r.count(), r.count()
	size := r.count()
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(r.rest)), maxState+1))
	if err != nil || r.failed || size > len(data) || len(data) > maxState {
		return s, errGarbled
	}
	s.snapshot = data[size:]
	s.log, err = replay.Parse("the host's log", data[:size])
	return s, err
}
