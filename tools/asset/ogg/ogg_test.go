package ogg

import (
	"os"
	"testing"

	. "vole/tools/internal/assettest"
)

var song = Must(os.ReadFile("testdata/song.ogg"))

func TestThePagesGiveTheLengthAndTheTags(t *testing.T) {
	s, whole := scan(song)
	if tags := s.tags(); !whole || s.end != 96000 || tags["LOOPSTART"] != "48000" || tags["LOOPLENGTH"] != "48000" {
		t.Errorf("whole: %v, %d frames, tags %v", whole, s.end, tags)
	}
	_, err := Decode(song[:len(song)-1])
	Refused(t, err, "cut short")
}

func FuzzScan(f *testing.F) {
	f.Add(song)
	f.Fuzz(func(t *testing.T, data []byte) {
		s, _ := scan(data)
		if len(s.packets[0])+len(s.packets[1]) > len(data) || len(s.tags()) > 3 {
			t.Errorf("got %+v", s)
		}
	})
}
