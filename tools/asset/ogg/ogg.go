// Package ogg imports Ogg files, at their true length and with the loop that their tags mark. ffmpeg decodes the sound.
package ogg

import (
	"bytes"
	"encoding/binary"
	"slices"

	"vole/tools/asset"
	"vole/tools/asset/ffmpeg"
	"vole/tools/asset/tags"
)

// Decode reads an Ogg file of Vorbis, Opus or FLAC.
func Decode(data []byte) (*asset.Recording, error) {
	s, whole := scan(data)
	if !whole { // ffmpeg would decode what there is without a word
		return nil, asset.ErrCutShort
	}
	recording, err := ffmpeg.Decode(data, "ogg")
	if err != nil {
		return nil, err
	}
	const longestBlock = 8192
	if lacking := s.end - int64(recording.Frames()); s.isVorbis() && lacking > 0 && lacking <= longestBlock {
		restoreEnd(recording, data, int(s.end))
	}
	s.tags().SetLoop(recording)
	return recording, nil
}

// restoreEnd mends a fault of ffmpeg's: from Vorbis that fits on one page, it trims a block too much.
// Asked not to trim, it gives the whole, after a first block that only some versions leave out.
func restoreEnd(recording *asset.Recording, data []byte, frames int) {
	whole, err := ffmpeg.Decode(data, "ogg", "-flags2", "skip_manual")
	if err != nil || whole.Channels != recording.Channels {
		return
	}
	for start := 0; start+frames <= whole.Frames(); start = max(2*start, 32) {
		if rest := whole.Samples[start*whole.Channels:]; slices.Equal(rest[:len(recording.Samples)], recording.Samples) {
			recording.Samples = rest[:frames*whole.Channels]
			return
		}
	}
}

// A stream is what the pages of a file's first stream say.
type stream struct {
	packets [2][]byte // the first names the codec, and the second holds the tags
	end     int64     // the frame that the last page ends at
}

// scan reads the pages, and reports whether the last is whole.
func scan(data []byte) (s stream, whole bool) {
	r, packet := asset.Reader{Rest: data}, 0
	for bytes.HasPrefix(r.Rest, []byte("OggS")) {
		header := r.Bytes(26)
		sizes := r.Bytes(r.Uint8())
		if r.Short {
			break
		}
		ours := bytes.Equal(header[14:18], data[14:18]) // the stream's serial number
		if ours {
			s.end = int64(binary.LittleEndian.Uint64(header[6:]))
		}
		for _, size := range sizes {
			segment := r.Bytes(int(size))
			if ours && packet < len(s.packets) {
				s.packets[packet] = append(s.packets[packet], segment...)
				if size < 255 {
					packet++
				}
			}
		}
	}
	return s, !r.Short
}

func (s stream) isVorbis() bool { return bytes.HasPrefix(s.packets[0], []byte("\x01vorbis")) }

func (s stream) tags() tags.Tags {
	r := asset.Reader{Rest: s.packets[1]}
	switch {
	case s.isVorbis():
		r.Bytes(len("\x03vorbis"))
	case bytes.HasPrefix(r.Rest, []byte("OpusTags")):
		r.Bytes(len("OpusTags"))
	case bytes.HasPrefix(s.packets[0], []byte("\x7fFLAC")):
		r.Bytes(4) // the header of a FLAC block
	}
	return tags.Comments(r.Rest)
}
