package kit

import (
	"testing"

	"vole/machine"
)

func TestBestAndSaveLeaveEachOtherAlone(t *testing.T) {
	for name, save := range map[string]string{"a new player": "", "a save of version 1": "v1 {Best:500}"} {
		m := machine.Setup{Save: []byte(save)}.Boot()
		best, progress := LoadBest(m), struct{ level int }{3}
		m.Save(progress)
		if save == "" {
			best.OfferScore(m, 500)
		}
		m, progress.level = machine.Setup{Save: m.Hardware().Saved()}.Boot(), 0
		if !m.Load(&progress) || progress.level != 3 || LoadBest(m).Result != 500 {
			t.Errorf("%s: save RAM holds %q", name, m.Hardware().Saved())
		}
	}
}
