package machine

// A ROM is a list of runs: a 32-bit address, a 32-bit length, and that many
// bytes. It is compiled into the cart that loads it, so it is no stored format.
const (
	runHeader = 8
	romLine   = 32 // runs start and end on lines of this many bytes
)

// ROM returns what the two chips hold beyond their state at power-on, in the
// form that LoadROM takes.
func (h *hostHardware) ROM() []byte {
	now, fresh := h.Bytes(), New(0).hardware.Bytes()
	differs := func(at int) bool {
		return at < RegistersAddress && [romLine]byte(now[at:]) != [romLine]byte(fresh[at:])
	}
	var rom []byte
	for start := 0; start < RegistersAddress; start += romLine {
		if !differs(start) {
			continue
		}
		end := start
		for differs(end) {
			end += romLine
		}
		for _, n := range [2]int{start, end - start} {
			rom = append(rom, byte(n), byte(n>>8), byte(n>>16), byte(n>>24))
		}
		rom = append(rom, now[start:end]...)
		start = end
	}
	return rom
}

// LoadROM copies a cart's assets into the chips. The generated assets.Load
// calls it, which a cart does before it makes sprites, maps or sounds of its own.
func (m *hostMachine) LoadROM(rom string) {
	m.screen.Flush()
	for len(rom) > 0 {
		if len(rom) < runHeader || word(rom[4:]) > len(rom)-runHeader || word(rom)+word(rom[4:]) > RegistersAddress {
			panic("assets/assets.bin is damaged; run vole build")
		}
		end := runHeader + word(rom[4:])
		copy(m.hardware.Bytes()[word(rom):], rom[runHeader:end])
		rom = rom[end:]
	}
}

func word(s string) int { return int(s[0]) | int(s[1])<<8 | int(s[2])<<16 | int(s[3])<<24 }
