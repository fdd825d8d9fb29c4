// Speaker measures the real sound path: chip, queue, oto, ALSA and a PulseAudio
// server of its own, whose null sink it records with parec.
//
//	go run ./tools/internal/bench/speaker -length 5m -drift 0.5
//	go run ./tools/internal/bench/speaker -latency 150
//	go run ./tools/internal/bench/speaker -busy
//
// The left side plays a steady tone, in which any break is a dropout. The right
// side plays a blip every half second, timed from Play until parec delivers it.
// At the end the server is stopped, to show what a lost device does. The exit
// status is 1 after a dropout.
package main

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"time"

	"vole/audio"
	"vole/audio/speaker"
)

const (
	blipTicks = 30
	// The null sink starts out with two seconds of its own latency, which must pass before it is recorded.
	warmUp = 3 * time.Second
)

func main() {
	length := flag.Duration("length", 20*time.Second, "how long to play")
	drift := flag.Float64("drift", 0, "how much faster the game's clock runs than the device's, in percent")
	latency := flag.Int("latency", 0, "have the server buffer this many milliseconds, which it then asks for in bursts, as it does for Bluetooth")
	busy := flag.Bool("busy", false, "keep every core busy with goroutines, as a build or a recording does")
	flag.Parse()
	if *latency > 0 {
		_ = os.Setenv("PULSE_LATENCY_MSEC", strconv.Itoa(*latency)) // the name and the value are valid
	}
	if *busy {
		for range runtime.NumCPU() {
			go func() {
				for sum := [sha256.Size]byte{}; ; {
					sum = sha256.Sum256(sum[:])
				}
			}()
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := measure(ctx, *length, *drift)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "speaker:", err)
		os.Exit(1)
	}
}

func measure(ctx context.Context, length time.Duration, drift float64) error {
	dir, err := os.MkdirTemp("", "vole-speaker")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	server, err := startServer(dir)
	if err != nil {
		return err
	}
	defer end(server)

	recorder := exec.Command("parec", "--device=null.monitor", "--format=s16le", "--rate=48000", "--channels=2", "--latency-msec=5")
	recorder.Env = append(os.Environ(), "PULSE_LATENCY_MSEC=5")
	recording, err := recorder.StdoutPipe()
	if err != nil {
		return err
	}
	if err := recorder.Start(); err != nil {
		return err
	}
	defer end(recorder)
	heard := make(chan hearing, 1)
	go func() { heard <- listen(recording) }()

	g := game{chip: new(audio.Chip), speaker: speaker.Open(os.Stdout), tick: time.Duration(float64(time.Second) / 60 / (1 + drift/100))}
	defer g.speaker.Close()
	if err := g.speaker.Wait(ctx); err != nil {
		return err
	}
	g.chip.PowerOn()
	g.chip.Voices[0] = audio.Voice{Instrument: audio.Instrument{Wave: audio.Sine}, Pitch: audio.A440, Volume: 100, Pan: -100, Gate: 1}
	g.play(ctx, warmUp)
	g.blipping, g.latestTick, g.longestQueue = true, 0, 0
	start, before := time.Now(), g.speaker.Stats()
	g.play(ctx, length)
	g.blipping = false
	finish, after := time.Now(), g.speaker.Stats()
	fmt.Printf("played %v; the latest tick came %v late\n", finish.Sub(start).Round(time.Second), g.latestTick.Round(time.Millisecond))
	fmt.Printf("queue: %d gaps, %d skips, at most %d ms with what oto holds; up to two of the device's periods pass before it is in the device's buffer\n",
		after.Gaps-before.Gaps, after.Skips-before.Skips, g.longestQueue*1000/audio.Rate)
	g.play(ctx, time.Second/2)
	end(recorder)
	err = (<-heard).report(g.blips, start, finish)

	fmt.Println("stopping the server; one line should follow")
	end(server)
	g.latestTick = 0
	g.play(ctx, time.Second)
	fmt.Printf("without it the latest tick came %v late\n", g.latestTick.Round(time.Millisecond))
	return err
}

