//go:build !js

package capture

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"vole/audio"
	"vole/gfx"
)

// The least of Matroska (RFC 9559) that carries raw pictures and sound, each
// with its time, down one pipe. Windows can't hand a program a second one.
const (
	idHeader, idDocType                         = "\x1a\x45\xdf\xa3", "\x42\x82"
	idSegment, idInfo, idTimestampScale         = "\x18\x53\x80\x67", "\x15\x49\xa9\x66", "\x2a\xd7\xb1"
	idTracks, idTrack, idTrackNumber            = "\x16\x54\xae\x6b", "\xae", "\xd7"
	idTrackType, idCodec, idDefaultDuration     = "\x83", "\x86", "\x23\xe3\x83"
	idVideo, idWidth, idHeight, idPixelFormat   = "\xe0", "\xb0", "\xba", "\x2e\xb5\x24"
	idAudio, idSampleRate, idChannels, idDepth  = "\xe1", "\xb5", "\x9f", "\x62\x64"
	idCluster, idClusterTimestamp, idFrameBlock = "\x1f\x43\xb6\x75", "\xe7", "\xa3"

	unknownSize = "\x01\xff\xff\xff\xff\xff\xff\xff"

	videoTrack, audioTrack = 1, 2 // both their numbers and their types
)

func appendMatroskaHeader(data []byte) []byte {
	pictures := element(idTrack,
		number(idTrackNumber, videoTrack), number(idTrackType, videoTrack), element(idCodec, []byte("V_UNCOMPRESSED")),
		number(idDefaultDuration, uint64(time.Second/ticksPerSecond)),
		element(idVideo, number(idWidth, gfx.Width), number(idHeight, gfx.Height), element(idPixelFormat, []byte("RGB\x18"))))
	sound := element(idTrack,
		number(idTrackNumber, audioTrack), number(idTrackType, audioTrack), element(idCodec, []byte("A_PCM/INT/LIT")),
		element(idAudio, number(idSampleRate, math.Float64bits(audio.Rate)), number(idChannels, 2), number(idDepth, 16)))
	return slices.Concat(data,
		element(idHeader, element(idDocType, []byte("matroska"))),
		[]byte(idSegment+unknownSize),
		element(idInfo, number(idTimestampScale, uint64(time.Microsecond))),
		element(idTracks, pictures, sound))
}

// appendMatroskaTick appends a cluster that holds one tick.
func appendMatroskaTick(data []byte, tick int, frame Tick) []byte {
	const blockHeader, elementHeader = 4, 9
	const pictureSize, soundSize = blockHeader + 3*screenSize, blockHeader + soundFrameBytes*audio.FramesPerTick
	const shortNumber, keyFrame = 0x80, 0x80
	timestamp := number(idClusterTimestamp, uint64(tick)*1e6/ticksPerSecond)
	data = appendOpening(data, idCluster, len(timestamp)+2*elementHeader+pictureSize+soundSize)
	data = append(data, timestamp...)

	data = append(appendOpening(data, idFrameBlock, pictureSize), shortNumber|videoTrack, 0, 0, keyFrame)
	for y := range frame.Height {
		row, palette := frame.Row(y)
		data = appendColors(data, row, palette, 1)
	}
	data = append(appendOpening(data, idFrameBlock, soundSize), shortNumber|audioTrack, 0, 0, keyFrame)
	return appendSound(data, frame.Sound[:])
}

// appendOpening appends an element's id and the size of its content.
func appendOpening(data []byte, id string, size int) []byte {
	const eightByteNumber = 1 << 56
	return binary.BigEndian.AppendUint64(append(data, id...), eightByteNumber|uint64(size))
}

func element(id string, parts ...[]byte) []byte {
	content := slices.Concat(parts...)
	return append(appendOpening(nil, id, len(content)), content...)
}

func number(id string, value uint64) []byte {
	return element(id, binary.BigEndian.AppendUint64(nil, value))
}
