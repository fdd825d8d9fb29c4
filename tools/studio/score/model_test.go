package score

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/audio"
	"vole/audio/mml"
	"vole/tools/studio/history"
)

// The model of a song is a table with a column for each tick, so that an edit is a plain operation on slices.
const tick = audio.WholeNote / 48

type cell struct {
	sounds, struck bool
	key            int
	Style
}

type column struct {
	voices [audio.VoiceCount]cell
	tempo  audio.Tempo
	metre  mml.Metre
	loop   bool
}

type model []column

// modelOf reads a source afresh. It reports false if its times aren't whole ticks.
func modelOf(t testing.TB, source string) (m model, exact bool) {
	s, _ := open(t, source)
	m, exact = make(model, s.Length/tick), s.Length%tick == 0 && s.Loop%tick == 0
	for voice, v := range s.Voices {
		for _, n := range v.Notes {
			exact = exact && n.At%tick == 0 && n.Length%tick == 0
		}
		for _, n := range s.Notes(voice) {
			for at := n.At / tick; at < n.End()/tick; at++ {
				m[at].voices[voice] = cell{true, at == n.At/tick, n.Key, n.Style}
			}
		}
	}
	tempos := s.TempoChanges()
	for i := range m {
		at := uint32(i) * tick
		m[i].tempo, m[i].metre, m[i].loop = tempos.At(at).Value, s.Metres.At(at).Metre, s.Loops && s.Loop == at
	}
	return m, exact
}

// cut has what sounds across some times start again there. It lengthens the model to reach them.
func (m model) cut(sel Selection, times ...uint32) model {
	m = m.reaching(slices.Max(times))
	for _, at := range times {
		for voice := sel.First; voice <= sel.Last && int(at/tick) < len(m); voice++ {
			c := &m[at/tick].voices[voice]
			c.struck = c.sounds
		}
	}
	return m
}

func (m model) reaching(at uint32) model {
	for len(m) < int(at/tick) {
		m = append(m, column{tempo: m[len(m)-1].tempo, metre: m[len(m)-1].metre})
	}
	return m
}

func (m model) copy(sel Selection) model {
	return slices.Clone(m).cut(sel, sel.From, sel.To)[sel.From/tick : sel.To/tick]
}

// paste puts some voices of a piece over those of a selection, and with whole its tempos and metres too.
func (m model) paste(piece model, first int, sel Selection, whole bool) model {
	m = m.cut(sel, sel.From, sel.To)
	for i, from := range piece {
		to := &m[int(sel.From/tick)+i]
		copy(to.voices[sel.First:sel.Last+1], from.voices[first:])
		if whole {
			to.tempo, to.metre = from.tempo, from.metre
		}
	}
	return m
}

func (m model) erase(sel Selection) model {
	return m.paste(make(model, sel.Length()/tick), 0, sel, false)
}

// differs returns the first difference between two models. Silence at the end is none, unless exact.
func (m model) differs(want model, exact bool) string {
	if exact && len(m) != len(want) {
		return fmt.Sprintf("it lasts %d ticks, want %d", len(m), len(want))
	}
	for i := range max(len(m), len(want)) {
		var got, expected column
		if i < len(m) {
			got = m[i]
		}
		if i < len(want) {
			expected = want[i]
		}
		if got.voices != expected.voices || i < min(len(m), len(want)) && got != expected {
			return fmt.Sprintf("at beat %g it has\n%v, want\n%v", float64(i)/12, got, expected)
		}
	}
	return ""
}

// An attempt is a random edit, with what the model says it should give.
type attempt struct {
	name  string
	err   error
	want  model
	exact bool // also in its length
}

func randomSelection(s *Score, random *rand.Rand) Selection {
	sel := Selection{First: random.IntN(len(s.Voices))}
	sel.Last = sel.First + random.IntN(len(s.Voices)-sel.First)
	bar := random.IntN(s.Metres.Count(s.Length))
	sel.From, sel.To = s.Metres.Start(bar), s.Metres.Start(bar+1+random.IntN(4))
	switch uses := s.Uses(sel.First); random.IntN(4) {
	case 0:
		sel.First, sel.Last = 0, len(s.Voices)-1
	case 1:
		sel.From = uint32(random.IntN(int((s.Length+eighth-1)/eighth))) * eighth
		sel.To = sel.From + uint32(1+random.IntN(20))*eighth
	case 2:
		if len(uses) > 0 {
			return uses[random.IntN(len(uses))].Selection()
		}
	}
	return sel
}

