package page

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"html/template"
	"slices"
)

// codeSize is enough for the player and a cart's code. What lies beyond is assets,
// which can be large, and gzip is several times quicker to undo.
const codeSize = 12 << 20

// pack returns files as elements that the script's unpack reads. The files are
// joined; up to headSize bytes go through compress, and the rest through gzip. Before those
// two come 32-bit numbers: how many files, the head's size before and after, and each file's.
func pack(headSize int, files ...[]byte) template.HTML {
	all := slices.Concat(files...)
	head := all[:min(len(all), headSize)]
	compressed := compress(head)
	header := binary.LittleEndian.AppendUint32(nil, uint32(len(files)))
	for _, part := range slices.Concat([][]byte{head, compressed}, files) {
		header = binary.LittleEndian.AppendUint32(header, uint32(len(part)))
	}
	packed := bytes.NewBuffer(slices.Concat(header, compressed))
	rest := gzip.NewWriter(packed)
	_, _ = rest.Write(all[len(head):]) // nothing fails on the way to a Buffer
	rest.Close()
	return asText(packed.Bytes())
}

// asText returns bytes as the text of elements. Each 13 bits
// become two of 91 characters, which makes the file 23% larger where base 64 makes
// it 33%. The pieces keep any one text within what a browser allows.
func asText(data []byte) template.HTML {
	const digits = "#$%&'()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
	text := make([]byte, 0, len(data)*5/4+100)
	for piece := range slices.Chunk(data, 13<<18) {
		text = fmt.Appendf(text, `<script type="text/plain" data-size="%d">`, len(data))
		bits, count := 0, 0
		for i, b := range piece {
			bits, count = bits|int(b)<<count, count+8
			for count >= 13 || count > 0 && i == len(piece)-1 {
				pair := bits & (1<<13 - 1)
				text = append(text, digits[pair%91], digits[pair/91])
				bits, count = bits>>13, count-13
			}
		}
		text = append(text, "</script>"...)
	}
	return template.HTML(text)
}
