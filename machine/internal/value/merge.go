package value

// KeepUnknownFields returns text with the fields added that only old has, in the
// outer struct and in the structs that are its fields. Two structs with no field
// in common are taken to be of unrelated types, and nothing is added.
func KeepUnknownFields(text, old string) string {
	if text == old || old == "" || old[0] != '{' {
		return text
	}
	newer, newerOK := parse(text)
	older, olderOK := parse(old)
	if !newerOK || !olderOK {
		return text
	}
	return string(appendMerged(nil, newer, older))
}

func appendMerged(data []byte, newer, older node) []byte {
	if !newer.isStruct() || !older.isStruct() {
		return append(data, newer.source...)
	}
	start, related := len(data), false
	separator := byte('{')
	appendName := func(name node) {
		data = append(append(append(data, separator), name.source...), ':')
		separator = ' '
	}
	for i := 0; i < len(newer.items); i += 2 {
		oldValue, found := older.field(newer.items[i].text)
		related = related || found
		appendName(newer.items[i])
		data = appendMerged(data, newer.items[i+1], oldValue)
	}
	if !related {
		return append(data[:start], newer.source...)
	}
	for i := 0; i < len(older.items); i += 2 {
		if _, known := newer.field(older.items[i].text); !known {
			appendName(older.items[i])
			data = append(data, older.items[i+1].source...)
		}
	}
	return append(data, '}')
}

// isStruct tells a struct from a map by its first key, which is a Go name.
func (n node) isStruct() bool {
	if n.kind != '{' || len(n.items) == 0 || n.items[0].kind != 0 {
		return false
	}
	switch key := n.items[0].text; key {
	case "true", "false", "nil", "NaN":
		return false
	default:
		return key[0] >= 'A' // a number starts with a digit or a sign
	}
}

func (n node) field(name string) (value node, found bool) {
	for i := 0; i < len(n.items); i += 2 {
		if n.items[i].text == name {
			return n.items[i+1], true
		}
	}
	return node{}, false
}
