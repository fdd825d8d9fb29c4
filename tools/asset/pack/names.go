package pack

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"vole/gfx"
	"vole/tools/asset/load"
)

// A claim is one declaration's wish for a Go name.
//
// A name that two claims want goes to neither, and each moves on to its next
// choice. So adding a file can take a name away, which the compiler notices, but
// can never hand it to another asset.
type claim struct {
	file     string // below assets/, for a note
	what     string
	choices  [2]string // the plain name, and the one with the file's extension
	identity string    // tells it from every other claim, for a last resort
	step     int       // how many choices it has lost
}

func (c *claim) name() string {
	if c.step < len(c.choices) {
		return c.choices[c.step]
	}
	sum := sha256.Sum256([]byte(c.identity + strconv.Itoa(c.step)))
	return fmt.Sprintf("%s_%x", c.choices[1], sum[:2])
}

// claimFor returns the claim of a file or, if part is a slash and a name, of its tag, level or entry.
func claimFor(a *load.Asset, part, suffix, goType string) *claim {
	what := "this " + goType
	if part != "" {
		what = fmt.Sprintf("its %s %q", goType, part[1:])
	}
	extension := strings.ToUpper(path.Ext(a.Relative))
	return &claim{
		file: a.Relative, what: what, identity: a.Relative + "\x00" + what + "\x00" + suffix,
		choices: [2]string{load.GoName(a.Stem+part) + suffix, load.GoName(a.Stem+extension+part) + suffix},
	}
}

// settle gives each claim a name of its own, and returns a note for each that isn't its first choice.
func settle(claims []*claim) (notes []Note) {
	twins := map[string]int{} // two tags of one file can have the same name
	for _, c := range claims {
		twins[c.identity]++
		c.identity += strconv.Itoa(twins[c.identity])
	}
	holders := map[string]*claim{} // nil for a name that nobody can have
	for queue := append([]*claim(nil), claims...); len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		name := c.name()
		holder, wanted := holders[name]
		if !wanted {
			holders[name] = c
			continue
		}
		holders[name] = nil
		for _, loser := range []*claim{holder, c} {
			if loser != nil {
				loser.step++
				queue = append(queue, loser)
			}
		}
	}
	for _, c := range claims {
		if c.step > 0 && c.file != "" {
			notes = append(notes, Note{c.file, fmt.Sprintf("assets.%s would name more than one thing, so %s is assets.%s", c.choices[0], c.what, c.name())})
		}
	}
	return notes
}

// A Name is what the code calls an asset or one of its parts.
type Name struct {
	Go     string
	Plain  string   // what Go would be if nothing else wanted that
	Finder string   // the function that looks it up, or "" if that isn't known
	Keys   []string // the strings that Finder takes for it
}

// NamesOf returns the names that some assets have in a cart with no others. Their order, and that of
// their keys, doesn't depend on what the assets are called. ownPalette is nil, or one that has its own palette.
// An asset that is Unsupported, or that doesn't fit in the console, gets its own name and none for its parts.
func NamesOf(assets []*load.Asset, ownPalette *load.Asset) (names []Name) {
	var claims []*claim
	for _, a := range assets {
		art, err := packGraphics([]*load.Asset{a}, artRules{})
		if err != nil || a.Kind == load.Unsupported {
			claims = append(claims, claimFor(a, "", "", "asset"))
			names = append(names, Name{Keys: []string{a.Stem, load.GoName(a.Stem), a.Relative}})
			continue
		}
		s := newSource([]*load.Asset{a}, art, sounds{})
		if a == ownPalette {
			s.ownPalette(norm.NFC.String(a.Relative), assets, &gfx.Palette{})
		}
		for _, goType := range slices.Sorted(maps.Keys(s.cases)) {
			for _, entry := range s.cases[goType] {
				claims, names = append(claims, entry.name), append(names, Name{Finder: finderOf(goType), Keys: entry.keys})
			}
		}
	}
	settle(claims)
	for i, c := range claims {
		n := &names[i]
		n.Go, n.Plain = c.name(), c.choices[0]
		// A name that is no first choice finds its asset too. Otherwise the key for the Go name is repeated in its place.
		key := n.Keys[1]
		if c.step > 0 {
			key = n.Go
		}
		n.Keys = append(n.Keys, key)
	}
	return names
}

func finderOf(goType string) string {
	for _, f := range finders() {
		if f.result == goType {
			return f.name
		}
	}
	return ""
}
