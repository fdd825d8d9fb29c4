package studio_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"vole/tools/builder"
	"vole/tools/studio"
	"vole/tools/studio/code"
	"vole/tools/studio/picture"
)

// A programmer is a user with a new cart from the template, and an editor that only notes its arguments.
type programmer struct {
	user
	opened chan []string
}

func newProgrammer(t *testing.T) programmer {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("VISUAL", "true {file} {line}")
	dir := filepath.Join(t.TempDir(), "game")
	p := programmer{user{TB: t, dir: dir}, make(chan []string, 10)}
	p.must(builder.New(dir))
	p.user = p.start()
	p.Generator = &code.Generator{Dir: dir}
	p.Launch = func(command *exec.Cmd) error {
		p.opened <- command.Args[1:]
		return nil
	}
	t.Cleanup(p.FinishGenerating)
	return p
}

func (p programmer) expectOpened(name, line string) {
	p.Helper()
	if got, want := <-p.opened, []string{filepath.Join(p.Library.Dir.Real, name), line}; !slices.Equal(got, want) {
		p.Errorf("the editor got %q, want %q", got, want)
	}
}

func (p programmer) build() error {
	folder, err := builder.Prepare(p.dir)
	if err == nil {
		_, err = folder.Build(context.Background())
	}
	return err
}

func TestGoFilesAndErrorsOpenInTheUsersEditor(t *testing.T) {
	p := newProgrammer(t)
	p.do("click game.go")
	p.expectOpened("game.go", "1")

	p.do("open munch.mml\nclick \"Open the text\"")
	p.expectOpened("assets/munch.mml", "1")

	p.write("bat.go", []byte("package game\n\nvar wings int = \"two\"\n\nvar legs = nothing\n"))
	p.do("wait\nkey Ctrl+F\ntype bat\nkey Enter")
	p.expectOpened("bat.go", "1")

	p.Played(p.build())
	p.do("click Problems")
	p.expectDialog("The game doesn't build")
	p.do("click bat.go:5")
	p.expectOpened("bat.go", "5")
	p.do("key Escape F8 Enter")
	p.expectOpened("bat.go", "3")
	p.do("key F8 F5")
	if p.Request() != studio.Play {
		t.Error("F5 didn't play again")
	}
	p.Played(nil)
	if p.Run("click Problems") == nil {
		t.Error("the warning outlasts a good play")
	}
}

func TestAnEditorThatFailsIsReportedAndCanBeChanged(t *testing.T) {
	p := newProgrammer(t)
	p.do("click Preferences\ntype nosuch\nkey Enter")
	p.expectDialog("Preferences")
	p.do("key Ctrl+A\ntype \"true {file} at{line}\"\nkey Enter\nclick game.go")
	p.expectOpened("game.go", "at1")

	p.Launch = func(*exec.Cmd) error { return errors.New("exit status 1") }
	p.do("click game_test.go")
	for text := ""; !strings.Contains(text, "didn't open game_test.go: exit status 1"); text, _ = p.UI.Status() {
		p.do("wait")
	}
}

func TestSavingRegeneratesTheNames(t *testing.T) {
	p := newProgrammer(t)
	p.do("key Ctrl+N Enter\ntype bat\nkey Enter")
	p.FinishGenerating()
	p.expect("assets/assets.go", "const Bat gfx.Sprite")
	p.do("key N Ctrl+S")
	p.FinishGenerating()
	p.expect("assets/assets.go", "const Bat gfx.Animation")

	p.write("assets/torn.png", picture.Blank(4, 4, nil)[:40])
	p.do("wait")
	p.FinishGenerating()
	p.do("click Problems\nkey Enter\nclick \"Delete the file\"")
	p.FinishGenerating()
	if _, err := os.Stat(filepath.Join(p.dir, "assets/torn.png")); err == nil || p.Run("click Problems") == nil {
		t.Error("the problem didn't lead to its file, or outlasts it")
	}
}

func TestTheWarningGoesWhenAnotherProgramMendsTheAsset(t *testing.T) {
	p := newProgrammer(t)
	for _, step := range []struct {
		text   string
		warned bool
	}{{"c d [[", true}, {"c d e f g", false}} {
		p.write("assets/tune.mml", []byte(step.text))
		p.do("wait")
		p.FinishGenerating()
		p.do("wait")
		if _, warned := p.UI.Find("Problems"); warned != step.warned {
			t.Errorf("with %q, the warning shows: %v", step.text, warned)
		}
	}
}

