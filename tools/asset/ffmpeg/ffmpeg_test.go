package ffmpeg

import (
	"strings"
	"testing"
)

func FuzzIsCutShort(f *testing.F) {
	f.Add([]byte("ID3\x04\x00\x00\x00\x00\x00\x01aXing\x00\x00\x00\x03\x00\x00\x00\x01\x00\x01\x00\x00"))
	f.Fuzz(func(t *testing.T, body []byte) {
		isCutShort(body, "mp3")
		isCutShort(body, "ogg")
		body = body[:min(len(body), 255)]
		page := append([]byte("OggS"+strings.Repeat("\x00", 22)), append([]byte{1, byte(len(body))}, body...)...)
		if isCutShort(page, "ogg") || !isCutShort(page[:len(page)-1], "ogg") {
			t.Errorf("a page of %d bytes is misjudged", len(body))
		}
	})
}
