package pack

import (
	"reflect"
	"strconv"
)

// literal spells plain data as Go: a line for each field of the outermost
// struct and for each element of the outermost lists, and no zero fields.
func literal[T any](s *source, value T) string {
	return string(s.appendLiteral(nil, reflect.ValueOf(value), true, true))
}

func (s *source) appendLiteral(text []byte, value reflect.Value, typed, tall bool) []byte {
	switch kind := value.Kind(); {
	case kind == reflect.String:
		return strconv.AppendQuote(text, value.String())
	case kind == reflect.Bool:
		return strconv.AppendBool(text, value.Bool())
	case value.CanInt():
		return strconv.AppendInt(text, value.Int(), 10)
	case value.CanUint():
		return strconv.AppendUint(text, value.Uint(), 10)
	case value.CanFloat():
		return strconv.AppendFloat(text, value.Float(), 'g', -1, 64)
	case value.Type() == reflect.TypeFor[[]uint16]():
		return append(text, s.gridValues(value.Interface().([]uint16))...)
	}
	if typed {
		text = append(text, value.Type().String()...)
	}
	opening, separator := "{", ", "
	if tall {
		opening, separator = "{\n", ",\n"
	}
	text = append(text, opening...)
	if value.Kind() == reflect.Slice {
		for i := range value.Len() {
			text = append(s.appendLiteral(text, value.Index(i), false, false), separator...)
		}
		return append(text, '}')
	}
	for i := range value.NumField() {
		if field := value.Field(i); !field.IsZero() && (field.Kind() != reflect.Slice || field.Len() > 0) {
			text = append(append(text, value.Type().Field(i).Name...), ": "...)
			text = append(s.appendLiteral(text, field, true, tall && field.Kind() == reflect.Slice), separator...)
		}
	}
	return append(text, '}')
}
