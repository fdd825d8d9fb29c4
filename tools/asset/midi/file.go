package midi

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"vole/tools/asset"
)

// maxEvents is about ten times what a long, finely played piece has.
const maxEvents = 2_000_000

// The kinds of event, and of meta event.
const (
	noteOff, noteOn, controlChange, programChange, channelPressure, pitchBend = 0x80, 0x90, 0xb0, 0xc0, 0xd0, 0xe0
	exclusive, escape, meta                                                   = 0xf0, 0xf7, 0xff
	marker, endOfTrack, setTempo                                              = 0x06, 0x2f, 0x51
)

type event struct {
	tick                  int
	status, first, second byte   // first is a meta event's kind
	text                  string // of a meta event
}

type file struct {
	division int     // ticks in a beat or, with its top bit set, SMPTE frames a second and ticks in each
	events   []event // of all the tracks, in order of time
	notes    asset.Notes
}

func (f *file) secondsATick(beat float64) float64 {
	if f.division < 0x8000 {
		return beat / float64(f.division)
	}
	frames := float64(256 - f.division>>8)
	if frames == 29 {
		frames = 29.97
	}
	return 1 / frames / float64(f.division&0xff)
}

// number takes a big-endian number of so many bytes.
func number(r *asset.Reader, size int) (value int) {
	for _, b := range r.Bytes(size) {
		value = value<<8 | int(b)
	}
	return value
}

// variable takes a number of up to four bytes, each of which but the last has its top bit set.
func variable(r *asset.Reader) (value int) {
	for range 4 {
		b := r.Uint8()
		value = value<<7 | b&0x7f
		if b < 0x80 {
			break
		}
	}
	return value
}

func parse(data []byte) (*file, error) {
	// Windows' RIFF wrapper, or a Mac's, may come first.
	start := bytes.Index(data[:min(len(data), 256)], []byte("MThd"))
	if start < 0 {
		return nil, errors.New("it is not a MIDI file, whatever its name")
	}
	r := asset.Reader{Rest: data[start+4:]}
	header := asset.Reader{Rest: r.Bytes(number(&r, 4))}
	format, tracks := number(&header, 2), number(&header, 2)
	f := &file{division: number(&header, 2)}
	if header.Short {
		return nil, asset.ErrCutShort
	}
	if f.division == 0 || f.division >= 0x8000 && f.division&0xff == 0 {
		return nil, errors.New("its header is damaged: it has no unit of time")
	}
	if format == 2 && tracks > 1 {
		f.notes.Add("it holds %d separate songs, and only the first was taken", tracks)
		tracks = 1
	}
	for track := 1; track <= tracks; {
		name := string(r.Bytes(4))
		body := r.Bytes(number(&r, 4))
		if r.Short {
			return nil, asset.ErrCutShort
		}
		if name != "MTrk" {
			continue
		}
		if err := f.readTrack(body); err != nil {
			return nil, fmt.Errorf("track %d: %w", track, err)
		}
		track++
	}
	slices.SortStableFunc(f.events, func(a, b event) int { return cmp.Compare(a.tick, b.tick) })
	return f, nil
}

func (f *file) readTrack(body []byte) error {
	r := asset.Reader{Rest: body}
	var running byte // an event may leave out its status if that is the same as the last one's
	for tick := 0; len(r.Rest) > 0; {
		tick += variable(&r)
		e := event{tick: tick, status: running}
		if len(r.Rest) > 0 && r.Rest[0] >= 0x80 {
			e.status = byte(r.Uint8())
		}
		switch {
		case e.status == meta:
			e.first = byte(r.Uint8())
			if text := r.Bytes(variable(&r)); len(text) < 32 && (e.first == marker || e.first == setTempo) {
				e.text = string(text)
			}
		case e.status == exclusive || e.status == escape:
			r.Bytes(variable(&r))
		case e.status == 0 || e.status > exclusive:
			return errors.New("it is damaged; export it again")
		default:
			running, e.first = e.status, byte(min(r.Uint8(), 127))
			if kind := e.status & 0xf0; kind != programChange && kind != channelPressure {
				e.second = byte(min(r.Uint8(), 127))
			}
		}
		last := e.status == meta && e.first == endOfTrack
		if r.Short && !last {
			return asset.ErrCutShort
		}
		if len(f.events) == maxEvents {
			return fmt.Errorf("the file has over %d events; shorten it", maxEvents)
		}
		f.events = append(f.events, e)
		if last {
			break
		}
	}
	return nil
}
