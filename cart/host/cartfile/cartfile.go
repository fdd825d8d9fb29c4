// Package cartfile reads and writes .cart files.
//
// A .cart is a zip archive of:
//
//	manifest.json   {"format": 1, "title": ..., "author": ..., "id": ..., "package": ...}
//	label.png       the picture on the shelf
//	preview.replay  the input log of the shelf's moving preview, if there is one
//	cart.wasm       the game, as package guest describes
//	source.zip      the files that it was built from, if its maker put them in
//	rom/000 and on  its assets, as package rom describes, in banks of 2 MiB
//
// A .cart.png is a picture that carries that archive. Whatever reads one reads the other.
//
// The format's version covers the memory map, the drawing commands and the
// guest's exports too. Everything in the file can be a stranger's.
package cartfile

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"slices"
)

// Format is the version of a new cart, and the newest that Decode reads.
const Format = 2

// Limits of a .cart.
const (
	MaxSize      = 256 << 20 // bytes of the file
	maxCode      = 64 << 20  // bytes, unpacked
	MaxLabelSide = 1280      // pixels
	maxLabel     = 4 << 20
	maxPreview   = 1 << 20
	maxManifest  = 16 << 10
)

// Manifest describes a cart.
type Manifest struct {
	Format  int    `json:"format"`
	Title   string `json:"title"`
	Author  string `json:"author,omitempty"`
	ID      string `json:"id"`      // names its saves
	Package string `json:"package"` // its import path, which tells its own code in a traceback
	// Description is a few sentences of plain text about the game.
	Description string `json:"description,omitempty"`
	// The maker has turned these off for the game's players.
	NoRewind bool `json:"no_rewind,omitempty"`
	NoStates bool `json:"no_states,omitempty"`
	// Server is the meeting server at which the game hosts once it is exported.
	Server string `json:"server,omitempty"`
	// RemixOf credits the games that this one was made from, the nearest first.
	RemixOf []string `json:"remix_of,omitempty"`
}

// Header is all of a cart but its code, its ROM and its source.
type Header struct {
	Manifest
	Label   []byte // a PNG file, or empty
	Preview []byte // an input log, or empty
	// HasSource says that the file which was read has a [Cart.Source]. Writing ignores it.
	HasSource bool
}

// Cart is the contents of a .cart file.
type Cart struct {
	Header
	Code []byte // a wasm module
	ROM  []byte // empty in format 1, where the assets are in the code
	// Source is a zip archive of the folder that the cart was built from, or empty.
	// Playing never opens it, and the digest leaves it out.
	Source []byte
}

const sourceEntry = "source.zip"

// WithoutSource returns the cart for those who will only play it.
func (c *Cart) WithoutSource() *Cart {
	bare := *c
	bare.Source, bare.HasSource = nil, false
	return &bare
}

// Digest returns a short name for the code and the assets in it.
func (c *Cart) Digest() string {
	sum := sha256.Sum256(c.Code)
	if len(c.ROM) > 0 {
		sum = sha256.Sum256(append(sum[:], digestROM(c.ROM)...))
	}
	return hex.EncodeToString(sum[:8])
}

type entry struct {
	name  string
	data  *[]byte
	limit int
}

func (c *Cart) entries(manifest *[]byte) []entry {
	return []entry{
		{"manifest.json", manifest, maxManifest},
		{"label.png", &c.Label, maxLabel},
		{"preview.replay", &c.Preview, maxPreview},
		{"cart.wasm", &c.Code, maxCode},
		{sourceEntry, &c.Source, MaxSize},
	}
}

func (e entry) tooLarge() error {
	return fmt.Errorf("its %s is over the limit of %d KiB", e.name, e.limit>>10)
}

// Encode returns the cart as a file. Equal carts give equal bytes.
func (c *Cart) Encode() ([]byte, error) { return c.encode(zip.Deflate) }

// EncodeStored is Encode with nothing compressed, for a file that something else will compress.
func (c *Cart) EncodeStored() ([]byte, error) { return c.encode(zip.Store) }

// WriteTo writes what Encode returns, without holding all of it in memory. After an error w has a part of it.
func (c *Cart) WriteTo(w io.Writer) (size int64, err error) {
	counter := &countingWriter{Writer: w}
	err = c.write(counter, zip.Deflate)
	return counter.size, err
}

func (c *Cart) encode(method uint16) ([]byte, error) {
	var file bytes.Buffer
	if err := c.write(&countingWriter{Writer: &file}, method); err != nil {
		return nil, err
	}
	return file.Bytes(), nil
}

// A countingWriter refuses to write more than a .cart can be.
type countingWriter struct {
	io.Writer
	size int64
}

func (w *countingWriter) Write(data []byte) (int, error) {
	if w.size+int64(len(data)) > MaxSize {
		return 0, errTooLarge
	}
	n, err := w.Writer.Write(data)
	w.size += int64(n)
	return n, err
}

func (c *Cart) write(file *countingWriter, method uint16) error {
	versioned := c.Manifest
	versioned.Format = cmp.Or(c.Format, Format) // a cart that was read keeps the format that its code relies on
	manifest, err := json.MarshalIndent(versioned, "", "  ")
	if err := cmp.Or(err, c.checkLabel()); err != nil {
		return err
	}
	archive := newZipWriter(file)
	for _, e := range c.entries(&manifest) {
		if len(*e.data) > e.limit {
			return e.tooLarge()
		}
		if len(*e.data) == 0 {
			continue
		}
		header := &zip.FileHeader{Name: e.name, Method: method}
		if e.name == sourceEntry {
			header.Method = zip.Store // it is compressed already
		}
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(*e.data)
		}
		if err != nil {
			return err
		}
	}
	// A ROM that wouldn't fit as it is gets compressed either way.
	if err := writeROM(archive, c.ROM, method == zip.Store && len(c.ROM)+len(c.Source) <= MaxSize-maxCode); err != nil {
		return err
	}
	return archive.Close()
}

