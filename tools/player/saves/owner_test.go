package saves

import (
	"os"
	"path"
	"strings"
	"testing"

	"vole/tools/player"
	"vole/tools/player/desktop/folders"
)

// play opens a cart, answers no to any question, stores, and returns the save that it found.
func play(t *testing.T, storage player.Storage, cart *player.Cart, store string) (found string, others []Other) {
	t.Helper()
	f, others := Find(storage, cart)
	check(t, f.Claim())
	data, err := f.Load()
	check(t, err)
	_, err = f.Store(data, []byte(store))
	check(t, err)
	return string(data), others
}

func TestWhoseSaveItIs(t *testing.T) {
	for name, c := range map[string]struct {
		first, second *player.Cart
		shares, asks  bool
	}{
		"a rebuild with no id":         {game("game", "game", "/a", "01"), game("game", "game", "/a", "02"), true, false},
		"a rename with no id":          {game("game", "game", "/a", "01"), game("game", "game", "/b", "01"), true, false},
		"a new version":                {game("x", "Alpha", "/a1.cart", "01"), game("x", "Alpha", "/a2.cart", "02"), true, false},
		"a new version with no id":     {game("game", "Alpha", "/a1.cart", "01"), game("game", "Alpha", "/a2.cart", "02"), true, false},
		"two titles with no id":        {game("game", "Alpha", "/a", "01"), game("game", "Beta", "/b", "02"), false, false},
		"two carts with neither":       {game("game", "game", "/a", "01"), game("game", "game", "/b", "02"), false, true},
		"a copy of an id":              {game("x", "Alpha", "/a", "01"), game("x", "Beta", "/b", "02"), false, true},
		"a new title in the same spot": {game("game", "Alpha", "/a", "01"), game("game", "Beta", "/a", "01"), false, true},
	} {
		storage := folders.Storage(t.TempDir())
		play(t, storage, c.first, "first")
		if found, others := play(t, storage, c.second, "second"); (found == "first") != c.shares || (len(others) > 0) != c.asks {
			t.Errorf("%s: it finds %q, and asks about %v", name, found, others)
		}
		for cart, want := range map[*player.Cart]string{c.first: "first", c.second: "second"} {
			if c.shares {
				want = "second"
			}
			if found, others := play(t, storage, cart, want); found != want || len(others) > 0 {
				t.Errorf("%s: later, %s finds %q, and asks about %v", name, cart.Place, found, others)
			}
		}
	}
}

func TestTheAnswerYesIsRemembered(t *testing.T) {
	storage, old, renamed := folders.Storage(t.TempDir()), game("x", "Alpha", "/a", "01"), game("x", "Alpha II", "/b", "02")
	play(t, storage, old, "first")
	f, others := Find(storage, renamed)
	f, err := f.Adopt(others[0])
	check(t, err)
	check(t, f.Claim())
	for _, cart := range []*player.Cart{renamed, old} {
		if found, others := play(t, storage, cart, "first"); found != "first" || len(others) > 0 {
			t.Errorf("%s finds %q, and asks about %v", cart.Title, found, others)
		}
	}
}

// testdata/version1 is a data folder as version 1 left it, after a cart with no id and no title.
func TestASaveOfVersionOneStaysWithItsGame(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/version1")))
	storage := folders.Storage(dir)
	const saved = "v1 {level:3}"
	if found, others := play(t, storage, game("game", "game", "/a", "01"), "a"); found != saved || len(others) > 0 {
		t.Errorf("the first cart finds %q, and asks about %v", found, others)
	}
	// The first may have been the wrong one.
	f, others := Find(storage, game("game", "game", "/b", "02"))
	f, err := f.Adopt(others[len(others)-1])
	check(t, err)
	want(t, f, saved, 0)
}

func TestAnyIDGivesAFolderOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, id := range []string{"", ".", "..", "../../x", "/x", `C:\x`, "x", "X", "x\x00", "con", strings.Repeat("語", 999)} {
		name := Name(id)
		if path.Dir(name) != "saves" || len(name) > 200 || strings.Contains(name, `\`) || seen[strings.ToLower(name)] {
			t.Errorf("%q gives %q", id, name)
		}
		seen[strings.ToLower(name)] = true
	}
}
