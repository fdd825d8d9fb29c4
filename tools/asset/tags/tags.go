// Package tags reads the tags of sound files, for the loop that they may mark.
//
// A loop starts at LOOPSTART, and lasts LOOPLENGTH or ends just before LOOPEND, as in RPG Maker, SDL_mixer and ZDoom.
// Each is a number of frames, or a time such as 1:02.5. Letter case, "_" and "-" in the names don't matter.
package tags

import (
	"bytes"
	"encoding/binary"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"vole/tools/asset"
)

// Tags are the tags about a loop, by their names in capitals.
type Tags map[string]string

func (t Tags) add(name, value string) {
	name = strings.ToUpper(strings.NewReplacer("_", "", "-", "", " ", "").Replace(name[:min(len(name), 32)]))
	if name == "LOOPSTART" || name == "LOOPLENGTH" || name == "LOOPEND" {
		t[name] = strings.TrimSpace(value)
	}
}

// Comments reads a block of Vorbis comments, as Ogg and FLAC files have. It takes what it can of a damaged one.
func Comments(block []byte) Tags {
	t, r := Tags{}, asset.Reader{Rest: block}
	r.Bytes(r.Uint32()) // the encoder's name
	for count := r.Uint32(); count > 0 && !r.Short; count-- {
		if name, value, ok := bytes.Cut(r.Bytes(r.Uint32()), []byte("=")); ok && len(value) < 100 {
			t.add(string(name), string(value))
		}
	}
	return t
}

// ID3 reads the user-defined texts of any ID3v2 tags that a file starts with, and returns what follows the tags.
func ID3(data []byte) (Tags, []byte) {
	const headerSize, hasExtension, hasFooter = 10, 0x40, 0x10
	t := Tags{}
	for len(data) >= headerSize && bytes.HasPrefix(data, []byte("ID3")) {
		version, flags := data[3], data[5]
		size := sevenBits
		if version == 3 {
			size = func(b []byte) int { return int(binary.BigEndian.Uint32(b)) }
		}
		file := asset.Reader{Rest: data[headerSize:]}
		r := asset.Reader{Rest: file.Bytes(sevenBits(data[6:]))}
		if flags&hasFooter != 0 {
			file.Bytes(headerSize)
		}
		if flags&hasExtension != 0 && len(r.Rest) >= 4 {
			r.Bytes(size(r.Rest) + 4*(4-int(version))) // in version 3 its size doesn't count itself
		}
		for version >= 3 && len(r.Rest) >= headerSize {
			header := r.Bytes(headerSize)
			if body := r.Bytes(size(header[4:])); string(header[:4]) == "TXXX" && len(body) > 1 && len(body) < 200 {
				name, value, _ := strings.Cut(id3Text(body[0], body[1:]), "\x00")
				t.add(name, strings.Trim(value, "\x00\ufeff"))
			}
		}
		data = file.Rest
	}
	return t, data
}

func sevenBits(b []byte) int { return int(b[0])<<21 | int(b[1])<<14 | int(b[2])<<7 | int(b[3]) }

func id3Text(encoding byte, text []byte) string {
	const utf16, utf16BigEndian = 1, 2
	if encoding == utf16 || encoding == utf16BigEndian {
		text, _ = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Bytes(text) // it replaces what is invalid
	}
	return string(text)
}

// SetLoop gives a recording the loop that the tags mark, or a note that says why not.
func (t Tags) SetLoop(r *asset.Recording) {
	frames := map[string]int{}
	for _, name := range []string{"LOOPSTART", "LOOPLENGTH", "LOOPEND"} {
		text, tagged := t[name]
		if !tagged {
			continue
		}
		frame, ok := frameAt(text, r.Rate)
		if !ok {
			r.Notes.Add("its tag %s is %.20q, which is neither a number of samples nor a time such as 1:02.5; the loop was left out", name, text)
			return
		}
		frames[name] = frame
	}
	start, end := frames["LOOPSTART"], frames["LOOPEND"]
	if length := frames["LOOPLENGTH"]; length > 0 {
		end = start + length
	}
	switch {
	case len(frames) == 0:
		return
	case end > r.Frames()+1: // some programs count the last frame twice
		r.Notes.Add("its loop is tagged to end at sample %d, and it has only %d", end, r.Frames())
		fallthrough
	case end == 0 || end > r.Frames():
		end = r.Frames()
	}
	if start >= end {
		r.Notes.Add("its loop is empty or lies outside it, and was left out")
		return
	}
	r.LoopStart, r.LoopEnd = start, end
}

func frameAt(text string, rate int) (int, bool) {
	if frame, err := strconv.ParseUint(text, 10, 31); err == nil {
		return int(frame), true
	}
	seconds := 0.0
	for part := range strings.SplitSeq(text, ":") {
		value, err := strconv.ParseFloat(part, 64)
		if err != nil || !(value >= 0) {
			return 0, false
		}
		seconds = float64(60*seconds) + value
	}
	frame := math.Round(seconds * float64(rate))
	return int(frame), frame <= math.MaxInt32
}
