package studio_test

import (
	"bytes"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/internal/assettest"
	"vole/tools/player/input"
	"vole/tools/studio/tilemap"
)

func TestDroppingFilesAndFolders(t *testing.T) {
	u := newUser(t, nil)
	from := newUser(t, map[string][]byte{
		"rock.png": tiles(), "more/rock.png": tiles(), "zap.mml": []byte("c"),
		"pack/art/stone.png": tiles(), "pack/.git/config": nil, "pack/Thumbs.db": nil,
	})
	drop := func(names ...string) {
		for i := range names {
			names[i] = filepath.Join(from.dir, names[i])
		}
		u.Handle(input.Event{Kind: input.Drop, Paths: names})
	}
	refused := func(names ...string) {
		t.Helper()
		before := tree(t, u.dir)
		drop(names...)
		u.expectDialog("The files weren't added")
		u.do("key Enter")
		if !maps.EqualFunc(tree(t, u.dir), before, bytes.Equal) {
			t.Errorf("dropping %v changed the cart", names)
		}
	}
	refused("zap.mml", "absent.png")
	refused("zap.mml", "rock.png", "more/rock.png")
	drop("rock.png", "pack")
	refused("zap.mml", "more/rock.png")
	if got := u.Library.Names(); !slices.Equal(got, []string{"assets/pack/art/stone.png", "assets/rock.png"}) {
		t.Errorf("got %v", got)
	}
	u.expectBuilds()
	u.do("key Ctrl+Z")
	if len(tree(t, u.dir)) != 0 || from.read("rock.png") != string(tiles()) {
		t.Errorf("undoing left %v", u.Library.Names())
	}
}

func TestRenamingOverwritesNothing(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/rock.png": tiles(), "assets/stone.png": tiles()})
	for _, name := range []string{"stone", "STONE.PNG", "../rock"} {
		u.do("key F2\ntype " + name + "\nkey Enter")
		u.expectDialog("Rename")
		u.do("key Escape")
	}
	u.do("key X F2\ntype Rock\nkey Enter Ctrl+S")
	if u.read("assets/Rock.png") == string(tiles()) || u.read("assets/stone.png") != string(tiles()) || len(u.Library.Names()) != 2 {
		t.Errorf("got %v", u.Library.Names())
	}
}

func TestARecordingThatASongPlaysKeepsItsName(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/kick.wav": nil, "assets/song.mml": []byte("@k = sample \"kick\"\n@k c")})
	u.do("open kick.wav\nkey F2\ntype boom\nkey Enter")
	u.expectDialog("Rename")
}

func TestByteOrderMarksAndLineEndsStay(t *testing.T) {
	files := map[string][]byte{
		"cart.toml":       []byte("palette = \"dusk.hex\"\n[assets.\"hero.png\"]\nframe = [8, 8]\n"),
		"assets/dusk.hex": []byte("000000\nffffff\n"),
		"assets/song.mml": []byte("tune: c1 d1 e1\nbass: o2 c1\n"),
		"assets/cave.tmx": tilemap.Blank(image.Pt(6, 4), image.Pt(8, 8), "rock.tsx"),
		"assets/rock.tsx": tilemap.BlankTileset("rock", "rock.png", image.Pt(32, 32), image.Pt(8, 8)),
	}
	marked := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	names := slices.Collect(maps.Keys(files))
	var users [2]user
	for i := range users {
		u := newUser(t, nil)
		u.write("assets/rock.png", tiles())
		u.write("assets/hero.png", tiles())
		for name, data := range files {
			u.write(name, []byte([]string{string(data), marked(string(data))}[i]))
		}
		users[i] = u.start()
		users[i].do(`open hero.png
			click "Raise frame time"
			open song.mml
			key Z X
			click "Raise tempo"
			click "New voice"
			key Enter
			open cave.tmx
			click Map
			click "Flag solid"
			click "New layer"
			key Enter
			open dusk.hex
			key N Ctrl+S F2
			type dawn
			key Enter Ctrl+S`)
		users[i].expectBuilds()
	}
	for _, name := range names {
		renamed := strings.Replace(name, "dusk", "dawn", 1)
		if clean, got := users[0].read(renamed), users[1].read(renamed); clean == string(files[name]) || got != marked(clean) {
			t.Errorf("%s is %q, want an edit and %q", name, got, marked(clean))
		}
	}
}

func TestALongRecordingIsDecodedOnceInTheBackground(t *testing.T) {
	u := newUser(t, map[string][]byte{"assets/a.mml": []byte("c"), "assets/long.wav": []byte(assettest.WAV(22050, 1, make([]int16, 100_000)))})
	u.do("open long.wav")
	first, err := u.Library.Sample("long")
	u.must(err)
	u.do("click Listen\nopen a.mml\nopen long.wav\nclick Listen")
	if again, _ := u.Library.Sample("long"); &again.PCM[0] != &first.PCM[0] {
		t.Error("showing it again decoded it again")
	}
}
