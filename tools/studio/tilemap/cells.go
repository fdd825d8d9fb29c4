package tilemap

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"vole/tools/asset/tiled"
	"vole/tools/studio/grid"
	"vole/tools/studio/xmltree"
)

// cells is a tile layer's grid, beside the text that it was read from.
type cells struct {
	*grid.Grid
	stored
}

// stored is the layer as its file had it. Edits leave it alone.
type stored struct {
	original              grid.Block
	text                  string
	encoding, compression string
	newline               string
}

func (m *Map) readCells(data *xmltree.Node) error {
	size := m.Size()
	s := stored{grid.Block{W: size.X, H: size.Y}, data.Inner(), data.Get("encoding"), data.Get("compression"), m.Newline}
	if s.encoding == "" {
		for _, tile := range data.Elements("tile") {
			s.original.Cells = append(s.original.Cells, uint32(tile.Float("gid", 0)))
		}
		if len(s.original.Cells) != size.X*size.Y {
			return fmt.Errorf("it has %d cells in place of %d", len(s.original.Cells), size.X*size.Y)
		}
		if strings.Count(s.text, "<") != len(s.original.Cells) {
			return LimitError("there is something other than tiles among its cells")
		}
	} else {
		if strings.ContainsAny(s.text, "<&") {
			return LimitError("there is markup among its cells")
		}
		var err error
		if s.original.Cells, err = tiled.DecodeCells(s.encoding, s.compression, []byte(s.text), size.X*size.Y); err != nil {
			return err
		}
	}
	m.cells[data] = &cells{grid.New(s.original.Clone(), m.track), s}
	return nil
}

// Snapshot copies the map, and returns a function that writes the copy as a
// .tmx file. That function is the slow part, and can run on any goroutine.
func (m *Map) Snapshot() func() []byte {
	pieces, holes := m.Pieces(func(n *xmltree.Node) bool { return m.cells[n] != nil })
	layers := map[int]func() string{}
	for data, at := range holes {
		s, now := m.cells[data].stored, m.cells[data].Clone()
		layers[at] = func() string { return s.encode(now) }
	}
	return func() []byte {
		var out []byte
		for i, piece := range pieces {
			if encode := layers[i]; encode != nil {
				piece = encode()
			}
			out = append(out, piece...)
		}
		return out
	}
}

var (
	numberPattern = regexp.MustCompile(`[0-9]+`)
	tilePattern   = regexp.MustCompile(`<[^>]*>`)
)

func (s stored) encode(now grid.Block) string {
	if now.Equal(s.original) {
		return s.text
	}
	content := strings.TrimSpace(s.text)
	before, after, _ := strings.Cut(s.text, content)
	if content == "" {
		before, after = s.newline, s.newline
	}
	if s.encoding == "base64" {
		return before + s.pack(now) + after
	}
	pattern, spell, separator := numberPattern, func(cell uint32) string { return strconv.FormatUint(uint64(cell), 10) }, ","
	if s.encoding == "" {
		pattern, spell, separator = tilePattern, spellTile, before
	}
	if now.Bounds() == s.original.Bounds() {
		i := -1
		return pattern.ReplaceAllStringFunc(s.text, func(old string) string {
			i++
			if i >= len(now.Cells) || now.Cells[i] == s.original.Cells[i] {
				return old
			}
			return spell(now.Cells[i])
		})
	}
	var out strings.Builder
	for i, cell := range now.Cells {
		if i > 0 {
			out.WriteString(separator)
			if s.encoding != "" && i%now.W == 0 {
				out.WriteString(s.newline)
			}
		}
		out.WriteString(spell(cell))
	}
	return before + out.String() + after
}

func spellTile(cell uint32) string {
	if cell == 0 {
		return "<tile/>"
	}
	return `<tile gid="` + strconv.FormatUint(uint64(cell), 10) + `"/>`
}

func (s stored) pack(now grid.Block) string {
	raw := make([]byte, 0, 4*len(now.Cells))
	for _, cell := range now.Cells {
		raw = binary.LittleEndian.AppendUint32(raw, cell)
	}
	var out bytes.Buffer
	var z io.WriteCloser
	switch s.compression {
	case "gzip":
		z = gzip.NewWriter(&out)
	case "zlib":
		z = zlib.NewWriter(&out)
	case "zstd":
		z, _ = zstd.NewWriter(&out) // only options can be wrong
	default:
		return base64.StdEncoding.EncodeToString(raw)
	}
	_, _ = z.Write(raw) // a bytes.Buffer doesn't fail
	_ = z.Close()
	return base64.StdEncoding.EncodeToString(out.Bytes())
}
