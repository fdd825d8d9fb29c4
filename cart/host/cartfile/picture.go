package cartfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"slices"
	"sort"
	"strings"
)

// PictureExtension ends the name of a cart that is a picture.
const PictureExtension = ".cart.png"

// HasExtension reports whether a file's name ends in .cart or .cart.png, in any case.
// Reading a cart goes by what is in the file, whatever its name.
func HasExtension(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".cart") || strings.HasSuffix(name, PictureExtension)
}

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	pngEnd       = "\x00\x00\x00\x00IEND\xae\x42\x60\x82" // the last chunk of every PNG file
	// The case of the letters tells other programs that they may skip the chunk, and may keep it when they edit the picture.
	cartChunk = "voLe"
	chunkSize = 1 << 20 // far below the 8,000,000 bytes that libpng allows a chunk by default
	maxChunks = 1 << 16 // of every kind
)

var errStripped = errors.New("it is a picture with no cart in it; image hosts and chat apps strip the cart from a .cart.png, so get the original file, or have it sent in a zip archive")

// EncodePicture returns a PNG file that looks like the one given, and has the cart in it.
func (c *Cart) EncodePicture(picture []byte) ([]byte, error) {
	shown, complete := bytes.CutSuffix(picture, []byte(pngEnd))
	if !complete {
		return nil, errors.New("its picture isn't a PNG file")
	}
	archive, err := c.Encode()
	if err != nil {
		return nil, err
	}
	file := slices.Concat(shown)
	file = slices.Grow(file, len(archive)+(len(archive)/chunkSize+2)*len(pngEnd))
	for piece := range slices.Chunk(archive, chunkSize) {
		file = binary.BigEndian.AppendUint32(file, uint32(len(piece)))
		start := len(file)
		file = append(append(file, cartChunk...), piece...)
		file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
	}
	file = append(file, pngEnd...)
	if len(file) > MaxSize {
		return nil, errTooLarge
	}
	return file, nil
}

// A carriedArchive reads the cart's chunks of a PNG file as one run of bytes.
type carriedArchive struct {
	file   io.ReaderAt
	pieces []piece
	size   int64
}

// A piece is the bytes from start to end of the archive, which lie at offset in the file.
type piece struct{ start, end, offset int64 }

// findInPicture lists the cart's chunks. It leaves their checksums unread, as the archive has its own.
func findInPicture(file io.ReaderAt, size int64) (*carriedArchive, error) {
	carried := &carriedArchive{file: file}
	var head [8]byte // a chunk's length and its kind
	offset := int64(len(pngSignature))
	for range maxChunks {
		if offset > size-int64(len(head)) {
			break
		}
		if n, err := file.ReadAt(head[:], offset); n < len(head) {
			return nil, err
		}
		offset += int64(len(head))
		length := int64(binary.BigEndian.Uint32(head[:]))
		switch string(head[4:]) {
		case "IEND":
			if carried.size == 0 {
				return nil, errStripped
			}
			return carried, nil
		case cartChunk:
			carried.pieces = append(carried.pieces, piece{carried.size, carried.size + length, offset})
			carried.size += length
		}
		offset += length + crc32.Size
	}
	return nil, errCutShort
}

func (a *carriedArchive) ReadAt(data []byte, at int64) (read int, err error) {
	for read < len(data) {
		if at < 0 || at >= a.size {
			return read, io.EOF
		}
		p := a.pieces[sort.Search(len(a.pieces), func(i int) bool { return a.pieces[i].end > at })]
		length := int(min(int64(len(data)-read), p.end-at))
		n, err := a.file.ReadAt(data[read:read+length], p.offset+at-p.start)
		read, at = read+n, at+int64(n)
		if n < length {
			return read, err
		}
	}
	return read, nil
}

// isConvertedPicture reports whether a file's first 12 bytes are those of JPEG, WebP
// or AVIF, into which image hosts turn a PNG file.
func isConvertedPicture(start []byte) bool {
	return bytes.HasPrefix(start, []byte("\xff\xd8\xff")) || string(start[8:]) == "WEBP" || string(start[4:]) == "ftypavif"
}
