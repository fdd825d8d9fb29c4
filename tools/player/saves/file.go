package saves

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"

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

func encode(data []byte) []byte {
	return append(fmt.Appendf(nil, header, crc32.ChecksumIEEE(data)), data...)
}

func decode(file []byte) ([]byte, error) {
	var version int
	if _, err := fmt.Sscanf(string(file), magic+"%d\n", &version); err == nil && version > 1 {
		return nil, errNewer
	}
	data := file[min(len(encode(nil)), len(file)):]
	if len(data) > machine.SaveSize || !bytes.Equal(encode(data), file) {
		return nil, errDamaged
	}
	return data, nil
}

func read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	file, err := io.ReadAll(io.LimitReader(f, 2*machine.SaveSize))
	if err != nil {
		return nil, err
	}
	data, err := decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}
