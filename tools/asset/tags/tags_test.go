package tags

import (
	"strings"
	"testing"

	"vole/tools/asset"
	. "vole/tools/internal/assettest"
)

func comments(texts ...string) []byte {
	block := Fields(4, 1) + "x" + Fields(4, len(texts))
	for _, text := range texts {
		block += Fields(4, len(text)) + text
	}
	return []byte(block)
}

func TestLoopsAsPeopleTagThem(t *testing.T) {
	for text, want := range map[string]struct {
		start, end int
		note       string
	}{
		"LOOPSTART=100;LOOPLENGTH=200":     {100, 300, ""},
		"LoopStart= 100 ;loopend=300":      {100, 300, ""},
		"LOOP_START=100;LOOP-END=300":      {100, 300, ""},
		"TITLE=a=b;LOOPSTART=100":          {100, 70000, ""},
		"LOOPLENGTH=200":                   {0, 200, ""},
		"LOOPSTART=0.5;LOOPEND=1:02.25":    {500, 62250, ""},
		"LOOPSTART=5;LOOPEND=70001":        {5, 70000, ""},
		"LOOPSTART=5;LOOPLENGTH=99999":     {5, 70000, "has only 70000"},
		"LOOPSTART=80000":                  {0, 0, "outside"},
		"LOOPSTART=48,000;LOOPLENGTH=2000": {0, 0, `LOOPSTART is "48,000"`},
		"LOOPSTART=-1":                     {0, 0, "neither"},
		"TITLE=Loop":                       {0, 0, ""},
	} {
		r := &asset.Recording{Rate: 1000, Channels: 1, Samples: make([]int16, 70000)}
		Comments(comments(strings.Split(text, ";")...)).SetLoop(r)
		if notes := strings.Join(r.Notes, ""); r.LoopStart != want.start || r.LoopEnd != want.end || !strings.Contains(notes, want.note) || want.note == "" && notes != "" {
			t.Errorf("%s: %d to %d, %q", text, r.LoopStart, r.LoopEnd, notes)
		}
	}
}

// wide is an ID3v2.3 tag in UTF-16, as Windows programs write it.
const wide = "ID3\x03\x00\x00\x00\x00\x00\x2b" + "TXXX\x00\x00\x00\x1d\x00\x00" +
	"\x01\xff\xfeL\x00O\x00O\x00P\x00S\x00T\x00A\x00R\x00T\x00\x00\x00\xff\xfe4\x002\x00" + "\x00\x00\x00\x00"

func TestID3InUTF16(t *testing.T) {
	found, rest := ID3([]byte(wide + "sound"))
	Equal(t, "the start", found["LOOPSTART"], "42")
	Equal(t, "the rest", string(rest), "sound")
}

func FuzzTags(f *testing.F) {
	f.Add([]byte(wide))
	f.Add(comments("LOOPSTART=1:0", "LOOPLENGTH=5"))
	f.Fuzz(func(t *testing.T, data []byte) {
		found, _ := ID3(data)
		for _, found := range []Tags{found, Comments(data)} {
			r := &asset.Recording{Rate: 1000, Channels: 1, Samples: make([]int16, 100)}
			found.SetLoop(r)
			if r.LoopEnd != 0 && (r.LoopStart < 0 || r.LoopStart >= r.LoopEnd || r.LoopEnd > 100) {
				t.Errorf("the loop is %d to %d", r.LoopStart, r.LoopEnd)
			}
		}
	})
}
