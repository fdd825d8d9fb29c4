package load

import (
	"fmt"
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Kind is what a file becomes.
type Kind int

// The kinds of file.
const (
	Unknown Kind = iota // data if it turns out to be text
	Picture
	Map
	Palette
	Recording
	Song
	Font
	Data
	Layout      // a Tiled world, which puts maps side by side
	Part        // a tileset, a template or the like, which only a map can use
	Unsupported // a kind of picture, sound or font that Vole doesn't read
)

// The files that a build writes into the assets folder.
const (
	SourceFile      = "assets.go"
	OtherSourceFile = "assets_vole.go" // where the folder came with an assets.go of its own
	DataFile        = "assets.bin"
)

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// KindOf goes by a file's name. By its content, a .json may yet be a map or an atlas, an .xml an
// atlas or a font, and a .txt or a .png a palette.
func KindOf(name string) Kind {
	switch extension(name) {
	case ".png", ".gif", ".ase", ".aseprite", ".apng", ".jpg", ".jpeg", ".atlas":
		return Picture
	case ".tmx", ".tmj", ".ldtk":
		return Map
	case ".world":
		return Layout
	case ".hex", ".gpl", ".pal", ".act":
		return Palette
	case ".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".mod", ".xm", ".it", ".s3m", ".mptm":
		return Recording
	case ".mml", ".mid", ".midi":
		return Song
	case ".bdf", ".ttf", ".otf", ".fnt":
		return Font
	case ".txt", ".json", ".csv", ".tsv":
		return Data
	case ".tsx", ".tsj", ".tx", ".tj", ".ldtkl", tiledProject:
		return Part
	}
	if wayOut(name) != "" {
		return Unsupported
	}
	return Unknown
}

const tiledProject = ".tiled-project"

// IsTiledProject reports whether a file is a Tiled project, which holds the classes of maps.
func IsTiledProject(name string) bool { return extension(name) == tiledProject }

// wayOut says what to do with a well-known kind of file that Vole doesn't read.
func wayOut(name string) string {
	switch extension(name) {
	case ".bmp", ".webp", ".tga", ".tif", ".tiff", ".svg", ".psd", ".xcf", ".kra", ".ora", ".piskel", ".pxo", ".pyxel", ".pyxres", ".ico":
		return "export it as PNG"
	case ".aif", ".aiff", ".m4a", ".aac", ".wma", ".sfxr", ".bfxrsound":
		return "export it as WAV or Ogg"
	case ".woff", ".woff2", ".ttc", ".fon", ".pcf":
		return "convert it to BDF or TTF"
	}
	return ""
}

// Ignored reports whether a file or folder, by its path below assets/, is passed over in
// silence: a hidden one, an editor's backup, Go source, or what a build writes.
func Ignored(relative string) bool {
	name := strings.ToLower(path.Base(relative))
	switch extension(name) {
	case ".bak", ".orig", ".swp", ".swo", ".tmp", ".old", ".autosave", ".crdownload", ".part", ".tiled-session", ".go":
		return true
	}
	return relative == DataFile || name[0] == '.' || name[0] == '~' || name[0] == '#' && strings.HasSuffix(name, "#") ||
		strings.HasSuffix(name, "~") || strings.HasSuffix(name, ":zone.identifier") || name == "thumbs.db" || name == "desktop.ini" || name == "__macosx"
}

// Stem returns a path without its extension, spelt the same whichever system it comes from.
func Stem(relative string) string {
	return norm.NFC.String(strings.TrimSuffix(relative, path.Ext(relative)))
}

// GoName returns the exported name for a Stem: its words, each capitalised.
// One that can't start with a capital, or that the package itself uses, starts with "Asset".
func GoName(stem string) string {
	name := Words(stem)
	switch name {
	case "Load", "FindSprite", "FindAnimation", "FindMap", "FindInfo", "FindSound", "FindFont", "FindPalette", "FindData", "FindColors":
		return "Asset" + name
	}
	if !unicode.IsUpper([]rune(name)[0]) {
		return "Asset" + name
	}
	return name
}

// Words returns text as the end of a Go name. Text with no letter or digit is spelt by its code points.
func Words(text string) string {
	var name []rune
	starting := true
	for _, r := range norm.NFC.String(text) {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			if starting {
				r = unicode.ToUpper(r)
			}
			name, starting = append(name, r), false
		case unicode.IsMark(r): // Go allows none, and in many scripts they are the vowels
			name = append(name, []rune(fmt.Sprintf("_%X", r))...)
		case r != '\'' && r != '’':
			starting = true
		}
	}
	if len(name) > 0 {
		return string(name)
	}
	spelt := "U"
	for _, r := range text {
		spelt += fmt.Sprintf("%X", r)
	}
	return spelt
}
