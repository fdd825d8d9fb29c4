package pack

import (
	"bytes"
	"fmt"
	"go/format"
	"strconv"
	"strings"

	"vole/tools/asset/load"
	"vole/tools/internal/project"
)

// A source is assets.go, being written.
type source struct {
	declarations bytes.Buffer
	owners       map[string]string // of Go names
	cases        map[string][]lookup
	shared       map[string]string // unexported names, by their value
	err          error
}

// A lookup is a handle and the strings that find it.
type lookup struct {
	name string
	keys []string
}

// A finder is a function that looks up one type of handle.
type finder struct{ name, result, zero, noun string }

func finders() []finder {
	return []finder{
		{"FindSprite", "gfx.Sprite", "0", "sprite"},
		{"FindAnimation", "gfx.Animation", "0", "animation"},
		{"FindMap", "gfx.Map", "0", "map"},
		{"FindInfo", "*level.Info", "nil", "map's Info"},
		{"FindSound", "audio.Sound", "0", "sound"},
		{"FindFont", "gfx.Font", "0", "font"},
		{"FindPalette", "[]gfx.RGB", "nil", "palette"},
		{"FindData", "string", `""`, "data file"},
	}
}

const preamble = sourceHeader + `

// Package assets names the files in this folder.
package assets

import (
	_ "embed"

	"vole/audio"
	"vole/cart/level"
	"vole/gfx"
	"vole/machine"
)

//go:embed ` + load.DataFile + `
var data string

// Load puts the assets into the machine. Call it once, before making any sprite, map or sound.
func Load(m *machine.Machine) { m.LoadROM(data[%d:%d]) }
`

// generate returns assets.go, and assets.bin with the data files after the ROM.
func generate(assets []*load.Asset, art *graphics, sound sounds, rom []byte) (code, data []byte, err error) {
	s := &source{owners: map[string]string{}, cases: map[string][]lookup{}, shared: map[string]string{}}
	fmt.Fprintf(&s.declarations, preamble, len(dataHeader), len(rom))
	data = rom
	for _, a := range assets {
		file := subject{a, a.Stem, strconv.Quote(a.Relative)}
		switch a.Kind {
		case load.Picture:
			s.picture(file, art)
		case load.Map:
			s.world(file, art)
		case load.Recording, load.Song:
			s.constant(file, "audio.Sound", uint64(sound.Handles[a.Relative]))
		case load.Font:
			s.constant(file, "gfx.Font", uint64(art.fonts[a]))
		case load.Palette:
			s.variable(file, "[]gfx.RGB", literal(a.Palette))
		case load.Data:
			s.variable(file, "string", fmt.Sprintf("data[%d:%d]", len(data), len(data)+len(a.Data)))
			data = append(data, a.Data...)
		}
	}
	for bit, flag := range art.flags {
		if flag != "" && len(art.worlds) > 0 {
			name := s.claim("Flag"+load.Words(flag), fmt.Sprintf("the tile flag %q", flag))
			fmt.Fprintf(&s.declarations, "\n// %s marks the tiles whose property %q is true.\nconst %[1]s gfx.Flags = 1 << %[3]d\n", name, flag, bit)
		}
	}
	for _, f := range finders() {
		s.finder(f)
	}
	if s.err != nil {
		return nil, nil, s.err
	}
	code, err = format.Source(s.declarations.Bytes())
	return code, data, err
}

// A subject is a file, or a part of one, that gets a name.
type subject struct {
	*load.Asset
	key  string // the string that finds it
	what string // for its comment
}

func (file subject) part(kind, name string) subject {
	return subject{file.Asset, file.key + "/" + name, fmt.Sprintf("the %s %q of %s", kind, name, file.what)}
}

func (file subject) described(format string, values ...any) subject {
	file.what += ": " + fmt.Sprintf(format, values...)
	return file
}

func (s *source) claim(name, owner string) string {
	if first, taken := s.owners[name]; taken && s.err == nil {
		s.err = fmt.Errorf("%s and %s would both be assets.%s; rename one, or set its name or skip in %s", first, owner, name, project.ConfigFile)
	}
	s.owners[name] = owner
	return name
}

