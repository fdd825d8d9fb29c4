package need

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// An ending notes how a test was ended.
type ending struct {
	testing.TB
	how chan string
}

func (e ending) Skip(...any)  { e.how <- "skipped"; runtime.Goexit() }
func (e ending) Fatal(...any) { e.how <- "failed"; runtime.Goexit() }

func TestAMissingProgramSkipsExceptInCI(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for setting, want := range map[string]string{"": "skipped", "1": "failed"} {
		t.Setenv("VOLE_NO_SKIP", setting)
		e := ending{t, make(chan string)}
		go func() {
			Program(e, "ffmpeg")
			e.how <- "went on"
		}()
		if got := <-e.how; got != want {
			t.Errorf("with VOLE_NO_SKIP=%s the test %s", setting, got)
		}
		if missing, err := Missing("ffmpeg"); !missing || (err != nil) != (want == "failed") {
			t.Errorf("with VOLE_NO_SKIP=%s Missing gives %v, %v", setting, missing, err)
		}
	}
}

func TestNoTestLooksForAProgramItself(t *testing.T) {
	looks := regexp.MustCompile(`exec\.LookPath\(|\[!?exec:`)
	project := os.DirFS(filepath.Join("..", "..", ".."))
	err := fs.WalkDir(project, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, "test.go") && !strings.HasSuffix(path, ".txtar") {
			return nil
		}
		source, err := fs.ReadFile(project, path)
		if found := looks.Find(source); found != nil {
			t.Errorf("%s has %s; call need.Program, or write [missing:NAME] in a script, so that CI can't skip the test", path, found)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
