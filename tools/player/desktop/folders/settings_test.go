package folders

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"vole/machine"
	"vole/tools/player/input"
	"vole/tools/player/settings"
)

func TestRoundTrip(t *testing.T) {
	f := Folders{Config: filepath.Join(t.TempDir(), "new")}
	s, err := f.LoadSettings()
	if s != settings.Default() || err != nil {
		t.Fatalf("with no file: %v", err)
	}
	s.Volume, s.CRT, s.Scaling = 0, true, "fitted"
	s.Bindings.BindKey(3, 2, machine.KeyUp)
	s.Bindings.BindPad(1, 4, input.North)
	if err := f.SaveSettings(s); err != nil {
		t.Fatal(err)
	}
	if got, err := f.LoadSettings(); got != s || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAsPeopleTypeIt(t *testing.T) {
	s, err := parseSettings([]byte("\ufeffVolume = 30\r\n\r\n[keys.2]\r\nA = [\"LeftShift\"]\r\n"))
	if err != nil || s.Volume != 30 || s.Bindings[1][4].Keys != [3]machine.Key{machine.KeyLeftShift} {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestABadFileIsNamedAndKept(t *testing.T) {
	for text, cause := range map[string]string{
		"volume = 500": "give 0 to 100", "volume =": "line 1", "version = 2": "newer", "volum = 1": "no setting volum",
		"[keys.5]\na = []": "no player", "[keys.1]\na = ['nope']": "no key", "[pad.1]\njump = []": "give one of up",
	} {
		f := Folders{Config: t.TempDir()}
		path := f.settingsPath()
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		s, err := f.LoadSettings()
		if s != settings.Default() || err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), path) {
			t.Errorf("%q: %v", text, err)
		}
		err = f.SaveSettings(s)
		if kept, _ := os.ReadFile(filepath.Join(filepath.Dir(path), "settings-unread.toml")); err != nil || string(kept) != text {
			t.Errorf("%q is kept as %q, %v", text, kept, err)
		}
	}
}

func FuzzParseSettings(f *testing.F) {
	f.Add([]byte("speed = 50\n[keys.1]\na = ['z']\n[pad.4]\nup = ['l1']"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := parseSettings(data); err == nil && (s.Speed < settings.MinSpeed || s.Volume > 100) {
			t.Errorf("%q gives %+v", data, s)
		}
	})
}
