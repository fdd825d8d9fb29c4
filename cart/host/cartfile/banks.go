package cartfile

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"vole/machine/rom"
)

// The ROM is stored in banks, all but the last of one size, so that every core
// can pack, unpack and digest some of it.
const bankSize = 2 << 20

func bankName(i int) string { return fmt.Sprintf("rom/%03d", i) }

// eachBank calls do with every bank of a ROM, on all cores, and returns the first bank's error.
func eachBank(data []byte, do func(i int, bank []byte) error) error {
	banks := slices.Collect(slices.Chunk(data, bankSize))
	failures := make([]error, len(banks))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(banks)) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(banks); i = int(taken.Add(1)) - 1 {
				failures[i] = do(i, banks[i])
			}
		})
	}
	workers.Wait()
	return cmp.Or(failures...)
}

func bankCount(size int) int { return (size + bankSize - 1) / bankSize }

// digestROM returns the SHA-256 of each bank in turn.
func digestROM(data []byte) []byte {
	sums := make([]byte, bankCount(len(data))*sha256.Size)
	_ = eachBank(data, func(i int, bank []byte) error {
		*(*[sha256.Size]byte)(sums[i*sha256.Size:]) = sha256.Sum256(bank)
		return nil
	})
	return sums
}

var errROMTooLarge = fmt.Errorf("its ROM is over the limit of %d MiB", rom.MaxSize>>20)

// writeROM adds a ROM's banks to an archive, each as soon as it is packed and its turn has come.
func writeROM(archive *zip.Writer, data []byte, stored bool) error {
	if len(data) > rom.MaxSize {
		return errROMTooLarge
	}
	// A small ROM is packed tightly. That would take seconds for a large one.
	const tight, quick, largestSmall = 7, 1, 8 << 20
	level := tight
	if len(data) > largestSmall {
		level = quick
	}
	packers := sync.Pool{New: func() any { return &packer{deflater: newDeflater(level)} }}
	turns := make([]chan struct{}, bankCount(len(data))+1)
	for i := range turns {
		turns[i] = make(chan struct{})
	}
	close(turns[0])
	return eachBank(data, func(i int, bank []byte) error {
		defer close(turns[i+1])
		header := &zip.FileHeader{Name: bankName(i), Method: zip.Store, CRC32: crc32.ChecksumIEEE(bank), UncompressedSize64: uint64(len(bank))}
		p := packers.Get().(*packer)
		defer packers.Put(p)
		if !stored && p.isWorthPacking(bank) {
			bank, header.Method = p.deflate(bank), zip.Deflate
		}
		header.CompressedSize64 = uint64(len(bank))
		<-turns[i]
		w, err := archive.CreateRaw(header)
		if err == nil {
			_, err = w.Write(bank)
		}
		return err
	})
}

// A deflater is the compressor of whichever package is built in.
type deflater interface {
	io.WriteCloser
	Reset(io.Writer)
}

type packer struct {
	deflater
	packed bytes.Buffer
}

// deflate returns data compressed, which is good until the next call.
func (p *packer) deflate(data []byte) []byte {
	p.packed.Reset()
	p.Reset(&p.packed)
	_, _ = p.Write(data) // writing to a buffer can't fail
	_ = p.Close()
	return p.packed.Bytes()
}

// isWorthPacking tries a few pieces of a bank, since music gains next to nothing.
func (p *packer) isWorthPacking(bank []byte) bool {
	const pieces, pieceSize = 8, 2048
	var sample []byte
	for i := range pieces {
		rest := bank[len(bank)*i/pieces:]
		sample = append(sample, rest[:min(len(rest), pieceSize)]...)
	}
	return len(p.deflate(sample)) <= len(sample)*7/8
}

func readROM(archive *zip.Reader) ([]byte, error) {
	var files []*zip.File
	size := 0
	for _, file := range archive.File {
		switch {
		case file.Name != bankName(len(files)):
			continue
		case size%bankSize != 0 || file.UncompressedSize64-1 >= bankSize:
			return nil, damaged(file.Name, errors.New("the banks are of the wrong sizes"))
		case size >= rom.MaxSize:
			return nil, errROMTooLarge
		}
		files, size = append(files, file), size+int(file.UncompressedSize64)
	}
	if size == 0 {
		return nil, nil
	}
	data := make([]byte, size)
	return data, eachBank(data, func(i int, bank []byte) error {
		if err := readBank(files[i], bank); err != nil {
			return damaged(files[i].Name, err)
		}
		return nil
	})
}

func readBank(file *zip.File, bank []byte) error {
	r, err := file.Open()
	if err != nil {
		return err
	}
	defer r.Close()
	if _, err := io.ReadFull(r, bank); err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, r) // package zip checks the size and the checksum at the end
	return err
}
