package gfx

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"reflect"
	"strings"
	"testing"
)

// Carts have the memory map and the commands baked in. If this test fails, the
// change probably breaks every cart that has been built.
func TestDatasheet(t *testing.T) {
	text, err := os.ReadFile("../docs/graphics.md")
	if err != nil {
		t.Fatal(err)
	}
	want := func(format string, values ...any) {
		if row := fmt.Sprintf(format, values...); !strings.Contains(string(text), row) {
			t.Errorf("docs/graphics.md lacks:\n%s", row)
		}
	}
	for field := range reflect.TypeFor[Chip]().Fields() {
		if field.Name != "_" {
			want("| `0x%06X` | %d | `%s` |", field.Offset, field.Type.Size(), field.Name)
		}
	}
	for _, record := range []any{
		registers{}, state{}, Fill{}, fontEntry{}, glyphEntry{}, tileEntry{}, layerEntry{}, frameEntry{}, command{},
		sizeOperands{}, lineOperands{}, arcOperands{}, triangleOperands{}, spriteOperands{}, nineSliceOperands{},
		textOperands{}, texturedOperands{}, vertexOperands{}, floorOperands{}, lampOperands{},
	} {
		var fields []string
		layout, next := reflect.TypeOf(record), uintptr(0)
		for field := range layout.Fields() {
			if field.Offset != next {
				t.Errorf("%v has hidden padding before %s", layout, field.Name)
			}
			next += field.Type.Size()
			if field.Name != "_" {
				fields = append(fields, fmt.Sprintf("%d `%s`%s", field.Offset, field.Name, typeName(field.Type)))
			}
		}
		if next != layout.Size() || strings.HasSuffix(layout.Name(), "Operands") && next > maxOperandSlots*slotSize {
			t.Errorf("%v has hidden padding at its end, or outgrows the queue's", layout)
		}
		want("| `%s` | %d | %s |", layout.Name(), layout.Size(), strings.Join(fields, ", "))
	}
	for number, name := range opcodeNames(t) {
		want("| %d | `%s` |", number, strings.TrimPrefix(name, "op"))
	}
}

func typeName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct:
		if first := t.Field(0).Type; t.NumField() == 4 && t.Size() == 4*first.Size() {
			return typeName(first) + "×4"
		}
		return ""
	case reflect.Array:
		return fmt.Sprintf("%s×%d", typeName(t.Elem()), t.Len())
	}
	return fmt.Sprintf(" %c%d", t.Kind().String()[0], t.Bits())
}

func opcodeNames(t *testing.T) (names []string) {
	file, err := parser.ParseFile(token.NewFileSet(), "queue.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && strings.HasPrefix(spec.Names[0].Name, "op") && spec.Names[0].Name != "opROMSprite" {
			names = append(names, spec.Names[0].Name)
		}
	}
	return names
}
