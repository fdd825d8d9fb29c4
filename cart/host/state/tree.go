package state

import (
	"reflect"
	"slices"
	"strconv"
	"unsafe"
)

// A Row is a line of the tree of a game's fields. Its texts can be untrusted.
type Row struct {
	Depth       int
	Branch      Branch
	Path        string // stays the same from tick to tick
	Name, Value string
}

// Branch says whether a row has others under it.
type Branch int

// The kinds of row.
const (
	Leaf Branch = iota
	Closed
	Open
)

const (
	maxRows    = 5000
	maxPath    = 2000
	mostItems  = 100 // under one row; a longer list is split into ranges
	valueWidth = 120 // bytes
	fixedOne   = 960 // kit.One
)

// Rows lists the game's fields and then the package-level variables, with what is under each open path.
func (s *State) Rows(open []string) []Row {
	t := tree{State: s, open: open}
	game := t.follow(item{shape: s.shapes.of(reflect.TypeOf(s.game).Elem()), at: unsafe.Pointer(s.game)})
	if game.shape.kind == reflect.Struct {
		t.addParts(game, "", 0)
	} else {
		t.add(game, "game", "", 0)
	}
	for _, v := range s.included() {
		t.add(item{shape: v.shape, at: v.at}, shortPath(v.name), "", 0)
	}
	return t.rows
}

// shortPath leaves out the folders of a variable's package.
func shortPath(name string) string {
	for i := len(name) - 1; i >= 0; i-- {
		if name[i] == '/' {
			return name[i+1:]
		}
	}
	return name
}

type tree struct {
	*State
	open []string
	rows []Row
}

// An item is a value to show.
type item struct {
	shape *shape
	at    unsafe.Pointer
	word  string // stands for it, if it is nil or the console's
	boxed bool   // its type is worth showing, as it was in an interface
}

// follow goes through pointers and interfaces.
func (t *tree) follow(it item) item {
	const mostPointers = 8 // one can point to itself
	for range mostPointers {
		for _, v := range t.hardware {
			if v.sealed && it.shape == v.shape {
				it.word = "the " + v.name
			}
		}
		switch kind := it.shape.kind; {
		case it.word != "", !it.shape.refers, kind == reflect.Struct, kind == reflect.Array:
			return it
		case *(*unsafe.Pointer)(it.at) == nil: // each kind of reference starts with a pointer
			it.word = "nil"
		case kind == reflect.Pointer:
			it.shape, it.at = it.shape.elem, *(*unsafe.Pointer)(it.at)
		case kind == reflect.Interface:
			inner := it.shape.at(it.at).Elem()
			it.shape, it.boxed = t.shapes.of(inner.Type()), true
			it.at = it.shape.allocate()
			it.shape.at(it.at).Set(inner)
		case kind != reflect.Slice && kind != reflect.Map:
			it.word = unwritable(kind)
		}
	}
	return it
}

// parts returns how many parts a value has, and a function that gives each with its name.
func (t *tree) parts(it item) (count int, part func(i int) (string, item)) {
	sh, first := it.shape, it.at
	switch {
	case it.word != "":
		return 0, nil
	case sh.kind == reflect.Struct:
		return len(sh.fields), func(i int) (string, item) {
			return sh.fields[i].name, item{shape: sh.fields[i].shape, at: unsafe.Add(it.at, sh.fields[i].offset)}
		}
	case sh.kind == reflect.Map:
		count = sh.at(it.at).Len()
		var entries []entry
		return count, func(i int) (string, item) {
			if entries == nil {
				entries = t.entries(sh, *(*unsafe.Pointer)(it.at))
			}
			return t.summary(item{shape: sh.key, at: entries[i].key}), item{shape: sh.elem, at: entries[i].value}
		}
	case sh.kind == reflect.Slice:
		first, count = (*sliceHeader)(it.at).data, (*sliceHeader)(it.at).length
	case sh.kind == reflect.Array:
		count = sh.length
	}
	return count, func(i int) (string, item) {
		return strconv.Itoa(i), item{shape: sh.elem, at: sh.elem.index(first, i)}
	}
}

