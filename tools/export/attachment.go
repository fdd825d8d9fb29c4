package export

import (
	"debug/pe"
	"encoding/binary"
	"errors"
	"io"
	"os"
)

// A standalone program is a Vole binary, zeros, the game, and a trailer: the
// game's length as 8 little-endian bytes, then trailerMark.
const (
	trailerMark = "VOLEGAM1" // the digit is the version of this layout
	trailerSize = int64(8 + len(trailerMark))

	// Signing a Windows program pads it to this, which would part the trailer from the signature.
	alignment = 8

	// maxBuiltinName tells a name from a .cart, whose directory alone is longer.
	maxBuiltinName = 64
)

// attach returns what follows a Vole binary of the given size.
func attach(size int64, game []byte) []byte {
	padding := -(size + int64(len(game)) + trailerSize) & (alignment - 1)
	data := append(make([]byte, padding), game...)
	return append(binary.LittleEndian.AppendUint64(data, uint64(len(game))), trailerMark...)
}

// split finds where a program's own bytes end and the game that follows them,
// which is nil if there is none.
func split(file *os.File) (programSize int64, game *io.SectionReader, err error) {
	info, err := file.Stat()
	if err != nil {
		return 0, nil, err
	}
	end := info.Size()
	if signature := windowsSignature(file); signature != 0 {
		end = min(end, signature)
	}
	var trailer [trailerSize]byte
	if end < trailerSize {
		return end, nil, nil
	}
	if _, err := file.ReadAt(trailer[:], end-trailerSize); err != nil {
		return 0, nil, err
	}
	if string(trailer[8:]) != trailerMark {
		return end, nil, nil
	}
	length := binary.LittleEndian.Uint64(trailer[:])
	if length > uint64(end-trailerSize) {
		return 0, nil, errors.New(file.Name() + ": the game in it is damaged; get the file again")
	}
	start := end - trailerSize - int64(length)
	return start, io.NewSectionReader(file, start, int64(length)), nil
}

// Places in a 64-bit Windows program, from the start of its optional header.
const (
	subsystemField = 68
	signatureField = 112 + 8*pe.IMAGE_DIRECTORY_ENTRY_SECURITY // its offset, then its size
)

// windowsHeader returns where the optional header of a 64-bit Windows program
// is, or 0 for any other file. Package pe reads these fields but doesn't tell
// where they are.
func windowsHeader(file io.ReaderAt) int64 {
	const dosMark, pointerField, peMark, peHeaderSize, mark64 = 0x5a4d, 0x3c, 0x4550, 24, 0x20b
	start := int64(field(file, pointerField))
	if uint16(field(file, 0)) != dosMark || field(file, start) != peMark || uint16(field(file, start+peHeaderSize)) != mark64 {
		return 0
	}
	return start + peHeaderSize
}

// windowsSignature returns where a Windows program's signature starts, or 0.
func windowsSignature(file io.ReaderAt) int64 {
	if header := windowsHeader(file); header != 0 {
		return int64(field(file, header+signatureField))
	}
	return 0
}

// field reads 32 little-endian bits, which are 0 past the end of the file.
func field(file io.ReaderAt, offset int64) uint32 {
	var data [4]byte
	_, _ = file.ReadAt(data[:], offset)
	return binary.LittleEndian.Uint32(data[:])
}
