// Package catalog reads and writes the index of a site of carts.
//
// vole site writes the index, as [FileName] in the site's folder, and the shelf
// follows a site by it. An index is untrusted: [Parse] returns only text that is
// safe to show, and paths that stay under the site's own address.
package catalog

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"vole/cart/host/cartfile"
	"vole/tools/internal/plain"
)

// FileName is the index's name, beside the site's index.html.
const FileName = "index.json"

// Version is that of a new index, and the newest that Parse reads.
const Version = 1

// Limits of an index.
const (
	MaxSize  = 32 << 20 // bytes of the file
	MaxCarts = 20_000
	maxText  = 16 << 10 // bytes of any one text, which is all that a cart's manifest can hold
	maxPath  = 255
)

// Index lists the carts of a site.
type Index struct {
	Title string
	Carts []Cart
}

// Cart is one cart of a site. Its paths are relative to the folder of the index,
// and need no escaping in an address.
type Cart struct {
	// ID is what the cart calls itself. Two carts may have the same.
	ID          string `json:"id"`
	Title       string `json:"title"`
	Author      string `json:"author,omitempty"`
	Description string `json:"description,omitempty"` // may have several lines
	// Path is that of the .cart. No other cart of the site has it, and it stays when the cart is updated.
	Path    string `json:"cart"`
	Label   string `json:"label,omitempty"`   // the path of a PNG file
	Preview string `json:"preview,omitempty"` // the path of a GIF file
	Page    string `json:"page,omitempty"`    // the path of the page that plays it
	Size    int64  `json:"size"`              // of the .cart, in bytes
	SHA256  string `json:"sha256"`            // of the .cart, as [Digest] returns it
}

// Digest returns the SHA-256 digest of a file, in lower-case hexadecimal.
func Digest(file []byte) string {
	sum := sha256.Sum256(file)
	return hex.EncodeToString(sum[:])
}

type stored struct {
	Version int      `json:"vole_site"`
	Title   string   `json:"title"`
	Carts   cartList `json:"carts"`
}

// Encode returns the index as a file. It refuses one that Parse would refuse.
func (x *Index) Encode() ([]byte, error) {
	data, err := json.MarshalIndent(stored{Version, x.Title, append(cartList{}, x.Carts...)}, "", "\t")
	if err != nil {
		return nil, err
	}
	data = append(data, '\n')
	if _, err := Parse(FileName, data); err != nil {
		return nil, err
	}
	return data, nil
}

// Parse reads an index. Errors begin with name.
func Parse(name string, data []byte) (*Index, error) {
	index, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return index, nil
}

func parse(data []byte) (*Index, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("the index is over the limit of %d MiB", MaxSize>>20)
	}
	data = plain.Decode(data)
	// The version comes first, as it decides what the rest means.
	var head struct {
		Version int `json:"vole_site"`
	}
	err := json.Unmarshal(data, &head)
	switch {
	case err != nil:
		return nil, fmt.Errorf("it is damaged, or isn't the index of a Vole site: %w", err)
	case head.Version < 1:
		return nil, errors.New("it isn't the index of a Vole site; vole site makes one")
	case head.Version > Version:
		return nil, fmt.Errorf("the index has version %d and this Vole reads up to %d; update Vole", head.Version, Version)
	}
	var file stored
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	if len(file.Title) > maxText {
		return nil, errLongText
	}
	return &Index{Title: plain.Line(file.Title), Carts: file.Carts}, nil
}

// A cartList checks each cart as it is read, so that a list of millions is refused before it fills the memory.
type cartList []Cart

func (list *cartList) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if first, _ := decoder.Token(); first != json.Delim('[') { // the whole file is known to be JSON
		return errors.New("its carts aren't a list")
	}
	*list = nil
	paths := map[string]bool{}
	for decoder.More() {
		if len(*list) == MaxCarts {
			return fmt.Errorf("the index is over the limit of %d carts", MaxCarts)
		}
		var c Cart
		err := decoder.Decode(&c)
		if err == nil {
			err = c.check()
		}
		if err == nil && paths[c.Path] {
			err = fmt.Errorf("an earlier cart has the path %q too", c.Path)
		}
		if err != nil {
			return fmt.Errorf("cart %d: %w", len(*list)+1, err)
		}
		paths[c.Path] = true
		c.ID, c.Title, c.Author, c.Description = plain.Line(c.ID), plain.Line(c.Title), plain.Line(c.Author), plain.Text(c.Description)
		*list = append(*list, c)
	}
	return nil
}

var (
	// With no colon, backslash or percent sign, and no name that starts with a dot, a path can't leave the site.
	pathPattern   = regexp.MustCompile(`^[\w-][\w.-]*(/[\w-][\w.-]*)*$`)
	digestPattern = regexp.MustCompile(`^[0-9a-f]{64}$`)
	errLongText   = fmt.Errorf("a text is over the limit of %d KiB", maxText>>10)
)

// ValidPath reports whether an index may have that path.
func ValidPath(path string) bool { return len(path) <= maxPath && pathPattern.MatchString(path) }

func (c *Cart) check() error {
	c.SHA256 = strings.ToLower(c.SHA256)
	switch {
	case c.Path == "":
		return errors.New(`it has no "cart", the path of its file`)
	case c.Size < 1 || c.Size > cartfile.MaxSize:
		return fmt.Errorf("its size is %d bytes; a .cart has from 1 byte to %d MiB", c.Size, cartfile.MaxSize>>20)
	case !digestPattern.MatchString(c.SHA256):
		return errors.New("its sha256 isn't 64 hexadecimal digits")
	case max(len(c.ID), len(c.Title), len(c.Author), len(c.Description)) > maxText:
		return errLongText
	}
	for _, path := range []string{c.Path, c.Label, c.Preview, c.Page} {
		if path != "" && !ValidPath(path) {
			return fmt.Errorf("%.80q isn't a path inside the site; its names may have only a-z, A-Z, 0-9, -, _ and, after the start, dots", path)
		}
	}
	return nil
}
