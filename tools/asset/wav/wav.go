// Package wav imports WAV files of integer or float samples, with their loop points.
//
// Samples become 16 bits. More than two channels are averaged into one, and so
// are two that are the same.
package wav

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"vole/tools/asset"
)

const (
	integerFormat    = 1
	floatFormat      = 3
	extensibleFormat = 0xfffe
)

var errShort = errors.New("the WAV file is cut short; save it again")

// Decode reads a WAV file. Where another decoder might succeed, the error is an [*asset.EncodingError].
func Decode(data []byte) (*asset.Recording, error) {
	chunks, err := split(data)
	if err != nil {
		return nil, err
	}
	r := asset.Reader{Rest: chunks["fmt "]}
	format, channels, rate, _, frameSize, _ := r.Uint16(), r.Uint16(), r.Uint32(), r.Uint32(), r.Uint16(), r.Uint16()
	if format == extensibleFormat {
		_, format = r.Bytes(8), r.Uint16()
	}
	samples, hasData := chunks["data"]
	switch {
	case r.Short || !hasData:
		return nil, errShort
	case format != integerFormat && format != floatFormat:
		return nil, &asset.EncodingError{Name: encodingName(format) + " WAV"}
	case channels == 0 || frameSize == 0 || frameSize%channels != 0 || frameSize/channels > 8 || format == floatFormat && frameSize/channels%4 != 0:
		return nil, fmt.Errorf("its header is damaged: %d channels in frames of %d bytes", channels, frameSize)
	case asset.CheckRate(rate) != nil:
		return nil, asset.CheckRate(rate)
	case len(samples) < frameSize:
		return nil, errors.New("it holds no sound")
	}
	recording := &asset.Recording{Rate: rate, Channels: channels}
	recording.Samples = convert(samples[:len(samples)/frameSize*frameSize], frameSize/channels, format == floatFormat)
	recording = recording.Folded()
	readLoop(chunks["smpl"], recording)
	return recording, nil
}

// CopyLengthAndLoop gives a recording that another program decoded the length and the loop that its WAV file notes.
func CopyLengthAndLoop(data []byte, recording *asset.Recording) {
	chunks, _ := split(data)
	// A compressed file's last block is padded. A length that would cut off more than any block holds is a mistake.
	const longestBlock = 1 << 13
	r := asset.Reader{Rest: chunks["fact"]}
	if frames := r.Uint32(); frames > 0 && frames < recording.Frames() && recording.Frames()-frames < longestBlock {
		recording.Samples = recording.Samples[:frames*recording.Channels]
	}
	readLoop(chunks["smpl"], recording)
}

func encodingName(format int) string {
	switch format {
	case 2, 0x11:
		return "ADPCM"
	case 6:
		return "A-law"
	case 7:
		return "mu-law"
	}
	return fmt.Sprintf("compressed (format %#x)", format)
}

// split returns the first chunk of each name.
func split(data []byte) (map[string][]byte, error) {
	r := asset.Reader{Rest: data}
	magic, total, form := string(r.Bytes(4)), r.Uint32(), string(r.Bytes(4))
	switch {
	case magic == "RIFX":
		return nil, errors.New("it is big-endian (RIFX) WAV, which Vole doesn't read; export it as ordinary WAV")
	case magic == "RF64":
		return nil, &asset.EncodingError{Name: "RF64 WAV"}
	case magic == "RIFF" && r.Short:
		return nil, errShort
	case magic != "RIFF" || form != "WAVE":
		return nil, errors.New("it is not a WAV file, whatever its name; export it as WAV")
	}
	chunks := map[string][]byte{}
	for len(r.Rest) >= 8 {
		name, size := string(r.Bytes(4)), r.Uint32()
		// A program that writes to a pipe can't go back, and leaves a size of 0 or of 2 to 4 GiB.
		if name == "data" && (size >= 0x7fff0000 || size == 0 && total <= len(data)-len(r.Rest)) {
			size = len(r.Rest)
		}
		_, complete := chunks["data"]
		if size > len(r.Rest) && complete && name != "smpl" {
			break // a tag, or litter, after the sound
		}
		body := r.Bytes(size)
		if r.Short {
			return nil, errShort
		}
		if _, seen := chunks[name]; !seen && (name == "fmt " || name == "data" || name == "smpl" || name == "fact") {
			chunks[name] = body
		}
		if size%2 == 1 && bytes.HasPrefix(r.Rest, []byte{0}) { // some writers leave the padding out
			r.Bytes(1)
		}
	}
	return chunks, nil
}

func convert(data []byte, size int, float bool) []int16 {
	samples := make([]int16, len(data)/size)
	if size == 2 {
		_, _ = binary.Decode(data, binary.LittleEndian, samples) // the sizes match
		return samples
	}
	for i := range samples {
		switch bytes := data[i*size:][:size]; {
		case float && size == 4:
			samples[i] = fromFloat(float64(math.Float32frombits(binary.LittleEndian.Uint32(bytes))))
		case float:
			samples[i] = fromFloat(math.Float64frombits(binary.LittleEndian.Uint64(bytes)))
		case size == 1:
			samples[i] = int16(bytes[0]^0x80) << 8
		default:
			samples[i] = int16(binary.LittleEndian.Uint16(bytes[size-2:]))
		}
	}
	return samples
}

func fromFloat(x float64) int16 {
	return int16(math.RoundToEven(asset.Finite(max(math.MinInt16, min(x*32768, math.MaxInt16)))))
}

func readLoop(chunk []byte, recording *asset.Recording) {
	const backward = 2 // after forward and to-and-fro
	r := asset.Reader{Rest: chunk}
	_, loops, _, direction, start, last := r.Bytes(28), r.Uint32(), r.Bytes(8), r.Uint32(), r.Uint32(), r.Uint32()
	end := min(last+1, recording.Frames())
	switch {
	case r.Short || loops == 0:
	case direction > backward: // FL Studio marks the whole of a one-shot so
	case start >= end || last == 0:
		recording.Notes.Add("its loop is empty or lies outside it, and was left out")
	default:
		recording.LoopStart, recording.LoopEnd = start, end
		if loops > 1 || direction != 0 {
			recording.Notes.Add("only its first loop is kept, and plays forward")
		}
	}
}
