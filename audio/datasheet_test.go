package audio

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
)

// TestDatasheetMatchesTheStructs holds the guide's tables to the memory layout, which every built cart has baked in.
func TestDatasheetMatchesTheStructs(t *testing.T) {
	guide, err := os.ReadFile("../docs/sound.md")
	if err != nil {
		t.Fatal(err)
	}
	for heading, layout := range map[string]reflect.Type{
		"Memory map": reflect.TypeFor[Chip](), "Voice": reflect.TypeFor[Voice](), "Instrument": reflect.TypeFor[Instrument](),
		"Sound table": reflect.TypeFor[entry](), "Notes": reflect.TypeFor[Note](), "Player": reflect.TypeFor[player](),
		"Channel": reflect.TypeFor[channel](),
	} {
		_, section, _ := strings.Cut(string(guide), "\n### "+heading+"\n")
		section, _, _ = strings.Cut(section, "\n#")
		rows := 0
		for field := range layout.Fields() {
			if field.Name == "_" {
				continue
			}
			rows++
			if row := fmt.Sprintf("\n| %#x | %d | `%s` |", field.Offset, field.Type.Size(), field.Name); !strings.Contains(section, row) {
				t.Errorf("%s lacks the row %s", heading, row[1:])
			}
		}
		if got := strings.Count(section, "\n| 0x"); got != rows {
			t.Errorf("%s has %d rows for %d fields", heading, got, rows)
		}
	}
}

func TestTheChipIsFlat(t *testing.T) {
	var check func(reflect.Type)
	check = func(layout reflect.Type) {
		switch layout.Kind() {
		case reflect.Array:
			check(layout.Elem())
		case reflect.Struct:
			var size uintptr
			for field := range layout.Fields() {
				size += field.Type.Size()
				check(field.Type)
			}
			if size != layout.Size() {
				t.Errorf("%v has implicit padding", layout)
			}
		case reflect.Int8, reflect.Int16, reflect.Int32, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		default:
			t.Errorf("%v is not a fixed-width integer", layout)
		}
	}
	chip := reflect.TypeFor[Chip]()
	check(chip)
	if chip.Size() != ChipSize {
		t.Errorf("a Chip is %d bytes", chip.Size())
	}
}
