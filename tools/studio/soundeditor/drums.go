package soundeditor

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"vole/audio"
	"vole/audio/mml"
	"vole/gfx"
	"vole/tools/studio/score"
	"vole/tools/studio/ui"
)

// drumKey is the key that the drums are tuned for.
const drumKey = 60

// A drum is a row of the drum grid: an instrument on one key.
type drum struct {
	instrument string
	key        int
}

func (d drum) String() string {
	if d.key == drumKey {
		return d.instrument
	}
	return d.instrument + " " + keyName(d.key)
}

func drumColor(instrument string) gfx.Color {
	colors := map[string]gfx.Color{"kick": gfx.Coral, "snare": gfx.Amber, "clap": gfx.Pink, "tom": gfx.Lime, "hat": gfx.Cyan, "openhat": gfx.Sky, "crash": gfx.Violet}
	return cmp.Or(colors[instrument], gfx.Mint)
}

// showDrums switches between the drum grid and the keys.
func (e *Editor) showDrums(on bool) {
	r := &e.roll
	r.drums, r.kit, r.centred = nil, nil, false
	if on {
		r.drums, r.kit = []drum{}, []int{e.voice}
		e.findDrums()
	}
}

// findDrums finds the voices that the grid shows. It gives it a row for each drum and recording of the song,
// and for whatever else those voices play. A row stays after its last note has gone.
func (e *Editor) findDrums() {
	r, choices := &e.roll, e.score.Choices()
	chosen := r.kit[0]
	if chosen >= len(e.score.Voices) || !slices.Contains(r.kit, e.voice) {
		chosen = e.voice
	}
	r.kit = []int{chosen}
	for voice := range e.score.Voices {
		if voice != chosen && (voice == e.voice || e.score.IsDrums(voice) && e.score.IsDrums(chosen)) {
			r.kit = append(r.kit, voice)
		}
	}
	add := func(d drum) {
		if !slices.Contains(r.drums, d) {
			r.drums = append(r.drums, d)
		}
	}
	for _, in := range choices {
		if in.Drum || in.Wave == audio.Sampled {
			add(drum{in.Name, drumKey})
		}
	}
	for _, voice := range r.kit {
		for _, n := range e.score.Voices[voice].Notes {
			if !n.Rest {
				add(drum{e.score.Instruments[n.Instrument].Name, n.Key})
			}
		}
	}
	rank := map[string]int{}
	for i, in := range slices.Concat(choices, mml.BuiltIn()) { // the built-in drums keep their order when one is redefined
		rank[in.Name] = i
	}
	r.drums = slices.DeleteFunc(r.drums, func(d drum) bool { return !e.score.HasInstrument(d.instrument) })
	slices.SortFunc(r.drums, func(a, b drum) int { return cmp.Or(rank[a.instrument]-rank[b.instrument], a.key-b.key) })
}

// shownVoices returns those whose notes can be edited in the roll, with the one that the user chose first.
func (e *Editor) shownVoices() []int {
	if e.roll.drums == nil {
		return []int{e.voice}
	}
	return slices.DeleteFunc(slices.Clone(e.roll.kit), func(voice int) bool { return voice >= len(e.score.Voices) })
}

// voiceOfRow returns the voice that a new note in a row goes to: for a drum, the first that plays it.
func (e *Editor) voiceOfRow(row int) int {
	voices := e.shownVoices()
	if len(voices) < 2 {
		return e.voice
	}
	plays := func(voice int) bool { return e.score.Plays(voice, e.roll.drums[row].instrument) }
	return voices[max(0, slices.IndexFunc(voices, plays))]
}

// voiceUnder returns the voice that a click at a point of the roll would edit.
func (e *Editor) voiceUnder(p image.Point) int {
	for _, voice := range e.shownVoices() {
		if _, _, found := e.noteUnder(voice, p); found {
			return voice
		}
	}
	return e.voiceOfRow(e.roll.rowAt(p.Y))
}

// switchVoice goes to another of the drum grid's voices, and leaves the grid as it is.
func (e *Editor) switchVoice(voice int) {
	if !slices.Contains(e.roll.kit, voice) && e.roll.drums != nil {
		e.roll.kit = append(e.roll.kit, voice)
	}
	if voice != e.voice {
		e.voice, e.roll.selected = voice, nil
		e.setMarker(e.marker)
	}
}

// drumStyle returns that of the last beat in a row's instrument up to a time, or else of the first after it.
func (e *Editor) drumStyle(at uint32, row int) score.Style {
	voice := e.voiceOfRow(row)
	style, found := e.score.StyleOf(voice), false
	for _, n := range e.score.Notes(voice) {
		if n.InstrumentName() == e.roll.drums[row].instrument && (n.At <= at || !found) {
			style, found = n.Style, true
		}
	}
	return style
}

// strike adds beats of one drum. A voice plays one drum at a time, so if another is in the way, this one goes
// to a voice that has room, or else to a new one. Only if there can be none does it take the other's place.
func (e *Editor) strike(u *ui.UI, beats []score.Note) bool {
	name := beats[0].InstrumentName()
	inTheWay := func(voice int) (other string) {
		for _, beat := range beats {
			if there := e.score.Sounding(voice, beat.At, beat.At+1); len(there) > 0 && there[0].At == beat.At && there[0].InstrumentName() != name {
				return there[0].InstrumentName()
			}
		}
		return ""
	}
	if other := inTheWay(e.voice); other != "" {
		voices := e.shownVoices()
		room := slices.IndexFunc(voices, func(voice int) bool { return inTheWay(voice) == "" })
		switch {
		case room >= 0 && !e.score.Plays(e.voice, name):
			e.switchVoice(voices[room])
		case len(e.score.Voices) < audio.VoiceCount && e.score.SplitDrum(e.voice, name) == nil:
			e.switchVoice(len(e.score.Voices) - 1)
			e.muted &= 1<<e.voice - 1
			u.Say(fmt.Sprintf("The %s is now in a new voice, %s, so that it can sound with the %s", name, e.voiceName(e.voice), other))
		default:
			u.Refuse(fmt.Sprintf("The %s took the place of the %s: a voice plays one drum at a time, and it can't have another", name, other))
		}
	}
	return e.put(u, e.score.Notes(e.voice), beats)
}

// struck returns some drums with more, in order. Each rings until the next at most, and of two at one time the new one stays.
func struck(old, more []score.Note) []score.Note {
	all := slices.Concat(more, old)
	slices.SortStableFunc(all, func(a, b score.Note) int { return cmp.Compare(a.At, b.At) })
	all = slices.CompactFunc(all, func(a, b score.Note) bool { return a.At == b.At })
	for i := range len(all) - 1 {
		all[i].Length = min(all[i].Length, all[i+1].At-all[i].At)
	}
	return all
}

// paintedDrums returns a drum on each step of the grid, from where the drag began to some steps away.
func (e *Editor) paintedDrums(steps int) (notes []score.Note) {
	r := &e.roll
	n := e.newNote(e.snapped(r.drag.at), r.drag.row)
	start := int(n.At)
	for i := min(steps, 0); i <= max(steps, 0); i++ {
		n.At = uint32(max(0, start+i*int(r.step())))
		notes = append(notes, n)
	}
	return struck(nil, notes)
}
