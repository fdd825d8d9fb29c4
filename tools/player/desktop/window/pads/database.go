package pads

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"vole/tools/internal/plain"
	"vole/tools/player/input"
)

// maxFileSize is about 25 times the size of the community's gamecontrollerdb.txt.
const maxFileSize = 16 << 20

// A guid is how SDL and GLFW name a kind of joystick, without the checksum of its name that newer SDLs add.
type guid struct {
	bus, vendor, product, version uint16
	// rest is zero, unless the joystick has no vendor, or SDL reads it through a driver of its own that numbers it differently.
	rest [3]uint16
}

func parseGUID(text string) (guid, bool) {
	data, err := hex.DecodeString(text)
	if err != nil || len(data) != 16 {
		return guid{}, false
	}
	word := func(i int) uint16 { return binary.LittleEndian.Uint16(data[2*i:]) }
	return guid{word(0), word(2), word(4), word(6), [3]uint16{word(3), word(5), word(7)}}, true
}

// remapped tells whether one of Linux's drivers has put the buttons in the kernel's order, which they mark by this bit.
func (g guid) remapped() bool { return g.version&0x8000 != 0 }

// anyFirmware is what a pad's GUID has in common with those of its other firmware.
func (g guid) anyFirmware() guid {
	if g.rest == [3]uint16{} {
		g.version &= 0x8000
	}
	return g
}

// A Database holds the layouts that a user has given. The zero value has none.
type Database struct {
	system         string
	exact, similar map[guid]layout
}

// Load reads the file at path, then the one that SDL_GAMECONTROLLERCONFIG_FILE names, then the lines in
// SDL_GAMECONTROLLERCONFIG. A later line replaces an earlier one. The error tells what was left out; the rest holds.
func Load(path string) (*Database, error) {
	d := &Database{system: runtime.GOOS}
	own := d.addFile(path)
	if errors.Is(own, fs.ErrNotExist) {
		own = nil
	}
	var named error
	if path := os.Getenv("SDL_GAMECONTROLLERCONFIG_FILE"); path != "" {
		named = d.addFile(path)
	}
	return d, errors.Join(own, named, d.add("SDL_GAMECONTROLLERCONFIG", os.Getenv("SDL_GAMECONTROLLERCONFIG")))
}

func (d *Database) addFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxFileSize+1))
	if err != nil {
		return err
	}
	if len(text) > maxFileSize {
		return fmt.Errorf("%s: it is larger than %d MiB, so it is ignored", path, maxFileSize>>20)
	}
	return d.add(path, string(text))
}

// add takes the good lines of a text, and reports the first bad one.
func (d *Database) add(name, text string) (first error) {
	if d.exact == nil {
		d.exact, d.similar = map[guid]layout{}, map[guid]layout{}
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		if err := d.addLine(strings.ToLower(strings.TrimSpace(line))); err != nil && first == nil {
			first = fmt.Errorf("%s:%d: %s; the line is ignored", name, i+1, plain.Line(err.Error()))
		}
	}
	return first
}

var (
	platforms   = map[string]string{"linux": "linux", "windows": "windows", "darwin": "mac os x"}
	stickNames  = []string{"leftx", "lefty", "rightx", "righty"}
	buttonNames = map[string]input.PadButtons{
		"a": south, "b": east, "x": west, "y": north, "back": back, "start": start,
		"leftshoulder": l1, "rightshoulder": r1, "lefttrigger": l2, "righttrigger": r2, "leftstick": l3, "rightstick": r3,
		"dpup": input.PadUp, "dpdown": input.PadDown, "dpleft": input.PadLeft, "dpright": input.PadRight,
	}
)

// addLine reads "GUID,name,a:b0,leftx:a0,dpup:h0.1,platform:Linux,".
func (d *Database) addLine(line string) error {
	fields := strings.Split(line, ",")
	first := strings.TrimSpace(fields[0])
	// The last two stand for whole classes of pad, which GLFW has its own layouts for.
	if line == "" || line[0] == '#' || first == "xinput" || first == "default" {
		return nil
	}
	var l layout
	var problem error
	for _, field := range fields[min(2, len(fields)):] {
		target, from, _ := strings.Cut(field, ":")
		target, from = strings.TrimSpace(target), strings.TrimSpace(from)
		if target == "platform" && from != platforms[d.system] {
			return nil
		}
		var b binding
		b.half, target = cutSign(target)
		b.button, b.axis = buttonNames[target], slices.Index(stickNames, target)
		if b.button == 0 && b.axis < 0 || from == "" { // such as a paddle, which the console doesn't have
			continue
		}
		var ok bool
		b.from, ok = parseSource(from)
		if !ok {
			problem = fmt.Errorf("%s has %.20q, where a button, axis or hat such as b0, a1 or h0.4 should be", target, from)
		}
		l = append(l, b)
	}
	id, ok := parseGUID(first)
	switch {
	case !ok:
		return errors.New("a line must start with a pad's GUID, of 32 hexadecimal digits, and a comma")
	case problem != nil:
		return problem
	case len(l) == 0:
		return errors.New("it names no buttons; after the GUID and the pad's name come entries such as a:b0")
	}
	d.exact[id], d.similar[id.anyFirmware()] = l, l
	return nil
}

func cutSign(text string) (sign float32, rest string) {
	if rest, ok := strings.CutPrefix(text, "-"); ok {
		return -1, rest
	}
	if rest, ok := strings.CutPrefix(text, "+"); ok {
		return 1, rest
	}
	return 0, text
}

func parseSource(text string) (s source, ok bool) {
	s.half, text = cutSign(text)
	text, s.invert = strings.CutSuffix(text, "~")
	if text == "" {
		return s, false
	}
	number, direction, dotted := strings.Cut(text[1:], ".")
	index, err := strconv.ParseUint(number, 10, 16)
	bits, bitsErr := strconv.ParseUint(direction, 10, 4)
	s.kind, s.index, s.bits = text[0], int(index), uint8(bits)
	return s, err == nil && (s.kind == 'h' && bitsErr == nil || !dotted && (s.kind == 'a' || s.kind == 'b'))
}