func (h *Header) checkLabel() error {
	if len(h.Label) == 0 {
		return nil
	}
	size, err := png.DecodeConfig(bytes.NewReader(h.Label))
	if err != nil {
		return fmt.Errorf("its label.png is damaged: %w", err)
	}
	if max(size.Width, size.Height) > MaxLabelSide {
		return fmt.Errorf("its label.png is %d×%d; a label is best 320×240, and at most %d on a side", size.Width, size.Height, MaxLabelSide)
	}
	return nil
}

var errTooLarge = fmt.Errorf("it is over %d MiB, the limit for a .cart", MaxSize>>20)

// An Error says what is wrong with a cart. A caller that knows the cart by another name can give that one.
type Error struct {
	Name string
	Err  error
}

// Error returns the name, and then the cause.
func (e *Error) Error() string { return e.Name + ": " + e.Err.Error() }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Cause returns an error without the name of its cart, if it is an [Error].
func Cause(err error) error {
	if named, ok := errors.AsType[*Error](err); ok {
		return named.Err
	}
	return err
}

// Decode reads a .cart from memory. A failure is an [Error].
func Decode(name string, data []byte) (*Cart, error) {
	c, err := decode(bytes.NewReader(data), int64(len(data)), true)
	if err != nil {
		return nil, &Error{name, err}
	}
	return c, nil
}

// Read reads a .cart file.
func Read(path string) (*Cart, error) { return read(path, true) }

// ReadHeader reads a .cart file without its code and its ROM, which are most of the work.
func ReadHeader(path string) (Header, error) {
	c, err := read(path, false)
	if err != nil {
		return Header{}, err
	}
	return c.Header, nil
}

func read(path string, withCode bool) (*Cart, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, &Error{path, errors.New("it isn't a file")}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	c, err := decode(file, info.Size(), withCode)
	if err != nil {
		return nil, &Error{path, err}
	}
	return c, nil
}

func decode(file io.ReaderAt, size int64, withCode bool) (*Cart, error) {
	if size > MaxSize {
		return nil, errTooLarge
	}
	archive, err := openArchive(file, size)
	if err != nil {
		return nil, err
	}
	var c Cart
	c.HasSource = slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == sourceEntry && f.UncompressedSize64 > 0 })
	var manifest []byte
	for _, e := range c.entries(&manifest) {
		if e.data == &c.Code && !withCode {
			return &c, c.checkLabel()
		}
		if err := e.read(archive); err != nil {
			return nil, err
		}
		// The version comes first, as it decides what the rest means.
		if e.data == &manifest {
			if err := c.parse(manifest); err != nil {
				return nil, err
			}
		}
	}
	if len(c.Code) == 0 {
		return nil, errors.New("it has no cart.wasm; build it again")
	}
	if c.Format > 1 {
		c.ROM, err = readROM(archive)
		if err != nil {
			return nil, err
		}
	}
	return &c, c.checkLabel()
}

var errCutShort = errors.New("the file is cut short or damaged; get another copy")

// openArchive opens the zip archive that a file is, or that it carries as a picture.
func openArchive(file io.ReaderAt, size int64) (*zip.Reader, error) {
	start := make([]byte, 12)
	_, _ = file.ReadAt(start, 0) // the zeros that a shorter file leaves begin no known format
	isPNG := bytes.HasPrefix(start, []byte(pngSignature))
	if isPNG {
		carried, err := findInPicture(file, size)
		if err != nil {
			return nil, err
		}
		file, size = carried, carried.size
	}
	archive, err := newZipReader(file, size)
	switch {
	case err == nil:
		return archive, nil
	case isPNG || bytes.HasPrefix(start, []byte("PK")):
		return nil, errCutShort
	case isConvertedPicture(start):
		return nil, errStripped
	}
	return nil, errors.New("it isn't a Vole cart; vole build makes one")
}

// read fills the entry from the archive, if it is there.
func (e entry) read(archive *zip.Reader) error {
	for _, file := range archive.File {
		if file.Name != e.name {
			continue
		}
		if file.UncompressedSize64 > uint64(e.limit) {
			return e.tooLarge()
		}
		// Package zip stops at the stated size, and checks the checksum at the end.
		data := bytes.NewBuffer(make([]byte, 0, file.UncompressedSize64+bytes.MinRead))
		r, err := file.Open()
		if err == nil {
			_, err = data.ReadFrom(r)
		}
		if err != nil {
			return damaged(e.name, err)
		}
		*e.data = data.Bytes()
		break
	}
	return nil
}

func damaged(name string, err error) error {
	return fmt.Errorf("its %s is damaged (%w); get another copy", name, err)
}

func (m *Manifest) parse(text []byte) error {
	err := json.Unmarshal(text, m)
	switch {
	case m.Format > Format:
		return fmt.Errorf("the cart has format %d and this Vole reads up to %d; update Vole", m.Format, Format)
	case len(text) == 0 || err == nil && m.Format < 1:
		return errors.New("it is a zip archive, but not a Vole cart; vole build makes one")
	case err != nil:
		return fmt.Errorf("its manifest.json is damaged: %w", err)
	}
	return nil
}
