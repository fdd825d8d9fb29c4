package value

import (
	"reflect"
	"strconv"
	"unsafe"
)

// Decode fills what pointer points to from text. It reports false, and changes
// nothing, if the text is malformed or is of another shape at its top level. handles may be nil.
func Decode(text string, pointer any, handles Handles) bool {
	target := reflect.ValueOf(pointer)
	if target.Kind() != reflect.Pointer || target.IsNil() {
		panic("Load needs a pointer, as in m.Load(&progress)")
	}
	root, ok := parse(text)
	return ok && root.assign(target.Elem(), handles)
}

func parse(text string) (root node, ok bool) {
	p := parser{rest: text}
	root = p.node(0)
	return root, !p.failed && p.rest == ""
}

// A node is a parsed value.
type node struct {
	kind   byte   // '"', '#', '[', '{', or 0 for a word
	text   string // of a word, a string or bytes
	source string // all of its text
	items  []node // of a list, or a key and a value in turn
}

type parser struct {
	rest   string
	failed bool
}

func (p *parser) accept(c byte) bool {
	found := p.rest != "" && p.rest[0] == c
	if found {
		p.rest = p.rest[1:]
	}
	return found
}

func (p *parser) require(ok bool) { p.failed = p.failed || !ok }

func (p *parser) take(n int) (text string) {
	text, p.rest = p.rest[:n], p.rest[n:]
	return text
}

func (p *parser) word() string {
	n := 0
	for n < len(p.rest) && p.rest[n] != ' ' && p.rest[n] != ':' && p.rest[n] != ']' && p.rest[n] != '}' {
		n++
	}
	p.require(n > 0)
	return p.take(n)
}

func (p *parser) node(depth int) node {
	start := p.rest
	n := p.contents(depth)
	n.source = start[:len(start)-len(p.rest)]
	return n
}

func (p *parser) contents(depth int) node {
	p.require(depth <= maxDepth && p.rest != "")
	switch {
	case p.failed:
		return node{}
	case p.accept('['):
		return node{kind: '[', items: p.items(']', depth)}
	case p.accept('{'):
		return node{kind: '{', items: p.items('}', depth)}
	case p.accept('#'):
		n, err := strconv.Atoi(p.word())
		p.require(err == nil && p.accept(':') && uint(n) <= uint(len(p.rest)))
		if p.failed {
			return node{}
		}
		return node{kind: '#', text: p.take(n)}
	case p.rest[0] == '"':
		quoted, _ := strconv.QuotedPrefix(p.rest)
		text, err := strconv.Unquote(p.take(len(quoted)))
		p.require(err == nil)
		return node{kind: '"', text: text}
	}
	return node{text: p.word()}
}

func (p *parser) items(end byte, depth int) (items []node) {
	for !p.failed && !p.accept(end) {
		p.require(len(items) == 0 || p.accept(' '))
		items = append(items, p.node(depth+1))
		if end == '}' {
			p.require(p.accept(':'))
			items = append(items, p.node(depth+1))
		}
	}
	return items
}

// assign sets v, and reports whether the node suits its type.
func (n node) assign(v reflect.Value, handles Handles) bool {
	switch kind := v.Kind(); {
	case n.kind == 0 && n.text == "nil":
		v.SetZero()
	case kind == reflect.Pointer:
		target := v
		if v.IsNil() {
			target = reflect.New(v.Type().Elem())
		}
		if !n.assign(target.Elem(), handles) {
			return false
		}
		v.Set(target)
	case n.kind == 0:
		return n.assignWord(v, handles)
	case n.kind == '"' && kind == reflect.String:
		v.SetString(n.text)
	case n.kind == '"' && handles != nil:
		number, found := handles.Find(v.Type(), n.text)
		if found {
			v.SetUint(number)
		}
		return found
	case (n.kind == '[' || n.kind == '#') && (kind == reflect.Slice || kind == reflect.Array):
		n.assignList(v, handles)
	case n.kind == '{' && kind == reflect.Struct:
		n.assignFields(v, handles)
	case n.kind == '{' && kind == reflect.Map:
		n.assignEntries(v, handles)
	default:
		return false
	}
	return true
}

func (n node) assignWord(v reflect.Value, handles Handles) bool {
	switch {
	case v.Kind() == reflect.Bool && (n.text == "true" || n.text == "false"):
		v.SetBool(n.text == "true")
		return true
	case v.CanInt():
		number, err := strconv.ParseInt(n.text, 10, v.Type().Bits())
		return set(v.SetInt, number, err)
	case v.CanUint():
		number, err := strconv.ParseUint(n.text, 10, v.Type().Bits())
		if handles != nil {
			number = handles.Renumber(v.Type(), number)
		}
		return set(v.SetUint, number, err)
	case v.CanFloat():
		number, err := strconv.ParseFloat(n.text, v.Type().Bits())
		return set(v.SetFloat, number, err)
	}
	return false
}

func set[T int64 | uint64 | float64](setter func(T), number T, err error) bool {
	if err == nil {
		setter(number)
	}
	return err == nil
}

func (n node) assignList(v reflect.Value, handles Handles) {
	length := len(n.items) + len(n.text)
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), length, length))
	}
	for i := range min(length, v.Len()) {
		if n.kind == '#' {
			node{text: strconv.Itoa(int(n.text[i]))}.assign(v.Index(i), handles)
		} else {
			n.items[i].assign(v.Index(i), handles)
		}
	}
}

func (n node) assignFields(v reflect.Value, handles Handles) {
	for i := range v.NumField() {
		field := v.Type().Field(i)
		for k := 0; k < len(n.items); k += 2 {
			if n.items[k].text == field.Name {
				// A value made from the field's address is settable even if the field is unexported.
				n.items[k+1].assign(reflect.NewAt(field.Type, unsafe.Pointer(v.Field(i).UnsafeAddr())).Elem(), handles)
			}
		}
	}
}

func (n node) assignEntries(v reflect.Value, handles Handles) {
	v.Set(reflect.MakeMap(v.Type()))
	for k := 0; k < len(n.items); k += 2 {
		key, element := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		if n.items[k].assign(key, handles) && n.items[k+1].assign(element, handles) {
			v.SetMapIndex(key, element)
		}
	}
}
