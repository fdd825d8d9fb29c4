package code

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"vole/cart/host/console"
	"vole/tools/internal/assettest"
	"vole/tools/internal/project"
	"vole/tools/studio/preferences"
)

func cart(t testing.TB, files map[string]string) *project.Dir {
	dir := filepath.Join(t.TempDir(), "my: game")
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return assettest.Dir(t, dir)
}

func TestProblems(t *testing.T) {
	dir := cart(t, map[string]string{"game.go": "", "foes/bat.go": "", "assets/a: b.png": "", "../secret.go": ""})
	build := fmt.Errorf("%[1]s/game.go:3:7: not enough arguments\n\thave ()\n\n%[1]s/assets/a: b.png: it is cut short\n%[1]s/../secret.go:1:1: no\x1b[2J\ngo: failed", dir.Path)
	want := []Problem{
		{Place{"game.go", 3, 7}, "not enough arguments\nhave ()"}, {Place{Path: "assets/a: b.png"}, "it is cut short"},
		{Text: dir.Path + "/../secret.go:1:1: no\ufffd[2J"}, {Text: "go: failed"},
	}
	if got := Problems(dir, build); !reflect.DeepEqual(got, want) {
		t.Errorf("a build's are\n%q, want\n%q", got, want)
	}
	crash := &console.Fault{Message: "panic: no room", Calls: []console.Call{
		{Function: "fly", File: "foes/bat.go", Line: 9}, {Function: "hide", File: "../secret.go", Line: 1}, {Function: "Update", File: "game.go", Line: 4},
	}}
	want = []Problem{{Place{"foes/bat.go", 9, 0}, "panic: no room"}, {Place{"game.go", 4, 0}, "called from Update"}}
	if got := Problems(dir, fmt.Errorf("wrapped: %w", crash)); !reflect.DeepEqual(got, want) {
		t.Errorf("a panic's are\n%q, want\n%q", got, want)
	}
}

func FuzzProblems(f *testing.F) {
	dir := cart(f, map[string]string{"game.go": "", "../secret.go": ""})
	f.Add("/game.go:1:2: no\n\tmore")
	f.Add("/../secret.go:1: no")
	f.Fuzz(func(t *testing.T, text string) {
		for _, p := range Problems(dir, errors.New(dir.Path+text)) {
			if p.Path != "" && p.Path != "game.go" {
				t.Errorf("%q names %q", text, p.Path)
			}
		}
	})
}

// installed makes a PATH that has only some programs, and a user who has chosen nothing.
func installed(t *testing.T, programs ...string) (bin string) {
	bin = t.TempDir()
	for _, name := range programs {
		if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	for name, value := range map[string]string{"PATH": bin, "VISUAL": "", "EDITOR": "", "TERMINAL": "", "HOME": bin, "XDG_CONFIG_HOME": bin} {
		t.Setenv(name, value)
	}
	return bin
}

func TestTheEditorsCommand(t *testing.T) {
	const name = "-x $(id) {line}'.go"
	dir := cart(t, map[string]string{name: ""})
	file := filepath.Join(dir.Real, name)
	for _, c := range []struct {
		programs, visual, chosen string
		want                     []string
	}{
		{"vim xterm code", "", "", []string{"code", dir.Real, "--goto", file + ":12:1"}},
		{"vim xterm code", "vim -p", "", []string{"xterm", "-e", "vim", "-p", "+12", file}},
		{"vim kate", "vim", "", []string{"kate", "--line", "12", "--column", "1", file}},
		{"kate", "missing", "", []string{"kate", "--line", "12", "--column", "1", file}},
		{"emacs kitty", "emacs -nw", "", []string{"kitty", "emacs", "-nw", "+12", file}},
		{"acme kate", "kate", "acme", []string{"acme", file}},
		{"vim", "", `vim --remote "+call cursor({line}, {column})" {file}`, []string{"vim", "--remote", "+call cursor(12, 1)", file}},
	} {
		installed(t, strings.Fields(c.programs)...)
		t.Setenv("VISUAL", c.visual)
		if err := preferences.Change(func(p *preferences.Preferences) { p.Editor = c.chosen }); err != nil {
			t.Fatal(err)
		}
		command, err := Command(dir, Place{Path: name, Line: 12})
		if err != nil || !slices.Equal(command.Args, c.want) {
			t.Errorf("%+v gives %v, %v", c, command, err)
		}
	}
}

func TestWhatIsNotOpened(t *testing.T) {
	dir := cart(t, map[string]string{"a&b.go": "", "../secret.go": ""})
	if err := os.Symlink("../secret.go", dir.Join("link.go")); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][4]string{
		{"", "", "a&b.go", "no editor was found"},
		{"kate", "", "link.go", "outside the cart's folder"},
		{"code.cmd", "code.cmd", "a&b.go", "would take for a command"},
		{"vim", "vim", "a&b.go", "needs a terminal"},
		{"vim", "vim {file}; ls", "a&b.go", "without a shell"},
		{"vim", "vin", "a&b.go", "there is no program vin"},
	} {
		installed(t, strings.Fields(c[0])...)
		if err := preferences.Change(func(p *preferences.Preferences) { p.Editor = c[1] }); err != nil {
			t.Fatal(err)
		}
		if _, err := Command(dir, Place{Path: c[2]}); err == nil || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%q gives %v", c, err)
		}
	}
}