// arrange makes a random edit of bars, of a selection, of patterns or of marks.
func arrange(s *Score, m model, random *rand.Rand, result func() model) attempt {
	sel, target := randomSelection(s, random), randomSelection(s, random)
	all := Selection{0, len(s.Voices) - 1, 0, s.Length}
	whole, voice := sel.Last-sel.First == all.Last, random.IntN(len(s.Voices)-sel.Last+sel.First)
	from, to := int(sel.From/tick), int(sel.To/tick)
	a, landed := attempt{want: m}, sel
	switch kind := random.IntN(14); kind {
	case 0:
		bar, count := s.Metres.BarAt(sel.From), 1+random.IntN(3)
		at := s.Metres.Start(bar)
		before := m[max(at/tick, 1)-1]
		silence := slices.Repeat(model{{tempo: before.tempo, metre: before.metre}}, count*int(before.metre.Bar()/tick))
		a = attempt{fmt.Sprint("insert ", bar, count), s.InsertBars(bar, count), slices.Insert(m.cut(all, at), int(at/tick), silence...), true}
	case 1:
		to = min(to, len(m))
		if from == 0 && to == len(m) {
			break
		}
		loops := slices.ContainsFunc(m[from:to], func(c column) bool { return c.loop })
		m = slices.Delete(m.cut(all, uint32(to)*tick), from, to)
		if loops && from < len(m) {
			m[from].loop = true
		}
		a = attempt{"delete", s.DeleteTime(sel.From, sel.To), m, true}
	case 2:
		a = attempt{"erase", s.Erase(sel), m.erase(sel), false}
	case 3:
		by := random.IntN(7) - 3
		for voice := sel.First; voice <= sel.Last; voice++ {
			chosen := false
			for i := range m {
				c := &m[i].voices[voice]
				if c.struck {
					chosen = i >= from && i < to && (sel.First == sel.Last || !s.IsDrums(voice))
				}
				if c.sounds && chosen {
					c.key += by
				}
			}
		}
		a = attempt{fmt.Sprint("transpose ", by), s.Transpose(sel, by), m, true}
	case 4:
		_, err := s.Paste(s.Copy(sel), voice, target.From)
		landed = sel.At(voice, target.From)
		a = attempt{fmt.Sprint("paste ", voice, target.From/tick), err, m.paste(m.copy(sel), sel.First, sel.At(voice, target.From), whole), false}
	case 5, 6:
		if kind == 5 {
			voice = sel.First
		}
		piece, at := m.copy(sel), target.From
		landed = sel.At(voice, at)
		switch {
		case voice == sel.First && at == sel.From:
		case voice != sel.First || !s.Reorders(sel, at):
			m = m.erase(sel).paste(piece, sel.First, sel.At(voice, at), false)
		case at < sel.From:
			piece = append(piece, m.copy(Selection{sel.First, sel.Last, at, sel.From})...)
			m = m.paste(piece, voice, Selection{sel.First, sel.Last, at, sel.To}, whole)
		default:
			piece = append(m.copy(Selection{sel.First, sel.Last, sel.To, at + sel.Length()}), piece...)
			m = m.paste(piece, voice, Selection{sel.First, sel.Last, sel.From, at + sel.Length()}, whole)
		}
		a = attempt{fmt.Sprint("move ", voice, at/tick), s.Move(sel, voice, at), m, false}
	case 7:
		piece, next := m.copy(sel), sel.At(sel.First, sel.To)
		switch {
		case s.IsFree(next) && (!whole || all.Last == 0):
		case whole:
			m = slices.Insert(m.cut(all, sel.To), to, make(model, len(piece))...)
		default:
			rest := Selection{sel.First, sel.Last, sel.To, s.Length}
			m = m.paste(m.copy(rest), sel.First, rest.At(sel.First, next.To), false)
		}
		a = attempt{"repeat", s.Repeat(sel), m.paste(piece, sel.First, next, whole), false}
	case 8:
		name := fmt.Sprint("new", random.Uint32())
		a = attempt{"make a pattern", s.MakePattern(sel, name), m.cut(sel, sel.From, sel.To), false}
		if use := s.around(sel.First, sel.From, sel.To); a.err == nil && sel.First == sel.Last && s.Count(name) != 1 {
			a.err = fmt.Errorf("the selection is in %v", use)
		}
	case 9, 10:
		use, found := s.UseAt(sel.First, sel.From)
		switch {
		case !found:
		case kind == 9:
			a = attempt{"make its own", s.MakeOwn(use), m, true}
			if own, _ := s.UseAt(sel.First, sel.From); s.Count(own.Name) != 1 {
				a.err = fmt.Errorf("%v is still shared: %w", own, a.err)
			}
		case random.IntN(2) == 0:
			a = attempt{"write out", s.WriteOut(use), m, true}
		default:
			a = attempt{"rename", s.RenamePattern(use.Name, s.FreeName("other")), m, true}
		}
	case 11:
		uses := s.Uses(sel.First)
		i := slices.IndexFunc(uses, func(u Use) bool { return u.End() > sel.From })
		if i < 0 || s.tied(uses[i]) {
			break
		}
		use := uses[i]
		end := use.At + uint32(1+random.IntN(24))*eighth
		switch rest := (Selection{use.Voice, use.Voice, use.End(), s.Length}); {
		case end < use.End():
			m = m.erase(Selection{use.Voice, use.Voice, end, use.End()})
		case !s.IsFree(Selection{use.Voice, use.Voice, use.End(), end}):
			m = m.paste(m.copy(rest), use.Voice, rest.At(use.Voice, end), false).erase(Selection{use.Voice, use.Voice, use.End(), end})
		}
		a = attempt{fmt.Sprint("resize ", use, end), s.Resize(use, end), m, false}
		if a.err == nil && !slices.ContainsFunc(s.Uses(use.Voice), func(u Use) bool { return u.At == use.At && u.End() == end }) {
			a.err = fmt.Errorf("its uses are %v", s.Uses(use.Voice))
		}
	case 12:
		tempo, changes := audio.Tempo(60+random.IntN(100))*audio.BPM, s.TempoChanges()
		for i := from; i < len(m) && (i == from || changes.At(uint32(i)*tick).At <= sel.From); i++ {
			m[i].tempo = tempo
		}
		a = attempt{"tempo", s.SetTempo(sel.From, tempo), m, true}
	default:
		bar, metre := s.Metres.BarAt(sel.From), mml.Metre{Beats: 2 + random.IntN(6), Unit: 4 << random.IntN(2)}
		at := s.Metres.Start(bar)
		if !slices.ContainsFunc(m[at/tick].voices[:], func(c cell) bool { return c.sounds }) {
			break // silent bars change their length, which has a test of its own
		}
		for i := at / tick; int(i) < len(m) && s.Metres.At(i*tick).At <= at; i++ {
			m[i].metre = metre
		}
		a = attempt{"metre", s.SetMetre(bar, metre), m, true}
	}
	if landed.First != sel.First && a.err == nil { // notes take the style of the voice that they go to, which has a test of its own
		got := result().reaching(landed.To)
		for at := landed.From / tick; at < landed.To/tick; at++ {
			for voice := landed.First; voice <= landed.Last; voice++ {
				a.want[at].voices[voice].Style = got[at].voices[voice].Style
			}
		}
	}
	a.name += fmt.Sprintf(" of voices %d to %d, ticks %d to %d", sel.First, sel.Last, from, to)
	return a
}

