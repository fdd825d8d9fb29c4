//go:build cgo && linux

package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/draw"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"vole/cart/host/console"
	"vole/gfx"
	"vole/gfx/picture"
	"vole/machine"
	"vole/machine/replay"
	"vole/tools/builder/loader"
	"vole/tools/internal/need"
	"vole/tools/internal/windowtest"
	"vole/tools/player/libretro/core"
)

// quietSettings keep RetroArch off the network, the sound card, the gamepads and the user's folders.
const quietSettings = `
network_cmd_enable = "false"
network_remote_enable = "false"
network_on_demand_thumbnails = "false"
netplay_public_announce = "false"
netplay_nat_traversal = "false"
cheevos_enable = "false"
discord_allow = "false"
ai_service_enable = "false"
gamemode_enable = "false"
suspend_screensaver_enable = "false"
desktop_menu_enable = "false"
config_save_on_exit = "false"
history_list_enable = "false"
pause_nonactive = "false"
audio_driver = "null"
input_joypad_driver = "null"
midi_driver = "null"
menu_driver = "rgui"
menu_enable_widgets = "false"
video_font_enable = "false"
video_vsync = "false"
video_gpu_record = "false"
video_scale = "2"
libretro_log_level = "1"
global_core_options = "true"
core_options_path = "~/options.cfg"
libretro_directory = "~"
libretro_info_path = "~"
savefile_directory = "~"
savestate_directory = "~"
`

const noWindow = "video_driver = \"null\"\ninput_driver = \"null\"\n"

type retroArch struct {
	*windowtest.Desktop
	t       *testing.T
	program string
	flags   []string
}

func setUp(t *testing.T, settings string) retroArch {
	r := retroArch{t: t, program: need.Program(t, "retroarch"), Desktop: windowtest.Start(t)}
	r.Env = append(r.Env, "DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:", "WAYLAND_DISPLAY=none")
	r.write("options.cfg", []byte(`vole_seed = "0"`+"\n"))
	r.write("vole_libretro.info", core.Info("0")) // without which RetroArch offers no rewind
	installed := filepath.Join(r.Home, "vole_libretro.so")
	must(t, os.Symlink(library(t), installed))
	settings += strings.ReplaceAll(quietSettings, "~", r.Home)
	r.flags = []string{"--verbose", "--config", r.write("retroarch.cfg", []byte(settings)), "--libretro", installed}
	return r
}

func (r retroArch) write(name string, data []byte) string {
	path := filepath.Join(r.Home, name)
	must(r.t, os.WriteFile(path, data, 0o666))
	return path
}

// run runs RetroArch to its end, and returns its log.
func (r retroArch) run(arguments ...string) string {
	log, err := output(r.Command(r.program, append(r.flags, arguments...)...))
	must(r.t, err)
	return log
}

// movie returns an input log as a BSV movie: a header, and the answer to each question that the core will ask.
func movie(log *replay.Log, ticks int) []byte {
	buttons := []machine.Button{
		machine.A, machine.X, machine.Select, machine.Start, machine.Up, machine.Down, machine.Left, machine.Right,
		machine.B, machine.Y, machine.L, machine.R, 0, 0, 0,
	}
	const axes, pointerAndMouse = 4, 8
	data := append([]byte("1VSB"), make([]byte, 12)...)
	for tick := range ticks + 1 {
		for _, pad := range log.At(tick).Pads {
			for _, button := range buttons {
				data = binary.LittleEndian.AppendUint16(data, uint16(min(pad.Buttons&button, 1)))
			}
			data = append(data, make([]byte, 2*axes)...)
		}
		data = append(data, make([]byte, 2*pointerAndMouse)...)
	}
	return data
}