func heroToKnight() Renaming {
	return Renaming{Names: map[string]string{"Hero": "Knight", "HeroRun": "KnightRun"}, Keys: map[Key]string{{"FindSprite", "hero"}: "knight"}}
}

const usesHero = `package game

import "game/assets"

var poses = []pose{
	{assets.«Hero»}, // assets.Hero
	{assets.«HeroRun»},
	{assets.HeroSword},
}

func find(assets2 struct{ Hero int }) {
	assets.FindSprite(«"hero"»)
	assets.FindSound("hero")
	println("hero", "assets.Hero", assets2.Hero)
	assets := assets2
	println(assets.Hero)
}
`

func TestRenamingChangesOnlyTheUses(t *testing.T) {
	marked := map[string]string{
		"game.go":          usesHero,
		"saved.go":         "\ufeff" + strings.ReplaceAll(usesHero, "\n", "\r\n"),
		"foes/alias.go":    "package foes\nimport art \"game/assets\"\nvar a, b = art.«Hero», assets.Hero\n",
		"dot_test.go":      "package game\nimport . \"game/assets\"\nvar a, b = «Hero», pose{}.Hero\nvar c, _ = FindSprite(«\"hero\"»)\n",
		"other.go":         "package game\nvar a = assets.Hero\n",
		"go.mod":           "module game\r\n",
		"foreign.go":       "package game\nimport \"game/ui/assets\"\nvar a = assets.Hero\n",
		"early.go":         "package game\nimport \"game/assets\"\nvar a, b = assets.Knight, assets.«Hero»\n",
		"earlier.go":       "package game\nimport \"game/assets\"\nvar c = assets.Knight\n",
		"assets/own.go":    "package assets\ntype m map[any]int\nvar a, b, c = m{«Hero»: 1}, map[any]int{«Hero»: 1}, pose{Hero: «Hero»}\n",
		"assets/assets.go": project.GeneratedHeader + "\npackage assets\nvar a = Hero\n",
		"broken.go":        "package game\nfunc {\n",
	}
	before, after := map[string]string{}, map[string]string{}
	for name, text := range marked {
		before[name] = strings.NewReplacer("«", "", "»", "").Replace(text)
		after[name] = strings.NewReplacer("«Hero", "Knight", `«"hero`, `"knight`, "»", "").Replace(text)
	}
	dir := cart(t, before)
	renaming := heroToKnight()
	for _, files := range []map[string]string{after, before, after} {
		back, err := renaming.Apply(dir)
		if err != nil {
			t.Fatal(err)
		}
		renaming = back
		for name, want := range files {
			if got, _ := dir.ReadFile(dir.Join(name)); string(got) != want {
				t.Errorf("%s is\n%s\nwant\n%s", name, got, want)
			}
		}
	}
}

func TestRenamingKeepsFormattedCodeFormatted(t *testing.T) {
	const head = "package game\n\nimport \"game/assets\"\n\nvar (\n"
	edit, _, err := heroToKnight().edit("game.go", []byte(head+"\ta = assets.Hero // you\n\tb = 1           // one\n)\n"), "")
	got := edit.after
	if want := head + "\ta = assets.Knight // you\n\tb = 1             // one\n)\n"; err != nil || string(got) != want {
		t.Errorf("got\n%s%v", got, err)
	}
}

func TestRenamingChangesEveryFileOrNone(t *testing.T) {
	const text = "package game\nimport \"game/assets\"\nvar a = assets.Hero\n"
	for cause, second := range map[string]string{"b.go:4": text + "func {", "b.go is write-protected": text} {
		dir := cart(t, map[string]string{"a.go": text, "b.go": second})
		if err := os.Chmod(dir.Join("b.go"), 0o444); err != nil {
			t.Fatal(err)
		}
		_, err := heroToKnight().Apply(dir)
		if got, _ := dir.ReadFile(dir.Join("a.go")); err == nil || !strings.Contains(err.Error(), cause) || string(got) != text {
			t.Errorf("want %q, got %v, and a.go is\n%s", cause, err, got)
		}
	}
}
