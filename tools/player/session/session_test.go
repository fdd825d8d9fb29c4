package session

import (
	"errors"
	"image/gif"
	"os"
	"strings"
	"testing"

	"vole/machine"
	"vole/machine/replay"
	"vole/tools/internal/plain"
	"vole/tools/player"
)

func TestRewindPauseAndStep(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right, 100)
	r.use(Controls{Back: true}, 10)
	r.want(80, 80)
	r.hold(0, 5)
	r.want(85, 80)
	r.hold(machine.Right, 5)

	r.TogglePause()
	r.hold(machine.Right, 9)
	r.want(90, 85)
	r.use(Controls{Back: true}, stepRepeat)
	r.want(89, 84)
	r.use(Controls{Forward: true}, 1)
	r.want(90, 85)

	r.TogglePause()
	r.use(Controls{Back: true}, 100)
	r.want(1, 1)
	r.use(Controls{Forward: true}, 30)
	if now := r.Status().Now; now < 60 {
		t.Errorf("30 ticks of fast-forward got to tick %d", now)
	}
}

func TestGoingBackNeverCostsANewerSave(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right|machine.A, 50)
	r.use(Controls{Back: true}, 20)
	r.hold(0, 1)
	r.start(Options{})
	r.hold(0, 1)
	r.want(1, 50)

	r.hold(machine.Right|machine.A, 30)
	r.use(Controls{Back: true}, 10)
	r.hold(machine.Right|machine.A, 1)
	r.start(Options{})
	r.hold(0, 1)
	r.want(1, 61)
	if len(r.KeptSaves()) != 1 {
		t.Fatalf("kept %v", r.KeptSaves())
	}
	r.RestoreSave(r.KeptSaves()[0])
	r.hold(0, 1)
	r.want(1, 80)
}

func TestARunThatStartsInAMapReadsTheSaveAndLeavesIt(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right|machine.A, 7)
	r.start(Options{Values: []string{"map=cave"}})
	r.hold(machine.Right|machine.A, 20)
	r.want(20, 27)
	r.SaveState()
	r.reload(build("02", walker{stride: 2}), func() {})
	r.hold(machine.Right|machine.A, 5)
	r.Restart()
	r.hold(machine.A, 1)
	r.want(1, 7)

	// Nor does its state bring its progress into a usual run's save.
	r.start(Options{})
	r.LoadState()
	r.arrive()
	r.hold(machine.A, 1)
	r.want(21, 27)

	// Other start values save as usual.
	r.start(Options{Values: []string{"minimap=on"}})
	r.hold(machine.Right|machine.A, 1)
	r.start(Options{})
	r.hold(0, 1)
	r.want(1, 8)
	if len(r.KeptSaves()) > 0 {
		t.Errorf("kept %v", r.KeptSaves())
	}
}

func TestWhatAnotherBuildDisplacesIsKept(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right|machine.A, 50)
	r.startAs(build("00", walker{stride: -1}), Options{})
	r.hold(machine.Right|machine.A, 30)
	r.start(Options{})
	kept := r.KeptSaves()
	if len(kept) != 1 || !kept[0].ByBuild || !strings.Contains(r.terminal.String(), "Another build has saved") {
		t.Fatalf("kept %v, and printed %q", kept, &r.terminal)
	}
	r.RestoreSave(kept[0])
	r.hold(0, 1)
	r.want(1, 50)
}

func TestTheBuildsNotesArePassedOnOnce(t *testing.T) {
	r := newRig(t)
	first, second := build("01", walker{}), build("02", walker{})
	first.Notes, second.Notes = []string{"a.psd: skipped"}, []string{"a.psd: skipped", "b.png: fewer colours"}
	r.startAs(first, Options{})
	r.reload(second, func() {})
	if got := r.terminal.String(); got != "a.psd: skipped\nb.png: fewer colours\n" {
		t.Errorf("printed %q", got)
	}
}

