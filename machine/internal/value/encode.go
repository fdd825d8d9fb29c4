// Package value writes Go values as text and reads them back, for saves and
// the debug overlay.
//
//	12  -3.5  true  nil  "text"  #3:abc (bytes)  [1 2 3]  {name:"Ada" best:12}
//
// It exists beside encoding/json because carts keep their state in unexported
// fields, and because that package would double the size of a small cart.
package value

import (
	"errors"
	"reflect"
	"slices"
	"sort"
	"strconv"
)

// maxDepth bounds nesting, which also catches a cycle of pointers.
const maxDepth = 200

// Handles are types of unsigned number that stand for things with names, and
// are written as those names where they have one.
type Handles interface {
	Has(reflect.Type) bool
	// Name returns the name of a number, if its type is a handle's and it has one.
	Name(t reflect.Type, number uint64) (string, bool)
	// Find undoes Name.
	Find(t reflect.Type, name string) (uint64, bool)
	// Renumber returns what an unsigned number of any type means when it is read without a name.
	Renumber(t reflect.Type, number uint64) uint64
}

// Append adds the text of v to data. It stops with an error when the result
// passes limit bytes, and returns what it has by then. handles may be nil.
func Append(data []byte, v any, limit int, handles Handles) ([]byte, error) {
	e := encoder{data: data, limit: limit, handles: handles}
	e.value(reflect.ValueOf(v), 0)
	return e.data, e.err
}

// Show is Append for a person to read. It takes any value, and ends what is
// longer than limit, or would repeat itself, with an ellipsis.
func Show(data []byte, v any, limit int, handles Handles) []byte {
	const ellipsis = "…"
	e := encoder{data: data, limit: limit, handles: handles, showing: true}
	e.value(reflect.ValueOf(v), 0)
	if e.err != nil {
		return append(e.data[:min(len(e.data), limit-len(ellipsis))], ellipsis...)
	}
	return e.data
}

type encoder struct {
	showing bool
	within  []uintptr // when showing: the pointers that have led here
	data    []byte
	limit   int
	handles Handles
	err     error
}

func (e *encoder) write(text string) { e.data = append(e.data, text...) }

func (e *encoder) value(v reflect.Value, depth int) {
	if e.err == nil && depth > maxDepth {
		e.err = errors.New("the value refers to itself, or nests over " + strconv.Itoa(maxDepth) + " deep")
	}
	if e.err != nil {
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Invalid || isNil(v):
		e.write("nil")
	case kind == reflect.Bool:
		e.data = strconv.AppendBool(e.data, v.Bool())
	case v.CanInt():
		e.data = strconv.AppendInt(e.data, v.Int(), 10)
	case v.CanUint():
		e.unsigned(v)
	case v.CanFloat():
		e.data = strconv.AppendFloat(e.data, v.Float(), 'g', -1, v.Type().Bits())
	case kind == reflect.String:
		e.data = strconv.AppendQuote(e.data, v.String())
	case kind == reflect.Pointer && e.showing:
		e.showTarget(v, depth+1)
	case kind == reflect.Pointer, kind == reflect.Interface && e.showing:
		e.value(v.Elem(), depth+1)
	case kind == reflect.Slice || kind == reflect.Array:
		e.list(v, depth+1)
	case kind == reflect.Struct:
		e.fields(v, depth+1)
	case kind == reflect.Map:
		e.entries(v, depth+1)
	case e.showing:
		e.write(kind.String())
	default:
		e.err = errors.New("a " + v.Type().String() + " can't be stored; use numbers, strings, slices, maps and structs")
	}
	if e.err == nil && len(e.data) > e.limit {
		e.err = errors.New("the value needs more than " + strconv.Itoa(e.limit) + " bytes")
	}
}

// showTarget shows what a pointer points to, unless that is a struct that it is inside of.
func (e *encoder) showTarget(v reflect.Value, depth int) {
	if v.Elem().Kind() == reflect.Struct && slices.Contains(e.within, v.Pointer()) {
		e.write("…")
		return
	}
	e.within = append(e.within, v.Pointer())
	e.value(v.Elem(), depth)
	e.within = e.within[:len(e.within)-1]
}

func (e *encoder) unsigned(v reflect.Value) {
	if e.handles != nil {
		if name, named := e.handles.Name(v.Type(), v.Uint()); named {
			e.data = strconv.AppendQuote(e.data, name)
			return
		}
	}
	e.data = strconv.AppendUint(e.data, v.Uint(), 10)
}

func isNil(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface, reflect.Func, reflect.Chan:
		return v.IsNil()
	}
	return false
}

// sequence writes n items between two brackets.
func (e *encoder) sequence(brackets string, n int, item func(i int)) {
	e.write(brackets[:1])
	for i := 0; i < n && e.err == nil; i++ {
		if i > 0 {
			e.write(" ")
		}
		item(i)
	}
	e.write(brackets[1:])
}

func (e *encoder) list(v reflect.Value, depth int) {
	if element := v.Type().Elem(); element.Kind() != reflect.Uint8 || e.showing || e.handles != nil && e.handles.Has(element) {
		e.sequence("[]", v.Len(), func(i int) { e.value(v.Index(i), depth) })
		return
	}
	e.write("#" + strconv.Itoa(v.Len()) + ":")
	for i := range min(v.Len(), e.limit) {
		e.data = append(e.data, byte(v.Index(i).Uint()))
	}
}

func (e *encoder) fields(v reflect.Value, depth int) {
	e.sequence("{}", v.NumField(), func(i int) {
		e.write(v.Type().Field(i).Name + ":")
		e.value(v.Field(i), depth)
	})
}

// entries sorts a map by the text of its entries, so that equal maps give equal bytes.
func (e *encoder) entries(v reflect.Value, depth int) {
	var texts []string
	room := e.limit - len(e.data)
	for entry := v.MapRange(); e.err == nil && room >= 0 && entry.Next(); {
		one := encoder{limit: e.limit, handles: e.handles, showing: e.showing, within: e.within}
		one.value(entry.Key(), depth)
		one.write(":")
		one.value(entry.Value(), depth)
		texts, room, e.err = append(texts, string(one.data)), room-len(one.data), one.err
	}
	sort.Strings(texts)
	e.sequence("{}", len(texts), func(i int) { e.write(texts[i]) })
}
