package song

import (
	"testing"

	. "vole/tools/internal/assettest"
)

func note(key, at, end float64) Note { return Note{Key: key, At: at, End: end, Volume: 1} }

func TestPartsWithLoopsOfTheirOwnShareOne(t *testing.T) {
	s := Score{Tempos: []Tempo{{0, 60}}, Parts: []Part{
		{Notes: []Note{note(60, 0, 1), note(62, 1, 2)}, End: 3, Loops: true, Loop: 1},
		{Notes: []Note{note(40, 0, 3)}, End: 3, Loops: true},
		{Notes: []Note{note(80, 0, 2)}, End: 2},
	}}
	Equal(t, "the song", Beats(Must(s.Arrange())), "60@0+1 62@1+1 62@3+1 62@5+1 62@7+1 | 40@0+3 40@3+3 40@6+3 | 80@0+2 | 8 from 2")

	s = Score{Parts: []Part{{Notes: []Note{note(60, 0, 1)}, End: 10, Loops: true}, {Notes: []Note{note(60, 0, 1)}, End: 9.7, Loops: true}}}
	drifting := Must(s.Arrange())
	if Seconds(t, drifting) != 10 || len(drifting.Notes) != 1 {
		t.Errorf("%s: %q", Beats(drifting), drifting.Notes)
	}
}

func TestTheOldestNoteGivesWayAndThatIsNamed(t *testing.T) {
	part := Part{End: 20}
	for i := range 9 {
		part.Notes = append(part.Notes, note(float64(60+i), float64(i), 20))
	}
	arranged := Must((&Score{Parts: []Part{part}, Tempos: []Tempo{{0, 60}}}).Arrange())
	Equal(t, "the first voice", Beats(arranged)[:16], "60@0+8 68@8+12 |")
	Equal(t, "the note", arranged.Notes[0], "it plays more than the chip's 8 notes at once, so of its 9 notes 1 end early and 0 were left out")
}

func TestTemposBeyondTheChipsKeepTime(t *testing.T) {
	s := Score{Parts: []Part{{Notes: []Note{note(60, 0, 1)}, End: 7}}, Tempos: []Tempo{{0, 5000}, {1, 133.333}, {2.5, 1}}}
	Equal(t, "seconds", Seconds(t, Must(s.Arrange())), 7)
}

func TestRefusals(t *testing.T) {
	for want, parts := range map[string][]Part{
		"no notes":    {{End: 1}},
		"120 minutes": {{Notes: []Note{note(60, 0, 1)}, End: 1e9}},
		"200000":      {{Notes: []Note{note(60, 0, 1)}, End: 0.002, Loops: true}, {End: 7000}},
	} {
		_, err := (&Score{Parts: parts}).Arrange()
		Refused(t, err, want)
	}
}
