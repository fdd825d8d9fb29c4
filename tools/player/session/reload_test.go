package session

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"vole/carts"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/builder"
	"vole/tools/builder/loader"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/notice"
	"vole/tools/player/saves"
)

// BenchmarkReload times the way from saving a source file to the new build's
// first frame, a minute into platformer, with the old build playing meanwhile.
func BenchmarkReload(b *testing.B) {
	check := func(err error) {
		b.Helper()
		if err != nil {
			b.Fatal(err)
		}
	}
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	check(err)
	b.Setenv("GOCACHE", string(bytes.TrimSpace(goCache)))
	b.Setenv("XDG_CACHE_HOME", b.TempDir())
	dir := filepath.Join(b.TempDir(), "game")
	platformer, _ := carts.Find("platformer")
	check(builder.NewFrom(dir, platformer))
	log, err := replay.Read("../../../carts/platformer/testdata/win.replay")
	check(err)
	path := filepath.Join(dir, "player.go")
	source, err := os.ReadFile(path)
	check(err)

	watched, err := loader.Watch(b.Context(), dir)
	check(err)
	reloads := watched.Reloads
	first := <-reloads
	check(first.Err)
	host := Host{Storage: folders.Storage(b.TempDir()), Notices: &notice.Board{Terminal: io.Discard}, Jobs: NewJobs(), Output: io.Discard}
	folder, _ := saves.Find(host.Storage, first.Cart)
	s := New(host, first.Cart, folder, Options{Input: log})
	defer s.Close()
	const minute = 60 * machine.TicksPerSecond
	for range minute {
		s.Tick(Controls{})
	}

	ticks := time.NewTicker(time.Second / machine.TicksPerSecond)
	defer ticks.Stop()
	var building time.Duration
	for b.Loop() {
		// No build before has had this edit, so none of it is cached.
		edited := regexp.MustCompile(`jumpSpeed\s*=`).ReplaceAll(source, []byte("$0 1 +"))
		saved, old := time.Now(), s.Cart()
		check(os.WriteFile(path, fmt.Appendf(edited, "\nfunc init() { println(%d) }\n", saved.UnixNano()%1e9), 0o644))
		for s.Cart() == old || s.goal > 0 {
			select {
			case reload := <-reloads:
				check(reload.Err)
				building += time.Since(saved)
				s.Reload(reload)
			case <-ticks.C:
				s.Poll()
				s.Tick(Controls{})
			}
		}
		if now := s.Status().Now; now < minute {
			b.Fatalf("the reload came out at tick %d: %v", now, s.Problem())
		}
	}
	b.ReportMetric(building.Seconds()*1000/float64(b.N), "ms-building/op")
}
