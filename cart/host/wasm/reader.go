// Package wasm rewrites a cart's WebAssembly: when it is built, to run faster,
// and when it is loaded, so that the sandbox can stop it and copy its state. In a
// browser it also moves the cart into a window of the player's memory.
//
// It reads the subset that the Go toolchain writes and refuses the rest, which
// also keeps a stranger's claimed sizes from reaching the compiler's allocator.
// The compiler still validates what comes out.
package wasm

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// A reader consumes bytes. Its first error empties it, so loops over it end.
type reader struct {
	rest []byte
	err  *error // shared with the readers of its parts
}

var errShort = errors.New("it is cut short")

func (r *reader) fail(err error) {
	if *r.err == nil {
		*r.err = err
	}
	r.rest = nil
}

func (r *reader) require(ok bool, what string) {
	if !ok {
		r.fail(fmt.Errorf("it has %s", what))
	}
}

func (r *reader) more() bool { return len(r.rest) > 0 && *r.err == nil }

func (r *reader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.fail(errShort)
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) byte() (b byte) {
	if len(r.rest) == 0 {
		r.fail(errShort)
		return 0
	}
	b, r.rest = r.rest[0], r.rest[1:]
	return b
}

// number reads an unsigned LEB128 number.
func (r *reader) number() int {
	if len(r.rest) > 0 && r.rest[0] < 0x80 {
		return int(r.byte())
	}
	n, length := binary.Uvarint(r.rest)
	if length <= 0 || length > 5 || n >= 1<<31 {
		r.fail(errors.New("it has a number out of range"))
		return 0
	}
	r.rest = r.rest[length:]
	return int(n)
}

// signed reads a signed LEB128 number.
func (r *reader) signed() (n int64) {
	for shift := 0; shift < 64; shift += 7 {
		b := r.byte()
		n |= int64(b&0x7F) << shift
		if b < 0x80 {
			unused := max(57-shift, 0)
			return n << unused >> unused
		}
	}
	r.fail(errors.New("it has a number out of range"))
	return 0
}

// sized reads a length and that many bytes.
func (r *reader) sized() []byte { return r.take(r.number()) }

func (r *reader) part() *reader { return &reader{r.sized(), r.err} }

// each reads a count of at most limit, and calls item that many times.
func (r *reader) each(limit int, item func(i int)) (count int) {
	count = r.number()
	r.require(count <= limit && count <= len(r.rest), "a list that is too long")
	for i := 0; i < count && *r.err == nil; i++ {
		item(i)
	}
	return count
}

// since returns what has been read since the reader held start.
func (r *reader) since(start []byte) []byte { return start[:len(start)-len(r.rest)] }

func appendNumber(data []byte, n int) []byte { return binary.AppendUvarint(data, uint64(n)) }

func appendSized(data, part []byte) []byte { return append(appendNumber(data, len(part)), part...) }

// appendConstant appends i32.const n, for n of 0 or more.
func appendConstant(code []byte, n int) []byte {
	code = append(code, opI32Const)
	for ; n >= 0x40; n >>= 7 {
		code = append(code, byte(n)|0x80)
	}
	return append(code, byte(n))
}
