package tilemap

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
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
		s.original.Cells, err = tiled.DecodeCells(s.encoding, s.compression, []byte(s.text), size.X*size.Y)
		if err != nil {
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
	spell, separator := func(cell uint32) string { return strconv.FormatUint(uint64(cell), 10) }, ","
	if s.encoding == "" {
		spell, separator = spellTile, before
	}
	if now.Bounds() == s.original.Bounds() {
		return s.patch(now, spell)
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

// patch returns the layer's text with only the cells that have changed spelt anew.
func (s stored) patch(now grid.Block, spell func(cell uint32) string) string {
	var out strings.Builder
	out.Grow(len(s.text))
	written, end := 0, 0
	for i, cell := range now.Cells {
		var start int
		start, end = s.nextCell(end)
		if cell != s.original.Cells[i] {
			out.WriteString(s.text[written:start])
			out.WriteString(spell(cell))
			written = end
		}
	}
	out.WriteString(s.text[written:])
	return out.String()
}

// nextCell returns where the first cell from a place in the text on is written: a run of digits, or a tag.
func (s stored) nextCell(from int) (start, end int) {
	if s.encoding == "" {
		start = from + strings.IndexByte(s.text[from:], '<')
		return start, start + strings.IndexByte(s.text[start:], '>') + 1
	}
	isDigit := func(at int) bool { return at < len(s.text) && s.text[at]-'0' <= 9 }
	for start = from; start < len(s.text) && !isDigit(start); {
		start++
	}
	for end = start; isDigit(end); {
		end++
	}
	return start, end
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
