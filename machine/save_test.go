package machine

import (
	"strings"
	"testing"
)

func TestSlots(t *testing.T) {
	m := New(0)
	m.Save(1)
	m.Slot("game 2:").Save("two")
	m.Slot("gone").Save(3)
	m.Slot("gone").Erase()
	m.Slot("never").Erase()
	if got := string(m.hardware.Saved()); got != `v2 0:1:17:game 2:5:"two"` || m.hardware.Stores != 4 {
		t.Errorf("save RAM holds %q after %d stores", got, m.hardware.Stores)
	}
	number, text := 0, ""
	if !m.Load(&number) || !m.Slot("game 2:").Load(&text) || m.Slot("gone").Load(&number) || number != 1 || text != "two" {
		t.Errorf("loaded %d and %q", number, text)
	}
}

func TestSlotsShareTheRoom(t *testing.T) {
	m, half := New(0), make([]byte, SaveSize/2)
	m.Slot("a").Save(half)
	defer func() {
		if message, _ := recover().(string); !strings.Contains(message, "other slots") || !m.Slot("a").Load(&half) {
			t.Errorf("got %q", message)
		}
	}()
	m.Slot("b").Save(half)
}

func TestAnOlderBuildKeepsANewerOnesFields(t *testing.T) {
	type hero struct{ hearts int }
	type older struct {
		level int
		hero  hero
		seen  map[int]bool
	}
	const newer = "v1 {level:1 hero:{hearts:3 sword:true} seen:{1:true 2:true} gems:[7 8]}"
	for want, v := range map[string]any{
		"v1 {level:2 hero:{hearts:1 sword:true} seen:{1:false} gems:[7 8]}": older{2, hero{1}, map[int]bool{1: false}},
		"v1 {hearts:5}": hero{5},
		"v1 {}":         struct{}{},
		"v1 4":          4,
	} {
		m := Setup{Save: []byte(newer)}.Boot()
		m.Save(v)
		if got := string(m.hardware.Saved()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	// Fields that no build has any more never stand in the way of a save.
	m := Setup{Save: []byte(`v1 {a:"" b:"` + strings.Repeat("b", SaveSize/2) + `"}`)}.Boot()
	m.Save(struct{ a string }{strings.Repeat("a", SaveSize/2)})
	if strings.Contains(string(m.hardware.Saved()), "b") {
		t.Error("the old field is still there")
	}
}

// FuzzSlots checks that a slot gives back what was saved, whatever save RAM held.
func FuzzSlots(f *testing.F) {
	for _, seed := range []string{"", "v1 {n:1 x:{y:2}}", "v2 1:a5:{n:1}", "v2 9:", "v2 -1:"} {
		f.Add([]byte(seed), "a")
		f.Add([]byte(seed), "")
	}
	m := New(0)
	f.Fuzz(func(t *testing.T, save []byte, name string) {
		if len(save)+len(name) > SaveSize/2 {
			return
		}
		m.hardware.Prepare(Setup{Save: save})
		var loaded struct{ n int }
		m.Slot(name).Save(struct{ n int }{7})
		if !m.Slot(name).Load(&loaded) || loaded.n != 7 {
			t.Errorf("save RAM holds %q", m.hardware.Saved())
		}
	})
}
