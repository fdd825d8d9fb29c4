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
	"vole/tools/check/monkey"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/notice"
	"vole/tools/player/saves"
)

// BenchmarkReload times the way from saving a source file to the new build's
// first frame, some way into platformer, with the old build playing meanwhile.
func BenchmarkReload(b *testing.B) {
	const minute = 60 * machine.TicksPerSecond
	b.Run("a minute, replayed", func(b *testing.B) { benchmarkReload(b, minute) })
	b.Run("half an hour, carried", func(b *testing.B) { benchmarkReload(b, 30*minute) })
}

func benchmarkReload(b *testing.B, played int) {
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
	for range played {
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
		if now := s.Status().Now; now < played {
			b.Fatalf("the reload came out at tick %d: %v", now, s.Problem())
		}
	}
	b.ReportMetric(building.Seconds()*1000/float64(b.N), "ms-building/op")
}

// BenchmarkState times F3 in a new run, for a state from ten minutes into platformer.
func BenchmarkState(b *testing.B) {
	platformer, _ := carts.Find("platformer")
	dir := filepath.Join(b.TempDir(), "game")
	if err := builder.NewFrom(dir, platformer); err != nil {
		b.Fatal(err)
	}
	for name, argument := range map[string]string{"linked in": "platformer", "as a cart": dir} {
		b.Run(name, func(b *testing.B) {
			cart, err := loader.Open(b.Context(), argument)
			if err != nil {
				b.Fatal(err)
			}
			host := Host{Storage: folders.Storage(b.TempDir()), Notices: &notice.Board{Terminal: io.Discard}, Jobs: NewJobs(), Output: io.Discard}
			folder, _ := saves.Find(host.Storage, cart.Cart)
			const ticks = 600 * machine.TicksPerSecond
			s := New(host, cart.Cart, folder, Options{Input: monkey.Log(1, ticks)})
			defer s.Close()
			for range ticks {
				s.Tick(Controls{})
			}
			s.SaveState()
			host.Jobs.Wait()
			for b.Loop() {
				b.StopTimer()
				s.Restart()
				b.StartTimer()
				s.LoadState()
			}
			data, _ := host.Storage.Read(folder.State())
			if now := s.Status().Now; now != ticks {
				b.Fatalf("it came out at tick %d", now)
			}
			b.ReportMetric(float64(len(data))/1024, "KiB")
		})
	}
}