// row adds a row, and reports whether it is open.
func (t *tree) row(path, name, value string, depth int, hasParts bool) bool {
	row := Row{Depth: depth, Path: path, Name: name, Value: value}
	if hasParts && len(path) < maxPath && depth < maxDepth-1 {
		row.Branch = Closed
		if slices.Contains(t.open, path) {
			row.Branch = Open
		}
	}
	t.rows = append(t.rows, row)
	return row.Branch == Open && len(t.rows) < maxRows
}

func (t *tree) add(it item, name, parent string, depth int) {
	it = t.follow(it)
	count, _ := t.parts(it)
	if path := parent + "/" + name; t.row(path, name, t.summary(it), depth, count > 0) {
		t.addParts(it, path, depth+1)
	}
}

func (t *tree) addParts(it item, path string, depth int) {
	count, part := t.parts(it)
	var addRange func(from, to, depth int)
	addRange = func(from, to, depth int) {
		step := 1
		for it.shape.kind != reflect.Struct && to-from > step*mostItems {
			step *= mostItems
		}
		for i := from; i < to; i += step {
			if step == 1 {
				name, value := part(i)
				t.add(value, name, path, depth)
				continue
			}
			end := min(i+step, to)
			name := strconv.Itoa(i) + " to " + strconv.Itoa(end-1)
			if t.row(path+"/"+name+"/"+strconv.Itoa(step), name, "", depth, true) {
				addRange(i, end, depth+1)
			}
		}
	}
	addRange(0, count, depth)
}

// summary returns as much of a value as fits a line.
func (t *tree) summary(it item) string {
	text := t.appendSummary(nil, it, 0)
	if len(text) <= valueWidth {
		return string(text)
	}
	end := valueWidth
	for text[end]&0xC0 == 0x80 { // inside a character
		end--
	}
	return string(text[:end]) + "…"
}

func (t *tree) appendSummary(text []byte, it item, depth int) []byte {
	const deepest = 2
	it = t.follow(it)
	sh := it.shape
	if it.boxed && it.word == "" {
		text = append(append(text, shortName(sh.typ)...), ' ')
	}
	switch {
	case it.word != "":
		return append(text, it.word...)
	case sh.kind == reflect.Bool:
		return strconv.AppendBool(text, *(*bool)(it.at))
	case isSigned(sh.kind) && sh.name == "vole/cart/kit.Fixed":
		return strconv.AppendFloat(text, float64(extend(load(it.at, sh.size), sh.size))/fixedOne, 'f', 2, 64)
	case isSigned(sh.kind):
		return strconv.AppendInt(text, extend(load(it.at, sh.size), sh.size), 10)
	case isUnsigned(sh.kind):
		if name, found := t.handles.Name(sh.typ, load(it.at, sh.size)); found {
			return append(text, name...)
		}
		return strconv.AppendUint(text, load(it.at, sh.size), 10)
	case isFloat(sh.kind):
		return strconv.AppendFloat(text, sh.at(it.at).Float(), 'g', 7, int(8*sh.size))
	case sh.kind == reflect.String:
		s := *(*string)(it.at)
		return strconv.AppendQuote(text, s[:min(len(s), valueWidth)])
	}
	count, part := t.parts(it)
	brackets := "{}"
	if sh.kind != reflect.Struct && depth == 0 {
		text = append(strconv.AppendInt(append(text, '('), int64(count), 10), ") "...)
	}
	if sh.kind == reflect.Slice || sh.kind == reflect.Array {
		brackets = "[]"
	}
	text = append(text, brackets[0])
	for i := 0; i < count && len(text) <= valueWidth; i++ {
		if depth == deepest || sh.kind == reflect.Map && count > mostItems { // a map has to be sorted whole
			text = append(text, "…"...)
			break
		}
		if i > 0 {
			text = append(text, ' ')
		}
		name, value := part(i)
		if brackets == "{}" {
			text = append(append(text, name...), ':')
		}
		text = t.appendSummary(text, value, depth+1)
	}
	return append(text, brackets[1])
}