func TestAReplayPlaysIsTakenOverAndLeavesTheSave(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right|machine.A, 7)
	r.start(Options{})
	r.hold(machine.Right|machine.A, 20)
	r.SaveReplay()
	r.hold(machine.Right|machine.A, 100)
	log, err := replay.Read(r.files("captures/walker-*.replay")[0])
	if err != nil {
		t.Fatal(err)
	}

	r.start(Options{Input: log})
	r.hold(0, 25)
	r.want(25, 27)
	r.Restart()
	r.hold(0, 10)
	r.hold(machine.A, 10)
	r.want(20, 17)

	r.start(Options{})
	r.hold(0, 1)
	r.want(1, 127)
	log.Digest = "02"
	r.start(Options{Input: log})
	if strings.Count(r.terminal.String(), "different build") != 1 {
		t.Errorf("printed %q", &r.terminal)
	}
}

func TestAStateOutlivesARestart(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right, 40)
	r.SaveState()
	r.hold(machine.Right|machine.A, 40)
	r.LoadState()
	r.arrive()
	r.want(40, 40)

	r.start(Options{})
	r.LoadState()
	r.arrive()
	r.want(40, 40)
	r.Restart()
	r.hold(0, 1)
	r.want(1, 80)
}

func TestACrashLeavesAReplayAndCanBeRewound(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right, 30)
	r.hold(machine.B, 5)
	crash, ok := errors.AsType[*Crash](r.Problem())
	if !ok || crash.Tick != 30 || !strings.Contains(r.terminal.String(), "vole run 'my walker' --input "+plain.Argument(crash.Replay)) {
		t.Fatalf("got %v, and printed %q", r.Problem(), &r.terminal)
	}
	r.use(Controls{Back: true}, 1)
	r.hold(machine.Right, 10)
	r.want(38, 38)

	log, err := replay.Read(crash.Replay)
	if err != nil {
		t.Fatal(err)
	}
	r.start(Options{Input: log})
	r.hold(0, 99)
	if again, ok := errors.AsType[*Crash](r.Problem()); !ok || again.Tick != 30 || len(r.files("data/crashes/*")) != 1 {
		t.Errorf("the replay gives %v", r.Problem())
	}
}

func TestCaptures(t *testing.T) {
	r := newRig(t)
	r.host.Settings.CaptureSize = 1
	r.hold(machine.X, 100)
	if shots := r.files("captures/*.png"); len(shots) != MaxCartScreenshots {
		t.Errorf("the cart got %d screenshots", len(shots))
	}
	r.ToggleRecording()
	r.hold(machine.Right, 140)
	r.use(Controls{Back: true}, 10)
	r.quit()
	file, err := os.Open(r.files("captures/*.gif")[0])
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	recording, err := gif.DecodeAll(file)
	if err != nil {
		t.Fatal(err)
	}
	hundredths := 0
	for _, delay := range recording.Delay {
		hundredths += delay
	}
	if hundredths != 200 {
		t.Errorf("two seconds last %d/100 s", hundredths)
	}
}

func TestReloadReplaysWhileTheOldBuildPlaysOn(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right, 50)
	r.reload(build("02", walker{stride: 2}), func() {
		r.use(Controls{Back: true}, 5)
		r.hold(0, 20)
		r.hold(machine.Right, 3)
		r.want(63, 43)
	})
	r.want(63, 86)

	r.hold(machine.A, 1)
	r.NextReloadMode()
	r.reload(build("03", walker{stride: 3}), func() {})
	r.hold(machine.Right, 1)
	r.want(1, 89)
}

func TestTheNextSaveRecovers(t *testing.T) {
	r := newRig(t)
	r.hold(machine.Right, 10)
	r.hold(machine.B, 1)
	r.reload(build("02", walker{stride: 1}), func() {})
	r.hold(machine.Right, 9)
	r.want(20, 19)

	r.Reload(player.Reload{Err: errors.New("game.go:3: undefined: x")})
	r.hold(machine.Right, 9)
	if !r.BuildFailed() {
		t.Error("the compile error doesn't show")
	}
	r.reload(build("03", walker{stride: 1, fragile: true}), func() {})
	if r.Status().Now != 10 || r.Problem() == nil {
		t.Errorf("the fragile build is at tick %d with %v", r.Status().Now, r.Problem())
	}
	r.reload(build("04", walker{stride: 2}), func() {})
	r.want(20, 38)
}
