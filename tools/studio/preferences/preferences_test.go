package preferences

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func store(t *testing.T, text string) string {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	t.Setenv("AppData", t.TempDir())
	path, _ := file()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFormat1AsPeopleTypeItSurvivesAChange(t *testing.T) {
	store(t, "\ufeffformat = 1\r\n\r\nEditor = 'C:\\My Tools\\Ed.exe {file}'\r\nscale = 3\r\n")
	if err := Change(func(p *Preferences) { p.Scale++ }); err != nil {
		t.Fatal(err)
	}
	if p, err := Load(); err != nil || p != (Preferences{1, `C:\My Tools\Ed.exe {file}`, 4}) {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestABadFileIsNamedAndLeft(t *testing.T) {
	for text, cause := range map[string]string{"format = 2": "update Vole", "scale = 9": "give 1 to 8", "edtor = 'vi'": "no setting edtor", "editor = vi": "line 1"} {
		path := store(t, text)
		err := Change(func(p *Preferences) { p.Scale = 1 })
		if kept, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), path) || string(kept) != text {
			t.Errorf("%q gives %v, and is now %q", text, err, kept)
		}
	}
}

func TestAChangeKeepsComments(t *testing.T) {
	path := store(t, "# Mine.\nScale = 3 # for the laptop\n# editor = 'vi'")
	for _, step := range []struct {
		chosen Preferences
		want   string
	}{
		{Preferences{Editor: "zed", Scale: 2}, "# Mine.\nScale = 2 # for the laptop\n# editor = 'vi'\nformat = 1\neditor = \"zed\"\n"},
		{Preferences{Scale: 2}, "# Mine.\nScale = 2 # for the laptop\n# editor = 'vi'\nformat = 1\n"},
	} {
		err := Change(func(p *Preferences) { *p = step.chosen })
		if got, _ := os.ReadFile(path); err != nil || string(got) != step.want {
			t.Errorf("got %q, %v; want %q", got, err, step.want)
		}
	}
}
