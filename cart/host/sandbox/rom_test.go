package sandbox_test

import (
	"bytes"
	"strings"
	"testing"

	"vole/machine"
	"vole/machine/rom"
)

func TestACartReadsOnlyItsROMIntoOnlyItsMemory(t *testing.T) {
	program, err := unruly()
	if err != nil {
		t.Fatal(err)
	}
	original, _ := unrulyFile()
	file := *original
	file.ROM = new(rom.ROM).Encode()
	file.ROM[rom.HeaderSize-1] = 7
	program, err = program.Recompile(&file)
	if err != nil {
		t.Fatal(err)
	}
	var printed bytes.Buffer
	c, err := program.Boot(machine.Setup{Values: []string{"do=read the ROM"}}, &printed)
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	if err := run(c, 3); err == nil || !strings.Contains(err.Error(), "outside its memory") || !strings.HasPrefix(printed.String(), "[86 111 108][7 0 0][0 0 0]") {
		t.Errorf("it read %s, and then: %v", &printed, err)
	}
	file.ROM = file.ROM[:20]
	if _, err := program.Recompile(&file); err == nil || !strings.Contains(err.Error(), "ROM is damaged") {
		t.Errorf("with half a header: %v", err)
	}
}