// compose puts or erases a note. In the model that happens in every use of the pattern there, and nowhere else.
func compose(s *Score, m model, random *rand.Rand, result func() model) attempt {
	voice := random.IntN(len(s.Voices))
	n := Note{At: uint32(random.IntN(int(s.Length/eighth)+4)) * eighth, Length: uint32(1+random.IntN(6)) * eighth}
	n.Style, n.Key = s.StyleAt(voice, n.At)
	n.Key = max(24, min(n.Key+random.IntN(36)-12, 100))
	switch random.IntN(8) {
	case 0:
		n.Instrument = "@bell {echo=5}"
	case 1:
		n.Volume = 5 + random.IntN(5)
	}
	n = s.Fit(voice, []Note{n})[0]
	places, erases := []Selection{{voice, voice, n.At, n.End()}}, random.IntN(3) == 0
	if in, found := s.UseAt(voice, n.At); found {
		for _, use := range s.UsesOf(in.Name) {
			if s.tied(use) || use.Length != in.Length { // the model has no way to say where that goes
				return attempt{want: m}
			}
			places = append(places, places[0].At(use.Voice, use.At+n.At-in.At))
		}
	}
	a := attempt{name: fmt.Sprint("note ", n, " in voice ", voice, " erased ", erases)}
	if erases {
		a.err = s.SetNotes(voice, Clear(s.Notes(voice), n.At, n.End()))
	} else {
		a.err = s.SetNotes(voice, Put(s.Notes(voice), n))
	}
	got := result().reaching(n.End())
	for _, place := range places {
		m = m.erase(place)
		for at := place.From; at < place.To && !erases && a.err == nil; at += tick {
			c := cell{true, at == place.From, n.Key, n.Style}
			if place != places[0] { // another use has its own pitch and style
				first := got[place.From/tick].voices[place.First]
				c.key, c.Style = first.key, first.Style
			}
			m[at/tick].voices[place.First] = c
		}
	}
	a.want = m
	return a
}