// declare starts a declaration, and lists it for the finder of its type.
func (s *source) declare(of subject, suffix, goType string) string {
	owner := of.Path
	keys := []string{of.key, load.GoName(of.key)}
	if of.key == of.Stem {
		keys = append(keys, of.Relative)
	} else {
		owner = fmt.Sprintf("%q in %s", strings.TrimPrefix(of.key, of.Stem+"/"), of.Path)
	}
	name := s.claim(load.GoName(of.key)+suffix, owner)
	s.cases[goType] = append(s.cases[goType], lookup{name, keys})
	fmt.Fprintf(&s.declarations, "\n// %s is %s.\n", name, of.what)
	return name
}

func (s *source) constant(of subject, goType string, value uint64) {
	fmt.Fprintf(&s.declarations, "const %s %s = %#x\n", s.declare(of, "", goType), goType, value)
}

func (s *source) variable(of subject, goType, value string) {
	fmt.Fprintf(&s.declarations, "var %s = %s\n", s.declare(of, "", goType), value)
}

func (s *source) picture(file subject, art *graphics) {
	picture, animations := file.Picture, art.animations[file.Asset]
	first := picture.Frames[0].Image
	if isAnimation(picture) {
		s.constant(file.described("%d frames of %d×%d", len(picture.Frames), first.Width, first.Height), "gfx.Animation", uint64(animations[0]))
	} else {
		s.constant(file.described("%d×%d", first.Width, first.Height), "gfx.Sprite", uint64(art.sprites[first]))
	}
	for i, clip := range picture.Clips {
		s.constant(file.part("animation", clip.Name), "gfx.Animation", uint64(animations[i+1]))
	}
	if len(picture.Slices) > 0 {
		file.what = "the slices of " + file.what
		fmt.Fprintf(&s.declarations, "var %s = level.Slices(%s)\n", s.declare(file, "Slices", "level.Slices"), literal(picture.Slices))
	}
}

func (s *source) world(file subject, art *graphics) {
	var names []string
	for _, info := range art.levels[file.Asset] {
		of := file
		if file.World.Project {
			of = file.part("level", info.Name)
		}
		s.constant(of.described("%d×%d pixels", info.Width, info.Height), "gfx.Map", uint64(info.Map))
		own, tiles := *info, ""
		if own.Tiles = nil; len(info.Tiles) > 0 {
			tiles = "Tiles: " + s.share(literal(info.Tiles)) + ",\n"
		}
		of.what = "the objects, layers and properties of " + of.what
		names = append(names, s.declare(of, "Info", "*level.Info"))
		fmt.Fprintf(&s.declarations, "var %s = &%s%s}\n", names[len(names)-1], strings.TrimSuffix(literal(own), "}"), tiles)
	}
	if file.World.Project {
		file.what = "the levels of " + file.what
		s.variable(file, "[]*level.Info", "[]*level.Info{\n"+strings.Join(names, ",\n")+",\n}")
	}
}

// share declares a value once, however many maps have it.
func (s *source) share(value string) string {
	if s.shared[value] == "" {
		s.shared[value] = fmt.Sprint("tiles", len(s.shared))
		fmt.Fprintf(&s.declarations, "\nvar %s = %s\n", s.shared[value], value)
	}
	return s.shared[value]
}

func (s *source) finder(f finder) {
	fmt.Fprintf(&s.declarations, "\n// %s returns a %s by its path or its Go name, and whether there is one.\nfunc %[1]s(name string) (%[3]s, bool) {\n", f.name, f.noun, f.result)
	var cases strings.Builder
	seen := map[string]bool{}
	for _, entry := range s.cases[f.result] {
		var keys []string
		for _, key := range entry.keys {
			if !seen[key] {
				keys, seen[key] = append(keys, strconv.Quote(key)), true
			}
		}
		if len(keys) > 0 {
			fmt.Fprintf(&cases, "case %s:\nreturn %s, true\n", strings.Join(keys, ", "), entry.name)
		}
	}
	if cases.Len() > 0 {
		fmt.Fprintf(&s.declarations, "switch name {\n%s}\n", &cases)
	}
	fmt.Fprintf(&s.declarations, "return %s, false\n}\n", f.zero)
}
