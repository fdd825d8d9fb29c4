package safefile

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

// TestWriterProcess is the other process of the test below. It starts a file and waits.
func TestWriterProcess(t *testing.T) {
	if path := os.Getenv("SAFEFILE_WRITE"); path != "" {
		f, err := Create(path)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = os.Stdout.WriteString(f.Name() + "\n")
		_, _ = io.ReadAll(os.Stdin)
		runtime.KeepAlive(f)
	}
}

func TestOnlyAKilledWritersPartialFileIsRemoved(t *testing.T) {
	dir := t.TempDir()
	startWriter := func(name string) (*exec.Cmd, string) {
		writer := exec.Command(os.Args[0], "-test.run=^TestWriterProcess$")
		writer.Env = append(os.Environ(), "SAFEFILE_WRITE="+filepath.Join(dir, name))
		input, _ := writer.StdinPipe()
		output, _ := writer.StdoutPipe()
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { input.Close(); _ = writer.Wait() })
		partial, _, _ := bufio.NewReader(output).ReadLine()
		long := time.Now().Add(-time.Hour)
		if err := os.Chtimes(string(partial), long, long); err != nil {
			t.Fatal(err)
		}
		return writer, string(partial)
	}
	_, live := startWriter("live.mp4")
	killed, abandoned := startWriter("program")
	_ = killed.Process.Kill()
	_ = killed.Wait()
	users := filepath.Join(dir, ".vole-notes.txt")
	if err := errors.Join(os.WriteFile(users, nil, 0o666), Write(filepath.Join(dir, "next.png"), nil)); err != nil {
		t.Fatal(err)
	}
	holds(t, live, "")
	holds(t, users, "")
	if _, err := os.Stat(abandoned); err == nil {
		t.Errorf("%s is still there", abandoned)
	}
}

func TestAFileInUseIsTriedAgain(t *testing.T) {
	for _, c := range []struct {
		cause      error
		lasts      time.Duration
		wantsError bool
		waitsUpTo  time.Duration
	}{
		{sharingViolation, 300 * time.Millisecond, false, time.Second},
		{accessDenied, time.Hour, true, 2 * patience},
		{fs.ErrNotExist, time.Hour, true, 0},
	} {
		var now time.Duration
		err := whileInUse(func() error {
			if now < c.lasts {
				return &os.LinkError{Err: c.cause}
			}
			return nil
		}, func(pause time.Duration) { now += pause })
		if (err != nil) != c.wantsError || now > c.waitsUpTo {
			t.Errorf("%v for %v: got %v after %v", c.cause, c.lasts, err, now)
		}
	}
}

func TestGeneratedAndNewFilesFollowNoLink(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := os.WriteFile(target, []byte("mine"), 0o600); err != nil || os.Symlink(target, link) != nil {
		t.Skip("no links here")
	}
	if path, err := WriteNew(link, nil); path != link+"-2" {
		t.Errorf("wrote %s (%v)", path, err)
	}
	if err := Refresh(link, []byte("made")); err != nil {
		t.Fatal(err)
	}
	holds(t, link, "made")
	holds(t, target, "mine")
}
