package project_test

import (
	"os"
	"path/filepath"
	"testing"

	. "vole/tools/internal/assettest"
	"vole/tools/internal/project"
)

func TestWhereAPathMayLead(t *testing.T) {
	NewUser(t)
	top := Write(t, t.TempDir(), map[string]string{
		"game/a.txt": "inside", "game/deep/er/b.txt": "", "game/.git/config": "", "shared/s.txt": "shared", "game-secrets/key": "", "other/cart.toml": "",
	})
	in := func(name string) string { return filepath.Join(top, name) }
	for link, target := range map[string]string{
		"game/relative": "a.txt", "game/absolute": in("game/a.txt"), "game/round": "../game/a.txt", "game/er": "deep/er", "game/twisted": "er/../../a.txt",
		"game/s.txt": "../shared/s.txt", "game/art": in("shared"), "game/key": "../game-secrets/key", "game/chain": "key", "game/back": "art/../game-secrets/key",
		"game/dangling": "../new.txt", "game/loop": "loop", "game/git": ".git/config", "game/device": os.DevNull, "shared/key": "../game-secrets/key", "alias": "game",
	} {
		Link(t, target, in(link))
	}
	t.Chdir(top)
	read := func(dir, name string) (string, error) {
		data, err := Dir(t, dir).ReadFile(filepath.Join(dir, name))
		return string(data), err
	}
	for _, dir := range []string{"game", in("game"), "alias"} {
		for _, name := range []string{"a.txt", "relative", "absolute", "round", "twisted"} {
			Equal(t, name, Must(read(dir, name)), "inside")
		}
		for name, cause := range map[string]string{
			"s.txt": "--allow", "art/s.txt": "--allow", "../shared/s.txt": "--allow", "key": "outside", "chain": "outside", "back": "outside",
			"dangling": "outside", "loop": "circle", "git": "git's own", "device": "device", "deep": "folder", "absent": "not exist",
		} {
			_, err := read(dir, name)
			Refused(t, err, filepath.Base(name), cause)
		}
	}
	Refused(t, Dir(t, "game").WriteFile(in("game/dangling"), nil), "outside")
	Refused(t, Dir(t, "game").WriteFile(in("game/art/new/file"), nil), "outside")
	Refused(t, Dir(t, "game").Refresh("er/b.txt", nil), "link")

	// What is allowed holds for that cart by any of its names, and leads no further.
	Equal(t, "allowing", project.Allow("alias", "game/art", filepath.Dir(os.DevNull)), nil)
	Equal(t, "allowed", Must(read("game", "s.txt")), "shared")
	for dir, name := range map[string]string{"game": "art/key", "alias": "device", "other": "../shared/s.txt"} {
		_, err := read(dir, name)
		Refused(t, err, filepath.Base(name))
	}
	Refused(t, project.Allow("game", "shared/s.txt"), "give a folder")
}

func TestAllowedFileAsPeopleSaveIt(t *testing.T) {
	NewUser(t)
	top := Must(filepath.EvalSymlinks(Write(t, t.TempDir(), map[string]string{"game/cart.toml": "", "shared/s.txt": ""})))
	game, shared, config := filepath.Join(top, "game"), filepath.Join(top, "shared"), Must(os.UserConfigDir())
	Write(t, config, map[string]string{"vole/allowed.toml": "\ufeffformat = 1\r\n\r\n[carts]\r\n'" + game + "' = ['" + shared + "']\r\n"})
	Must(Dir(t, game).ReadDir(shared))
	Write(t, config, map[string]string{"vole/allowed.toml": "format = 2\ncarts = 5\n"})
	Refused(t, project.Allow(game, shared), "allowed.toml", "update Vole")
}
