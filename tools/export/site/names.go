package site

import (
	"cmp"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"vole/tools/internal/plain"
	"vole/tools/player/catalog"
)

// key tells an input from others, from one run to the next, without publishing its path.
func (in Input) key() string {
	return catalog.Digest([]byte(path.Clean(filepath.ToSlash(in.Name))))[:16]
}

// devices are the names that Windows allows no file.
var devices = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// plainName returns the input's file name without its extension, in letters that suit any host.
func (in Input) plainName() string {
	name, _, _ := strings.Cut(in.Name, "?") // an address's query can be a secret
	name = strings.ToLower(path.Base(filepath.ToSlash(name)))
	name = strings.TrimSuffix(strings.TrimSuffix(name, ".png"), ".cart")
	name = plain.FileName(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}, norm.NFKD.String(name)))
	return devices.ReplaceAllString(name, "$1-cart")
}

func cartPath(name string) string { return "carts/" + name + ".cart" }

// chooseNames returns each input's name on the site. Links and saves go by that
// name, so an input keeps the one that it had. New inputs that would share a name,
// as a jam's many game.cart do, each get a part of their key after it.
func chooseNames(inputs []Input, earlier map[string][]record) []string {
	had := map[string]string{} // by key
	for file, records := range earlier {
		if from := records[len(records)-1].From; from != "" {
			had[from] = strings.TrimSuffix(path.Base(file), ".cart")
		}
	}
	names, wanted := make([]string, len(inputs)), map[string]int{}
	for i, in := range inputs {
		names[i] = cmp.Or(had[in.key()], in.plainName())
		wanted[names[i]]++
	}
	for i, in := range inputs {
		if had[in.key()] != "" || wanted[names[i]] == 1 {
			continue
		}
		name := names[i] + "-" + in.key()[:6]
		for wanted[name] > 0 {
			name += "x"
		}
		names[i], wanted[name] = name, 1
	}
	return names
}
