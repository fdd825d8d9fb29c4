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

// A packedBank is an entry of the archive, ready to be written.
type packedBank struct {
	header zip.FileHeader
	data   []byte
}

var errROMTooLarge = fmt.Errorf("its ROM is over the limit of %d MiB", rom.MaxSize>>20)

// packROM returns a ROM's banks, and about how many bytes they will add to the archive.
func packROM(data []byte) (banks []packedBank, size int, err error) {
	if len(data) > rom.MaxSize {
		return nil, 0, errROMTooLarge
	}
	// A small ROM is packed tightly. That would take seconds for a large one.
	const tight, quick, largestSmall, headersSize = 7, 1, 8 << 20, 128
	level := tight
	if len(data) > largestSmall {
		level = quick
	}
	packers := sync.Pool{New: func() any { return newDeflater(level) }}
	banks = make([]packedBank, bankCount(len(data)))
	err = eachBank(data, func(i int, bank []byte) error {
		packer := packers.Get().(deflater)
		defer packers.Put(packer)
		packed, method, err := packBank(packer, bank)
		banks[i] = packedBank{zip.FileHeader{
			Name: bankName(i), Method: method, CRC32: crc32.ChecksumIEEE(bank), CompressedSize64: uint64(len(packed)), UncompressedSize64: uint64(len(bank)),
		}, packed}
		return err
	})
	for _, bank := range banks {
		size += len(bank.data) + headersSize
	}
	return banks, size, err
}

// A deflater is the compressor of whichever package is built in.
type deflater interface {
	io.WriteCloser
	Reset(io.Writer)
}

// packBank deflates a bank, unless a few pieces of it show that there is little to gain, as with music.
func packBank(packer deflater, bank []byte) (packed []byte, method uint16, err error) {
	deflate := func(data []byte) ([]byte, error) {
		var out bytes.Buffer
		packer.Reset(&out)
		_, err := packer.Write(data)
		err = errors.Join(err, packer.Close())
		return out.Bytes(), err
	}
	const pieces, pieceSize = 8, 2048
	var sample []byte
	for i := range pieces {
		rest := bank[len(bank)*i/pieces:]
		sample = append(sample, rest[:min(len(rest), pieceSize)]...)
	}
	trial, err := deflate(sample)
	if err != nil || len(trial) > len(sample)*7/8 {
		return bank, zip.Store, err
	}
	packed, err = deflate(bank)
	return packed, zip.Deflate, err
}

func writeROM(archive *zip.Writer, banks []packedBank) error {
	for i := range banks {
		w, err := archive.CreateRaw(&banks[i].header)
		if err != nil {
			return err
		}
		if _, err := w.Write(banks[i].data); err != nil {
			return err
		}
	}
	return nil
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
