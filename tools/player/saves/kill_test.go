package saves

import (
	"bytes"
	"os"
	"os/exec"
	"testing"
	"time"
)

const killedFolder = "VOLE_TEST_SAVES"

// storeForEver is the process that gets killed. Each save is 64 KiB of one byte.
func storeForEver(t *testing.T, f Folder) {
	for {
		parent, err := f.Load()
		if err == nil {
			_, err = f.Store(parent, bytes.Repeat([]byte{append(parent, 0)[0] + 1}, 64<<10))
		}
		if err != nil {
			t.Fatal(err)
		}
		_, _ = os.Stdout.WriteString(".")
	}
}

func TestAKillLeavesAWholeSave(t *testing.T) {
	if dir := os.Getenv(killedFolder); dir != "" {
		storeForEver(t, in(dir))
	}
	dir := t.TempDir()
	f := in(dir)
	for round := range 30 {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), killedFolder+"="+dir)
		stores, err := child.StdoutPipe()
		if err != nil || child.Start() != nil {
			t.Fatal("can't start the process")
		}
		_, _ = stores.Read(make([]byte, 1))
		time.Sleep(time.Duration(round) * 70 * time.Microsecond)
		_, _ = child.Process.Kill(), child.Wait()
		if data, err := f.Load(); err != nil || len(data) != 64<<10 || bytes.Count(data, data[:1]) != len(data) {
			t.Fatalf("round %d left %d bytes: %v", round, len(data), err)
		}
	}
}
