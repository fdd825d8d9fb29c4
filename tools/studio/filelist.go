package studio

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"vole/tools/asset/load"
	"vole/tools/internal/project"
	"vole/tools/studio/library"
)

// manyAssets is the most that a cart can have for its folders to start open.
const manyAssets = 200

// A fileList is the cart's files as a tree that folds, and as something to search.
// It works each of those out again only when what it comes from has changed.
type fileList struct {
	names, codeNames []string // as the workspace lists them

	assets []entry         // in the tree's order
	code   []string        // likewise
	folded map[string]bool // the folders that have been folded or opened
	rows   []row           // nil when they are out of date
	query  string
	found  []string // nil when they are out of date
}

// An entry is an asset, with the forms of its path by which it is sorted and searched for.
type entry struct{ path, order, text string }

// A row is a line of the tree. A folder's path ends in a slash.
type row struct {
	path  string
	depth int
	files int // in a folder, with those of the folders inside it
}

func isCode(name string) bool { return path.Ext(name) == ".go" }

func (l *fileList) update(names, code []string) {
	if !slices.Equal(code, l.codeNames) {
		order := func(name string) string { return fmt.Sprint(strings.HasSuffix(name, "_test.go"), orderOf(name)) } // tests go last
		l.code = slices.SortedFunc(slices.Values(code), func(a, b string) int { return strings.Compare(order(a), order(b)) })
		l.codeNames, l.found = code, nil
	}
	if slices.Equal(names, l.names) {
		return
	}
	// The entries that stay are kept in order, so that one new file among thousands costs little.
	gone := map[string]bool{}
	for old, now := l.names, names; len(old)+len(now) > 0; {
		switch {
		case len(old) > 0 && len(now) > 0 && old[0] == now[0]:
			old, now = old[1:], now[1:]
		case len(now) == 0 || len(old) > 0 && old[0] < now[0]:
			gone[old[0]], old = true, old[1:]
		default:
			short := library.Short(now[0])
			l.assets, now = append(l.assets, entry{now[0], orderOf(short), searchText(short)}), now[1:]
		}
	}
	l.assets = slices.DeleteFunc(l.assets, func(e entry) bool { return gone[e.path] })
	slices.SortStableFunc(l.assets, func(a, b entry) int { return strings.Compare(a.order, b.order) })
	l.names, l.rows, l.found = names, nil, nil
}

// orderOf returns a text by which paths sort as people expect: a folder's files ahead of its folders,
// without regard to case, and 2 ahead of 10.
func orderOf(name string) string {
	var order []byte
	parts := strings.Split(name, "/")
	for i, part := range parts {
		mark := byte(2)
		if i == len(parts)-1 {
			mark = 1
		}
		order = append(order, mark)
		for rest := strings.ToLower(part); rest != ""; {
			digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
			if digits > 0 {
				order = append(order, '0', byte(digits))
			}
			order, rest = append(order, rest[:max(digits, 1)]...), rest[max(digits, 1):]
		}
		order = append(append(order, 0), part...) // which keeps Art and art apart
	}
	return string(order)
}

// searchText returns a path in lower case, and again with only its letters and digits, as its Go name has them.
func searchText(name string) string {
	name = strings.ToLower(norm.NFC.String(name))
	return name + " " + strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}

func (l *fileList) isFolded(folder string) bool {
	folded, chosen := l.folded[folder]
	return folded || !chosen && len(l.assets) > manyAssets
}

func (l *fileList) fold(folder string, folded bool) {
	if l.folded == nil {
		l.folded = map[string]bool{}
	}
	l.folded[folder], l.rows = folded, nil
}

// reveal opens the folders that a file is in.
func (l *fileList) reveal(name string) {
	for i, char := range name {
		if char == '/' && l.isFolded(name[:i+1]) {
			l.fold(name[:i+1], false)
		}
	}
}

// shown returns the rows of the tree that aren't folded away.
func (l *fileList) shown() []row {
	if l.rows == nil {
		l.rows = make([]row, 0, len(l.assets))
		l.addRows(library.Folder, l.assets, 0)
	}
	return l.rows
}

// addRows adds those of a folder, given all the assets below it.
func (l *fileList) addRows(folder string, assets []entry, depth int) {
	for len(assets) > 0 {
		inner, _, isDeeper := strings.Cut(assets[0].path[len(folder):], "/")
		if !isDeeper {
			l.rows, assets = append(l.rows, row{path: assets[0].path, depth: depth}), assets[1:]
			continue
		}
		inner = folder + inner + "/"
		count := slices.IndexFunc(assets, func(e entry) bool { return !strings.HasPrefix(e.path, inner) })
		if count < 0 {
			count = len(assets)
		}
		l.rows = append(l.rows, row{inner, depth, count})
		if !l.isFolded(inner) {
			l.addRows(inner, assets[:count], depth+1)
		}
		assets = assets[count:]
	}
}

// after returns the asset that comes a step after another in the tree, going round at its ends. There must be one.
func (l *fileList) after(name string, step int) string {
	at := slices.IndexFunc(l.assets, func(e entry) bool { return e.path == name })
	if at < 0 {
		return l.assets[0].path
	}
	return l.assets[(at+len(l.assets)+step)%len(l.assets)].path
}

// matches returns the files that have every word of a query, and whether it has a word.
// Those whose own name starts with its last word come first. cart.toml's entries can give assets other Go names.
func (l *fileList) matches(query string, entries map[string]project.Import) (paths []string, searching bool) {
	words := strings.Fields(strings.TrimPrefix(strings.ToLower(norm.NFC.String(query)), "assets."))
	if len(words) == 0 {
		return nil, false
	}
	if l.found != nil && query == l.query {
		return l.found, true
	}
	best, others := []string{}, []string(nil)
	consider := func(name, text string) {
		switch {
		case slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }):
		case strings.HasPrefix(text[strings.LastIndexByte(text, '/')+1:], words[len(words)-1]):
			best = append(best, name)
		default:
			others = append(others, name)
		}
	}
	for _, e := range l.assets {
		if given := entries[library.Short(e.path)].Name; given != "" {
			e.text += " " + searchText(load.GoName(given))
		}
		consider(e.path, e.text)
	}
	for _, name := range l.code {
		consider(name, searchText(name))
	}
	l.query, l.found = query, append(best, others...)
	return l.found, true
}