// `vole shot` saves the screen of a visit of console.Play.
func TestRetroArchRecordsEveryFrameAndSampleOfAShot(t *testing.T) {
	const ticks = 150
	ffmpeg := need.Program(t, "ffmpeg")
	for name, moves := range map[string]string{
		"probe":      "3 a\n5 2:up 3:b 4:start\n9 left y 2:x 2:l 3:r 4:select\n20 down a\n30",
		"platformer": "5 start\n8\n30 a\n33 right\n90 right a\n110 left",
	} {
		t.Run(name, func(t *testing.T) {
			log, err := replay.Parse("moves", []byte(moves))
			must(t, err)
			r, path := setUp(t, noWindow), cartFile(t, name)
			lossless := r.write("lossless.cfg", []byte("vcodec = ffv1\nacodec = pcm_s16le\npix_fmt = bgr0\n"))
			r.run("--bsvplay", r.write("moves.bsv", movie(log, ticks)), "--record", "run.mkv", "--recordconfig", lossless, "--max-frames", fmt.Sprint(ticks), path)
			frames := bytes.NewBuffer(r.Do(ffmpeg, "-i", "run.mkv", "-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-"))
			sound := bytes.NewBuffer(r.Do(ffmpeg, "-i", "run.mkv", "-f", "s16le", "-"))

			cart, err := loader.Open(t.Context(), path)
			must(t, err)
			screen := image.NewRGBA(image.Rect(0, 0, gfx.Width, gfx.Height))
			must(t, console.Play(t.Context(), cart.Boot, log, ticks, io.Discard, func(c console.Console, tick int) error {
				if tick == 0 {
					return nil
				}
				draw.Draw(screen, screen.Rect, picture.Screen(&c.Hardware().Graphics).Image(1), image.Point{}, draw.Src)
				if !bytes.Equal(frames.Next(len(screen.Pix)), screen.Pix) {
					return fmt.Errorf("frame %d differs", tick)
				}
				samples, err := binary.Append(nil, binary.LittleEndian, c.Sound())
				if !bytes.Equal(sound.Next(len(samples)), samples) {
					return fmt.Errorf("the sound of frame %d differs", tick)
				}
				return err
			}))
		})
	}
}

func TestRetroArchOutlivesABadCart(t *testing.T) {
	r := setUp(t, noWindow)
	whole, err := os.ReadFile(cartFile(t, "probe"))
	must(t, err)
	if log := r.run("--max-frames", "10", r.write("cut.cart", whole[:len(whole)/2])); !regexp.MustCompile(`libretro INFO.*cut\.cart: `).MatchString(log) {
		t.Error(log)
	}
}

func TestRetroArchRewindsAndKeepsStates(t *testing.T) {
	r := setUp(t, "video_driver = \"gl\"\ninput_driver = \"x\"\nrewind_enable = \"true\"\nvrr_runloop_enable = \"true\"\n")
	window := r.Run(r.program, append(r.flags, cartFile(t, "probe"))...)
	read := 0
	// hold holds a key until the rest of the log is as wanted.
	hold := func(key, what string, done func(log string) bool) {
		t.Helper()
		read = len(window.Output())
		window.Xdotool("keydown", key)
		window.Until(what, func() bool { return done(window.Output()[read:]) })
		window.Xdotool("keyup", key)
	}
	has := func(text string) func(string) bool {
		return func(log string) bool { return strings.Contains(log, text) }
	}
	stepsBack := func(steps int) func(string) bool {
		return func(log string) bool {
			last, seen := 0, 0
			for _, found := range regexp.MustCompile(`tick (\d+)\.`).FindAllStringSubmatch(log, -1) {
				tick, _ := strconv.Atoi(found[1])
				if tick < last {
					seen++
				}
				last = tick
			}
			return seen >= steps
		}
	}
	window.Until("the cart runs", func() bool { return strings.Contains(window.Output(), "tick 30.") })
	hold("z", "the pad works", has("counts 1"))
	window.Move(201, 101)
	window.Xdotool("mousedown", "1")
	window.Until("the mouse works", func() bool { return strings.Contains(window.Output(), "at=100,50 click.") })
	window.Xdotool("mouseup", "1")
	hold("r", "it rewinds", stepsBack(10))
	hold("F2", "it saves a state", func(string) bool {
		_, err := os.Stat(filepath.Join(r.Home, "probe.state"))
		return err == nil
	})
	window.Until("the state loads", func() bool {
		window.Xdotool("keydown", "F4", "sleep", "0.3", "keyup", "F4") // the file may not be whole yet
		return stepsBack(1)(window.Output()[strings.Index(window.Output(), "Saving state"):])
	})
	window.Interrupt()
	must(t, window.Wait())
	if log := r.run("--max-frames", "1", cartFile(t, "probe")); !strings.Contains(log, "starts with 1") {
		t.Errorf("the save is lost:\n%s", log)
	}
}