// startServer runs PulseAudio in dir, and points ALSA and parec at it and at nothing else.
func startServer(dir string) (*exec.Cmd, error) {
	socket, config := filepath.Join(dir, "socket"), filepath.Join(dir, "asound.conf")
	err := errors.Join(
		os.WriteFile(config, []byte("pcm.default { type pulse }\n"), 0o600),
		os.Setenv("ALSA_CONFIG_PATH", config), os.Setenv("PULSE_SERVER", "unix:"+socket),
		os.Setenv("HOME", dir), os.Setenv("XDG_RUNTIME_DIR", dir), os.Setenv("XDG_CONFIG_HOME", dir),
	)
	if err != nil {
		return nil, err
	}
	server := exec.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=20", "--use-pid-file=no", "--realtime=no", "--high-priority=no",
		"--load=module-null-sink sink_name=null rate=48000", "--load=module-native-protocol-unix auth-anonymous=1 socket="+socket)
	if err := server.Start(); err != nil {
		return nil, err
	}
	for range 100 {
		if _, err := os.Stat(socket); err == nil {
			return server, nil
		}
		time.Sleep(100 * time.Millisecond)
	}
	end(server)
	return nil, errors.New("pulseaudio did not start")
}

// end stops a program, which may have stopped already.
func end(program *exec.Cmd) {
	_ = program.Process.Kill()
	_, _ = program.Process.Wait()
}

type game struct {
	chip         *audio.Chip
	speaker      *speaker.Speaker
	tick         time.Duration
	due          time.Time
	ticks        int
	blipping     bool
	blips        []time.Time
	latestTick   time.Duration
	longestQueue int
}

func (g *game) play(ctx context.Context, length time.Duration) {
	var block audio.Block
	if time.Since(g.due) > 6*g.tick {
		g.due = time.Now()
	}
	for stop := time.Now().Add(length); g.due.Before(stop) && ctx.Err() == nil; g.due = g.due.Add(g.tick) {
		time.Sleep(time.Until(g.due))
		g.latestTick = max(g.latestTick, time.Since(g.due))
		g.ticks++
		if g.blipping && g.ticks%blipTicks == 0 {
			g.blips = append(g.blips, time.Now())
			g.chip.PlayWith(audio.Blip, audio.Options{Pan: 100})
		}
		g.chip.Render(&block)
		g.speaker.Play(&block)
		stats := g.speaker.Stats()
		g.longestQueue = max(g.longestQueue, stats.Delay+stats.Ahead)
	}
}

// A hearing is when things arrived from the sink.
type hearing struct{ blips, dropouts []time.Time }

func listen(recording io.Reader) (h hearing) {
	reader := bufio.NewReader(recording)
	// Any three frames of a sine obey a recurrence. Silence does too, so the level is watched as well.
	twiceCosine := 2 * math.Cos(2*math.Pi*440/audio.Rate)
	var last, before float64
	sinceBlip, sinceFault := audio.Rate, 0
	for {
		var bytes [4]byte
		if _, err := io.ReadFull(reader, bytes[:]); err != nil {
			return h
		}
		left, right := float64(int16(binary.LittleEndian.Uint16(bytes[:]))), int16(binary.LittleEndian.Uint16(bytes[2:]))
		sinceBlip, sinceFault = sinceBlip+1, sinceFault+1
		if math.Abs(left-twiceCosine*last+before) > 20 || math.Abs(left)+math.Abs(last) < 300 {
			if sinceFault > audio.Rate/10 {
				h.dropouts, sinceFault = append(h.dropouts, time.Now()), 0
			}
		}
		if right > 100 {
			if sinceBlip > audio.Rate/10 {
				h.blips = append(h.blips, time.Now())
			}
			sinceBlip = 0
		}
		last, before = left, last
	}
}

func (h hearing) report(played []time.Time, start, finish time.Time) error {
	var delays []time.Duration
	for _, at := range h.blips {
		if index, _ := slices.BinarySearchFunc(played, at, time.Time.Compare); index > 0 {
			delays = append(delays, at.Sub(played[index-1]).Round(100*time.Microsecond))
		}
	}
	if len(delays) < 5 {
		return fmt.Errorf("only %d of %d blips were heard", len(delays), len(played))
	}
	median := func(values []time.Duration) time.Duration { return slices.Sorted(slices.Values(values))[len(values)/2] }
	fifth := len(delays) / 5
	fmt.Printf("from Play until recorded, the device's buffer and parec included: median %v, worst %v, first fifth %v, last fifth %v (%d of %d blips)\n",
		median(delays), slices.Max(delays), median(delays[:fifth]), median(delays[len(delays)-fifth:]), len(delays), len(played))
	dropouts := slices.DeleteFunc(h.dropouts, func(at time.Time) bool { return at.Before(start) || at.After(finish) })
	fmt.Println("dropouts:", len(dropouts))
	if len(dropouts) > 0 {
		return fmt.Errorf("the first dropout came after %v", dropouts[0].Sub(start).Round(time.Millisecond))
	}
	return nil
}
