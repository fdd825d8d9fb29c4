package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"github.com/klauspost/compress/zstd"

	"vole/tools/asset"
)

// The top bits of a global id.
const (
	flippedX        = 1 << 31
	flippedY        = 1 << 30
	flippedDiagonal = 1 << 29
	turned120       = 1 << 28 // for hexagons, but it can linger on any map
	idMask          = turned120 - 1
)

func splitGID(gid uint32) (tile int, flip asset.Flip) {
	if gid&flippedX != 0 {
		flip |= asset.FlipX
	}
	if gid&flippedY != 0 {
		flip |= asset.FlipY
	}
	if gid&flippedDiagonal != 0 {
		flip |= asset.FlipDiagonal
	}
	return int(gid & idMask), flip
}

// DecodeCells reads the text of a layer or a chunk as count global ids, with
// their flip bits. The encoding is "csv" or "base64"; the compression is "", "zlib", "gzip" or "zstd".
func DecodeCells(encoding, compression string, text []byte, count int) ([]uint32, error) {
	if count < 0 || count > asset.MaxCells {
		return nil, fmt.Errorf("it claims %d cells, and Vole reads up to %d million", count, asset.MaxCells>>20)
	}
	var gids []uint32
	var err error
	switch encoding {
	case "csv":
		gids, err = fromCSV(text, count)
	case "base64":
		gids, err = fromBase64(text, compression, count)
	default:
		err = fmt.Errorf("its encoding %.20q is unknown; choose CSV or Base64 in the map's properties", encoding)
	}
	if err != nil {
		return nil, err
	}
	return gids, checkCount(len(gids), count)
}

func checkCount(have, want int) error {
	switch {
	case have < want:
		return fmt.Errorf("it has %d cells where its size needs %d", have, want)
	case have > want:
		return fmt.Errorf("it has more cells than the %d that its size needs", want)
	}
	return nil
}

func fromCSV(text []byte, count int) ([]uint32, error) {
	gids := make([]uint32, 0, min(count, len(text)))
	value, digits := 0, false
	for _, c := range text {
		switch c {
		case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
			value, digits = value*10+int(c-'0'), true
			if value > math.MaxUint32 {
				return nil, fmt.Errorf("cell %d is too large for a tile's number", len(gids))
			}
		case ',', ' ', '\t', '\r', '\n':
			if digits {
				gids = append(gids, uint32(value))
			}
			value, digits = 0, false
		default:
			return nil, fmt.Errorf("cell %d has %q in place of a digit", len(gids), c)
		}
	}
	if digits {
		gids = append(gids, uint32(value))
	}
	return gids, nil
}

func fromBase64(text []byte, compression string, count int) ([]uint32, error) {
	packed, err := base64.StdEncoding.AppendDecode(nil, bytes.Join(bytes.Fields(text), nil))
	if err != nil {
		return nil, err
	}
	var reader io.Reader = bytes.NewReader(packed)
	switch compression {
	case "":
	case "zlib":
		reader, err = zlib.NewReader(reader)
	case "gzip":
		reader, err = gzip.NewReader(reader)
	case "zstd":
		var decoder *zstd.Decoder
		decoder, err = zstd.NewReader(reader, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(4*asset.MaxCells))
		if err == nil {
			defer decoder.Close()
			reader = decoder
		}
	default:
		return nil, fmt.Errorf("its compression %.20q is unknown; choose another in the map's properties", compression)
	}
	var raw []byte
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(reader, 4*int64(count+1)))
	}
	if err != nil {
		return nil, fmt.Errorf("its %s data is damaged: %w", compression, err)
	}
	gids := make([]uint32, len(raw)/4)
	for i := range gids {
		gids[i] = binary.LittleEndian.Uint32(raw[4*i:])
	}
	return gids, nil
}

func (d dataFile) decode(encoding, compression string, count int) ([]uint32, error) {
	if encoding != "" {
		return DecodeCells(encoding, compression, d.Text, count)
	}
	gids := make([]uint32, len(d.Tiles))
	for i, tile := range d.Tiles {
		gids[i] = tile.GID
	}
	return gids, checkCount(len(gids), count)
}