// corpus returns songs with patterns, without any, and all those of the built-in games.
func corpus(t testing.TB) []string {
	songs := []string{song, "\ufeff" + strings.ReplaceAll(song, "\n", "\r\n"), structured, "c d e f g a b > c < c1 d1 e1\no3 c1 g1 c1"}
	names, _ := filepath.Glob("../../../carts/*/assets/music/*.mml")
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		songs = append(songs, string(data))
	}
	if len(names) < 20 {
		t.Fatalf("found only %d of the games' songs", len(names))
	}
	return songs
}

const structured = `t120 m4/4 ; brisk
bar 5: t140 ; the chorus
bar 7: m3/4 $

*verse = l8 o5 c d e f g4 e4 | d2 r2
*chorus = l4 o5 a > c < a f | t130 g1
*low = l4 o2 c g c g ; one bar
*waltz = l4 o3 c e g
*beat = l8 @kick o4 c @hat c @snare c @hat c @kick c c @snare c r

tune: @lead v11 *verse *verse *chorus [*waltz]4
bass: @bass [*low]4 k5 *low k7 *low k0 [c2.]4
drums: [*beat]6
`

// TestEditsPlayAsTheirModel makes random edits, and undoes them. With VOLE_LONG set it makes thirty times as many.
func TestEditsPlayAsTheirModel(t *testing.T) {
	songs, rounds, tried, refused := corpus(t), 2, 0, 0
	if os.Getenv("VOLE_LONG") != "" {
		rounds *= 30
	}
	for seed := range rounds * (len(songs) + 12) {
		source := songs[seed%(len(songs)+12)%len(songs)]
		if seed%(len(songs)+12) >= len(songs) {
			source = songs[seed%4]
		}
		s, h := open(t, source)
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		for range 16 {
			before := s.Source()
			a := tryEdit(t, s, random)
			tried++
			if a.err != nil && strings.Contains(a.err.Error(), "too differently") {
				refused++
			} else if a.err != nil || t.Failed() {
				t.Fatalf("seed %d: %s: %v\n%s\n%s", seed, a.name, a.err, before, s.Source())
			}
			h.Commit("edit")
		}
		for _, comment := range commentPattern.FindAllString(source, -1) {
			if !strings.Contains(s.Source(), strings.TrimSpace(comment)) {
				t.Fatalf("seed %d: lost %q:\n%s", seed, comment, s.Source())
			}
		}
		if strings.Contains(source, "\r\n") && strings.Count(s.Source(), "\n") != strings.Count(s.Source(), "\r\n") {
			t.Fatalf("seed %d: mixed line ends in %q", seed, s.Source())
		}
		for h.CanUndo() {
			_, _ = h.Undo()
		}
		if got := string(s.Snapshot()()); got != source {
			t.Fatalf("seed %d: undoing everything gave\n%s", seed, got)
		}
	}
	t.Logf("%d of %d edits were refused", refused, tried)
	if refused > tried/100 {
		t.Error("that is too many")
	}
}

// tryEdit makes a random edit. It must do what the model does, or be refused and change nothing.
func tryEdit(t *testing.T, s *Score, random *rand.Rand) (a attempt) {
	before := s.Source()
	now := func() model {
		m, _ := modelOf(t, s.Source())
		return m
	}
	if random.IntN(3) == 0 {
		a = compose(s, now(), random, now)
	} else {
		a = arrange(s, now(), random, now)
	}
	if a.err != nil && s.Source() != before {
		t.Errorf("%s was refused, but left %q", a.name, s.Source())
	} else if difference := now().differs(a.want, a.exact); a.err == nil && difference != "" {
		t.Errorf("%s: %s", a.name, difference)
	}
	return a
}

// FuzzEdits allows an edit to be refused, but not to go wrong.
func FuzzEdits(f *testing.F) {
	f.Add(song, uint64(1))
	f.Add(structured, uint64(3))
	f.Add("*a = c & \n[c : d]1 [e:f]2 *a d8 &8", uint64(2))
	f.Fuzz(func(t *testing.T, source string, seed uint64) {
		s, err := Open([]byte(source), new(history.History).NewTrack())
		if err != nil || s.Length > 64*audio.WholeNote || s.Length < audio.Beat {
			return
		}
		late := s.Metres[len(s.Metres)-1].At >= s.Length || s.TempoChanges().At(forever).At >= s.Length
		odd := slices.ContainsFunc(s.Metres, func(m mml.MetreMark) bool { return m.Metre.Unit > 16 || m.At%tick != 0 })
		if _, exact := modelOf(t, source); exact && !late && !odd {
			tryEdit(t, s, rand.New(rand.NewPCG(seed, 0)))
		}
	})
}