func TestARunThatAChangeOvertookGivesNoWarning(t *testing.T) {
	p := newProgrammer(t)
	p.write("assets/tune.mml", []byte("c d [["))
	p.Generator.Request()
	p.Tick(p.UI.Now)
	p.Generator.Wait()
	p.write("assets/tune.mml", []byte("c d e"))
	p.Generator.Request()
	p.Tick(p.UI.Now)
	p.Draw()
	if _, warned := p.UI.Find("Problems"); warned {
		t.Error("it warns of what has been mended")
	}
}

func TestRenamingFollowsIntoTheCode(t *testing.T) {
	p := newProgrammer(t)
	const uses = "package game\n\nimport \"game/assets\"\n\nvar all = []any{assets.Flag, assets.FlagWave, assets.FlagPole}\n\nvar _, _ = assets.FindAnimation(\"flag/wave\")\n"
	p.write("uses.go", []byte(uses))
	p.write("assets/flag.png", picture.Blank(8, 4, nil))
	p.write("assets/flag-pole.png", picture.Blank(4, 4, nil))
	p.write("cart.toml", []byte(p.read("cart.toml")+"\n[assets.\"flag.png\"]\nframe = [4, 4]\nanimations.wave = { frames = [0, 1] }\n"))
	p.do("wait\nopen flag.png\nkey F2\ntype art/banner\nkey Enter")
	if text := p.UI.Asking().Text; !strings.HasPrefix(text, "assets.Flag becomes assets.ArtBanner. The old name is used 3 times, in uses.go.") {
		t.Errorf("it says %q", text)
	}
	p.do("key Enter")
	p.expect("uses.go", "{assets.ArtBanner, assets.ArtBannerWave, assets.FlagPole}", `("art/banner/wave")`)
	p.Library.Wait()
	p.must(p.build())

	// Undoing leaves what was typed in the meantime.
	p.write("uses.go", []byte(p.read("uses.go")+"\nvar later = assets.ArtBanner\n"))
	p.do("key Ctrl+Z")
	p.expect("uses.go", uses+"\nvar later = assets.Flag\n")
	p.expect("cart.toml", `"flag.png"`)

	// A step whose code can't follow is left whole.
	p.write("uses.go", []byte(uses+"func {"))
	p.do("key Ctrl+Y")
	p.expect("assets/flag.png", "PNG")
	p.do("key F2\ntype pennant\nkey Enter")
	p.expectDialog("The code can't follow")
	p.do("key Enter")
	p.expect("assets/pennant.png", "PNG")
	p.expect("uses.go", uses)
}

func TestPlayingFromAMap(t *testing.T) {
	u := newUser(t, nil)
	u.do("key Ctrl+N\nclick Map\ntype caves/deep\nkey Enter\ncells 320 240")
	for script, want := range map[string]string{
		"point Map 100 50\nkey F5":       "map=caves/deep x=100 y=50",
		`click "Play here"`:              "map=caves/deep",
		"point Map 100 50\nkey Shift+F5": "",
	} {
		u.do(script)
		if got := strings.Join(u.StartValues(), " "); u.Request() != studio.Play || got != want {
			t.Errorf("%q starts with %q, want %q", script, got, want)
		}
	}
}

func TestPlayingFromALevelThatIsReadOnly(t *testing.T) {
	p := newProgrammer(t)
	p.write("assets/world.ldtk", []byte(`{"jsonVersion": "1.5.3", "defs": {}, "levels": [
		{"identifier": "One", "pxWid": 32, "pxHei": 32, "layerInstances": []}, {"identifier": "Two", "pxWid": 320, "pxHei": 240, "layerInstances": []}]}`))
	p.write("cart.toml", []byte(p.read("cart.toml")+"\n[assets.\"world.ldtk\"]\nname = \"earth\"\n"))
	p.do("wait\nopen world.ldtk\nkey Right\npoint Preview\nkey F5")
	values := p.StartValues()
	if len(values) != 3 || values[0] != "map=earth/Two" || values[1] != "x=160" {
		t.Fatalf("it starts with %q", values)
	}
	p.FinishGenerating()
	p.expect("assets/assets.go", `case "earth/Two"`)
}
