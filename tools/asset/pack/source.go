package pack

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"vole/gfx"
	"vole/machine/rom"
	"vole/tools/asset/load"
)

// A source is assets.go, being written.
type source struct {
	declarations bytes.Buffer
	rom          *rom.ROM
	names        []rom.Name
	claims       []*claim
	infos        map[*load.Asset]string // the name of each Tiled map's Info
	cases        map[string][]lookup
	shared       map[string]string // unexported names, by their value
}

// A lookup is a handle and the strings that find it.
type lookup struct {
	name   *claim
	keys   []string
	handle uint64 // of a constant
}

// A finder is a function that looks up one type of handle.
type finder struct {
	name, result, noun string
	// The ROM's names find a constant, by their kind. A switch finds any other value, or returns its zero.
	kind rom.Kind
	zero string
}

func finders() []finder {
	return []finder{
		{"FindSprite", "gfx.Sprite", "a sprite", rom.Sprite, ""},
		{"FindAnimation", "gfx.Animation", "an animation", rom.Animation, ""},
		{"FindMap", "gfx.Map", "a map", rom.Map, ""},
		{"FindInfo", "*level.Info", "a map's Info", 0, "nil"},
		{"FindSound", "audio.Sound", "a sound", rom.Sound, ""},
		{"FindFont", "gfx.Font", "a font", rom.Font, ""},
		{"FindPalette", "[]gfx.RGB", "a palette file", 0, "nil"},
		{"FindData", "string", "a data file", 0, `""`},
		{"FindColors", "gfx.Palette", "the palette of a folder that has its own", 0, "gfx.Palette{}"},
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
	"vole/machine/rom"
)

// A .cart keeps this file apart from its code, and embeds an empty one.
//
//go:embed ` + load.DataFile + `
var data string

var cartridge = rom.Link(data)

// Load gives the assets to a machine from machine.New. The console has done so before it calls a cart's New.
func Load(m *machine.Machine) { m.Insert(cartridge) }
`

// newSource declares the assets, and adds the data files to the ROM.
func newSource(assets []*load.Asset, art *graphics, sound sounds) *source {
	s := &source{rom: art.rom, infos: map[*load.Asset]string{}, cases: map[string][]lookup{}, shared: map[string]string{}}
	s.declarations.WriteString(preamble)
	for _, a := range assets {
		file := subject{a, a.Stem, strconv.Quote(a.Relative)}
		switch a.Kind {
		case load.Picture:
			s.picture(file, art)
		case load.Map:
			s.world(file, art)
		case load.Recording, load.Song:
			s.constant(file, "audio.Sound", uint64(sound.handles[a.Relative]))
		case load.Font:
			s.constant(file, "gfx.Font", uint64(art.fonts[a]))
		case load.Palette:
			s.variable(file, "[]gfx.RGB", literal(s, a.Palette))
		case load.Data:
			s.variable(file, "string", fmt.Sprintf("cartridge.Data(%q)", a.Relative))
			s.names = append(s.names, rom.Name{Kind: rom.Data, Text: a.Relative, Handle: rom.AddData(s.rom, a.Data)})
		}
	}
	for _, a := range assets {
		if a.Kind == load.Layout {
			s.layout(subject{a, a.Stem, strconv.Quote(a.Relative)})
		}
	}
	return s
}

// generate returns assets.go, yet to be formatted, and notes on its names. It adds those names and the data files to the ROM.
func generate(assets []*load.Asset, art *graphics, sound sounds) (code []byte, notes []Note) {
	s := newSource(assets, art, sound)
	for _, owner := range art.paints.owners() {
		s.ownPalette(owner, assets, &art.paints.of(owner).Palette)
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
	s.rom.SetNames(append(s.names, art.names...))
	return s.withNames(), notes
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
	s.cases[goType] = append(s.cases[goType], lookup{name: c, keys: keys})
	name := s.claim(c)
	fmt.Fprintf(&s.declarations, "\n// %s is %s.\n", name, of.what)
	return name
}

func (s *source) constant(of subject, goType string, value uint64) {
	fmt.Fprintf(&s.declarations, "const %s %s = %#x\n", s.declare(of, "", goType), goType, value)
	s.cases[goType][len(s.cases[goType])-1].handle = value
}

func (s *source) variable(of subject, goType, value string) {
	fmt.Fprintf(&s.declarations, "var %s = %s\n", s.declare(of, "", goType), value)
}

// array adds records to the ROM under a name, and returns the Go that reads them.
func array[T any](s *source, name string, records []T) string {
	s.names = append(s.names, rom.Name{Kind: rom.Array, Text: name, Handle: rom.AddData(s.rom, records)})
	return fmt.Sprintf("rom.Slice[%v](cartridge, %q)", reflect.TypeFor[T](), name)
}

// ownPalette declares the palette of a folder or a file that has its own.
func (s *source) ownPalette(owner string, assets []*load.Asset, palette *gfx.Palette) {
	of := &load.Asset{Relative: owner, Stem: owner}
	if i := slices.IndexFunc(assets, func(a *load.Asset) bool { return norm.NFC.String(a.Relative) == owner }); i >= 0 {
		of = assets[i]
	}
	name := s.declare(subject{of, of.Stem, "the palette of " + strconv.Quote(owner)}, "Colors", "gfx.Palette")
	fmt.Fprintf(&s.declarations, "var %s = gfx.Palette(%s)\n", name, array(s, owner, palette[:]))
}

// gridValues keeps an IntGrid's values in the ROM, as so many numbers are slow to compile.
func (s *source) gridValues(values []uint16) string {
	return array(s, fmt.Sprint("/grid", len(s.names)), values)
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
		fmt.Fprintf(&s.declarations, "var %s = level.Slices(%s)\n", s.declare(file, "Slices", "level.Slices"), literal(s, picture.Slices))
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
		own.Tiles = nil
		if len(info.Tiles) > 0 {
			tiles = "Tiles: " + s.share(literal(s, info.Tiles)) + ",\n"
		}
		of.what = "the objects, layers and properties of " + of.what
		names = append(names, s.declare(of, "Info", "*level.Info"))
		fmt.Fprintf(&s.declarations, "var %s = &%s%s}\n", names[len(names)-1], strings.TrimSuffix(literal(s, own), "}"), tiles)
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

// longestSwitch is the most names that a finder compares. A switch needs no memory and no
// setting up, but for 500 maps it takes twice as long to compile as the rest of the package.
const longestSwitch = 200

func (s *source) finder(f finder) {
	fmt.Fprintf(&s.declarations, "\n// %s returns %s by its path or its Go name, and whether there is one.\nfunc %[1]s(name string) (%[3]s, bool) {\n", f.name, f.noun, f.result)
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
	var cases, entries strings.Builder
	count := 0
	for _, entry := range s.cases[f.result] {
		var keys []string
		for _, key := range entry.keys {
			switch {
			case owners[key] != entry.name:
				continue
			case f.zero == "":
				s.names = append(s.names, rom.Name{Kind: f.kind, Text: key, Handle: entry.handle})
			default:
				keys, count = append(keys, strconv.Quote(key)), count+1
				fmt.Fprintf(&entries, "%q: &%s,\n", key, entry.name.name())
			}
			owners[key] = nil
		}
		if len(keys) > 0 {
			fmt.Fprintf(&cases, "case %s:\nreturn %s, true\n", strings.Join(keys, ", "), entry.name.name())
		}
	}
	if count > longestSwitch {
		fmt.Fprintf(&s.declarations, "if value := tableOf%s[name]; value != nil {\nreturn *value, true\n}\nreturn %s, false\n}\n", f.name, f.zero)
		fmt.Fprintf(&s.declarations, "\nvar tableOf%s = map[string]*%s{\n%s}\n", f.name, f.result, &entries)
		return
	}
	if count > 0 {
		fmt.Fprintf(&s.declarations, "switch name {\n%s}\n", &cases)
	}
	if f.zero == "" {
		_, kind, _ := strings.Cut(f.result, ".") // each kind is named as its type is
		fmt.Fprintf(&s.declarations, "handle, found := cartridge.Find(rom.%s, name)\nreturn %s(handle), found\n}\n", kind, f.result)
	} else {
		fmt.Fprintf(&s.declarations, "return %s, false\n}\n", f.zero)
	}
}
