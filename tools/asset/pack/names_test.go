package pack

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"vole/tools/asset/load"
	. "vole/tools/internal/assettest"
)

// namesOf settles files, and parts of them after a colon, and returns what each Go name means.
func namesOf(t *testing.T, things ...string) map[string]string {
	var claims []*claim
	for _, thing := range things {
		file, part, _ := strings.Cut(thing, ":")
		claims = append(claims, claimFor(&load.Asset{Relative: file, Stem: load.Stem(file)}, part, "", "gfx.Sprite"))
	}
	settle(claims)
	meanings := map[string]string{}
	for i, c := range claims {
		meanings[c.name()] = things[i]
	}
	Equal(t, fmt.Sprint("distinct names for ", things), len(meanings), len(things))
	return meanings
}

func TestANameThatTwoWantGoesToNeither(t *testing.T) {
	Equal(t, "names", fmt.Sprint(namesOf(t, "reef.png", "reef.mml", "bat.ase", "bat.ase:/fly", "bat/fly.wav")),
		"map[Bat:bat.ase BatASEFly:bat.ase:/fly BatFlyWAV:bat/fly.wav ReefMML:reef.mml ReefPNG:reef.png]")
	namesOf(t, "a-b.png", "a_b.png", "a.ase:/x", "a.ase:/x")
}

func TestAddingAFileNeverChangesWhatANameMeans(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	for range 100 {
		var things []string
		had, meant := map[string]bool{}, map[string]string{}
		for range 15 {
			thing := pick("a", "A", "b") + pick("", "", " b", "/b", " PNG", "PNG b") + pick(".png", ".mml") + pick("", "", ":/b", ":/PNG")
			if had[thing] {
				continue
			}
			had[thing], things = true, append(things, thing)
			random.Shuffle(len(things), func(i, j int) { things[i], things[j] = things[j], things[i] })
			for name, meaning := range namesOf(t, things...) {
				if was, known := meant[name]; known && was != meaning {
					t.Fatalf("among %q, %s went from %s to %s", things, name, was, meaning)
				}
				meant[name] = meaning
			}
		}
	}
}

func TestManyNotesAreSummedUp(t *testing.T) {
	report := Report{Notes: []Note{{"palette.hex", "it is the cart's palette"}}}
	for i := range 300 {
		report.Notes = append(report.Notes, Note{fmt.Sprint(i, ".lua"), fmt.Sprintf(`skipped: it is an export of "level %d.tmx"`, i)}, Note{"a.png", fmt.Sprint(i, " colours changed")})
	}
	Equal(t, "lines", strings.Join(report.NoteLines(), "\n"), `assets/palette.hex: it is the cart's palette
assets/0.lua: skipped: it is an export of "level 0.tmx" (and 299 more like it)
assets/a.png: 0 colours changed (and 299 more like it)
All 601 notes are in .vole/notes.txt.`)
	report.Notes = report.Notes[:9]
	Equal(t, "a few", len(report.NoteLines()), 9)
}
