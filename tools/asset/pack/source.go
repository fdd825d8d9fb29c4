package pack

import (
	"bytes"
	"fmt"
	"go/format"
	"strconv"
	"strings"

	"vole/tools/asset/load"
)

// A source is assets.go, being written.
type source struct {
	declarations bytes.Buffer
	claims       []*claim
	infos        map[*load.Asset]string // the name of each Tiled map's Info
	cases        map[string][]lookup
	shared       map[string]string // unexported names, by their value
}

// A lookup is a handle and the strings that find it.
type lookup struct {
	name *claim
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

// generate returns assets.go, assets.bin with the data files after the ROM, and notes on the names.
func generate(assets []*load.Asset, art *graphics, sound sounds, rom []byte) (code, data []byte, notes []Note, err error) {
	s := &source{infos: map[*load.Asset]string{}, cases: map[string][]lookup{}, shared: map[string]string{}}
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
	for _, a := range assets {
		if a.Kind == load.Layout {
			s.layout(subject{a, a.Stem, strconv.Quote(a.Relative)})
		}
	}
	for bit, flag := range art.flags {
		if flag != "" && len(art.worlds) > 0 {
			name := s.claim(&claim{choices: [2]string{"Flag" + load.Words(flag), "TileFlag" + load.Words(flag)}, identity: flag})
			fmt.Fprintf(&s.declarations, "\n// %s marks the tiles whose property %q is true.\nconst %[1]s gfx.Flags = 1 << %[3]d\n", name, flag, bit)
		}
	}
	notes = settle(s.claims)
	for _, f := range finders() {
		s.finder(f)
	}
	code, err = format.Source(s.withNames())
	return code, data, notes, err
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

// nameMark surrounds a claim's number where its name will go, since no name is
// known until all have been claimed. Go source has no such byte.
const nameMark = "\x00"

// claim returns what stands for the claim's name in the declarations.
func (s *source) claim(c *claim) string {
	s.claims = append(s.claims, c)
	return nameMark + strconv.Itoa(len(s.claims)-1) + nameMark
}

// withNames returns the declarations once the claims have been settled.
func (s *source) withNames() (code []byte) {
	for i, piece := range bytes.Split(s.declarations.Bytes(), []byte(nameMark)) {
		if i%2 == 1 {
			number, _ := strconv.Atoi(string(piece))
			piece = []byte(s.claims[number].name())
		}
		code = append(code, piece...)
	}
	return code
}

// declare starts a declaration, and lists it for the finder of its type.
func (s *source) declare(of subject, suffix, goType string) string {
	part := strings.TrimPrefix(of.key, of.Stem)
	c := claimFor(of.Asset, part, suffix, goType)
	keys := []string{of.key, load.GoName(of.key)}
	if part == "" {
		keys = append(append(keys, of.Relative), of.Exports...)
	}
	s.cases[goType] = append(s.cases[goType], lookup{c, keys})
	name := s.claim(c)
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
	for i, name := range picture.Entries {
		if m := picture.Frames[i].Image; name != "" {
			s.constant(file.part("entry", name).described("%d×%d", m.Width, m.Height), "gfx.Sprite", uint64(art.sprites[m]))
		}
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
	s.infos[file.Asset] = names[0]
	if file.World.Project {
		file.what = "the levels of " + file.what
		s.variable(file, "[]*level.Info", "[]*level.Info{\n"+strings.Join(names, ",\n")+",\n}")
	}
}

// layout declares a Tiled world as copies of its maps' Infos, since one map can be in several worlds.
func (s *source) layout(file subject) {
	const place = "\nfunc placed(info level.Info, x, y int) *level.Info {\ninfo.X, info.Y = info.X+x, info.Y+y\nreturn &info\n}\n"
	if !bytes.Contains(s.declarations.Bytes(), []byte(place)) {
		s.declarations.WriteString(place)
	}
	var list strings.Builder
	for _, p := range file.Places {
		fmt.Fprintf(&list, "placed(*%s, %d, %d),\n", s.infos[p.Map], p.At.X, p.At.Y)
	}
	file.what = "the maps of " + file.what
	s.variable(file, "[]*level.Info", "[]*level.Info{\n"+list.String()+"}")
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
	// As with Go names, a string that would find two things finds neither.
	owners := map[string]*claim{}
	for i := range s.cases[f.result] {
		entry := &s.cases[f.result][i]
		if entry.name.step > 0 {
			entry.keys = append(entry.keys, entry.name.name())
		}
		for _, key := range entry.keys {
			if owner, taken := owners[key]; taken && owner != entry.name {
				owners[key] = nil
			} else {
				owners[key] = entry.name
			}
		}
	}
	for _, entry := range s.cases[f.result] {
		var keys []string
		for _, key := range entry.keys {
			if owners[key] == entry.name {
				keys, owners[key] = append(keys, strconv.Quote(key)), nil
			}
		}
		if len(keys) > 0 {
			fmt.Fprintf(&cases, "case %s:\nreturn %s, true\n", strings.Join(keys, ", "), entry.name.name())
		}
	}
	if cases.Len() > 0 {
		fmt.Fprintf(&s.declarations, "switch name {\n%s}\n", &cases)
	}
	fmt.Fprintf(&s.declarations, "return %s, false\n}\n", f.zero)
}
