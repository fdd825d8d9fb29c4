package saves

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"

	"vole/machine"
)

const (
	magic  = "vole save "
	header = magic + "1\n%08x\n"
)

var (
	errDamaged = errors.New("the save is damaged")
	errNewer   = errors.New("the save is from a newer Vole; update Vole to use it")
)

// Encode returns save RAM as a file.
func Encode(data []byte) []byte {
	return append(fmt.Appendf(nil, header, crc32.ChecksumIEEE(data)), data...)
}

// Decode returns the save RAM in a file, which can be untrusted.
func Decode(file []byte) ([]byte, error) {
	line, _, _ := bytes.Cut(bytes.TrimPrefix(file, []byte(magic)), []byte("\n"))
	if version, err := strconv.Atoi(string(line)); err == nil && version > 1 && bytes.HasPrefix(file, []byte(magic)) {
		return nil, errNewer
	}
	data := file[min(len(Encode(nil)), len(file)):]
	if len(data) > machine.SaveSize || !bytes.Equal(Encode(data), file) {
		return nil, errDamaged
	}
	return data, nil
}
