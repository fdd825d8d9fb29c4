package machine

// ValuesSize is the room for start values, in bytes.
const ValuesSize = 0x1000

// Setup is what a run starts from, beside the cart.
type Setup struct {
	Seed   uint64
	Save   []byte   // save RAM
	Values []string // start values, each as name=value; the last of a name counts
}

// StartValue returns what `vole run --set name=value` gave for name, or "".
func (m *Machine) StartValue(name string) string {
	var found []byte
	for rest := m.hardware.Values[:]; len(rest) > 0 && rest[0] != 0; {
		entry := zeroTerminated(rest)
		if key, value, _ := cutValue(entry); string(key) == name {
			found = value
		}
		rest = rest[min(len(entry)+1, len(rest)):]
	}
	return string(found)
}

func cutValue(entry []byte) (name, value []byte, found bool) {
	for i, b := range entry {
		if b == '=' {
			return entry[:i], entry[i+1:], true
		}
	}
	return entry, nil, false
}
