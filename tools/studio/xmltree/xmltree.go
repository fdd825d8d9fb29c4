package xmltree

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"vole/tools/studio/history"
)

// maxDepth bounds the nesting of elements.
const maxDepth = 200

// Document is an XML file.
type Document struct {
	Root    *Node
	Newline string // "\n" or "\r\n"
	step    string // how much deeper each level is indented
	top     Node   // holds the root and what surrounds it
	track   *history.Track
	changes int
}

// Changes counts every change to the document, and every undo and redo of one.
func (d *Document) Changes() int { return d.changes }

// Node is an element or, if it has no name, text, a comment or a declaration.
// Methods that read are safe on a nil node.
type Node struct {
	Name     string
	document *Document
	parent   *Node
	children []*Node
	memo     any
	content
}

// content is replaced whole by a change, and never altered in place.
type content struct {
	start, end string // as written; end is empty for <a/> and for what is no element
	text       string
	attributes []xml.Attr
}

// Parse reads a document in UTF-8. Its edits are recorded on track.
func Parse(data []byte, track *history.Track) (*Document, error) {
	d := &Document{Newline: "\n", track: track}
	if bytes.Contains(data, []byte("\r\n")) {
		d.Newline = "\r\n"
	}
	source := string(data)
	decoder := xml.NewDecoder(strings.NewReader(source))
	parent, depth := &d.top, 0
	for {
		from := decoder.InputOffset()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		n := &Node{document: d, parent: parent, content: content{start: source[from:decoder.InputOffset()]}}
		switch token := token.(type) {
		case xml.EndElement:
			parent.end, parent, depth = n.start, parent.parent, depth-1
			continue
		case xml.CharData:
			n.text = string(token)
		case xml.StartElement:
			n.Name, n.attributes = token.Name.Local, token.Attr
		}
		parent.children = append(parent.children, n)
		if n.Name != "" {
			parent, depth = n, depth+1
			if depth > maxDepth {
				return nil, errors.New("its elements are nested too deeply")
			}
		}
	}
	elements := d.top.Elements("")
	if len(elements) == 0 {
		return nil, errors.New("it holds no XML")
	}
	d.Root, d.step = elements[0], " "
	if first := d.Root.Elements(""); len(first) > 0 {
		d.step = first[0].Indent()
	}
	return d, nil
}

// Pieces returns the document's text in order. The content of each element for
// which isHole is true is left out, and holes gives the index of the empty
// piece in its place, for the caller to fill. isHole can be nil.
func (d *Document) Pieces(isHole func(*Node) bool) (pieces []string, holes map[*Node]int) {
	holes = map[*Node]int{}
	var walk func(*Node)
	walk = func(n *Node) {
		if n.Name != "" && isHole != nil && isHole(n) {
			start, end := n.opened()
			holes[n] = len(pieces) + 1
			pieces = append(pieces, start, "", end)
			return
		}
		pieces = append(pieces, n.start)
		for _, child := range n.children {
			walk(child)
		}
		if n.end != "" {
			pieces = append(pieces, n.end)
		}
	}
	walk(&d.top)
	return pieces, holes
}

// Bytes returns the document's text.
func (d *Document) Bytes() []byte {
	pieces, _ := d.Pieces(nil)
	return []byte(strings.Join(pieces, ""))
}

// Parent returns the element that holds n, or nil once n is removed.
func (n *Node) Parent() *Node { return n.parent }

// Elements returns the child elements with a name, or all of them for "".
func (n *Node) Elements(name string) []*Node {
	if n == nil {
		return nil
	}
	var found []*Node
	for _, child := range n.children {
		if child.Name != "" && (name == "" || child.Name == name) {
			found = append(found, child)
		}
	}
	return found
}

// Element returns the first child element with a name, or nil.
func (n *Node) Element(name string) *Node {
	if n != nil {
		for _, child := range n.children {
			if child.Name == name {
				return child
			}
		}
	}
	return nil
}

// Walk visits n and every element inside it.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Elements("") {
		child.Walk(visit)
	}
}

// Text returns the text directly inside an element, unescaped.
func (n *Node) Text() string {
	var texts []string
	if n != nil {
		for _, child := range n.children {
			texts = append(texts, child.text)
		}
	}
	return strings.Join(texts, "")
}

// Inner returns an element's content as it is written.
func (n *Node) Inner() string {
	var pieces []string
	for _, child := range n.children {
		pieces = append(pieces, child.start, child.Inner(), child.end)
	}
	return strings.Join(pieces, "")
}

func (n *Node) index(name string) int {
	if n == nil {
		return -1
	}
	return slices.IndexFunc(n.attributes, func(a xml.Attr) bool { return a.Name == xml.Name{Local: name} })
}

// Has reports whether the element has an attribute.
func (n *Node) Has(name string) bool { return n.index(name) >= 0 }

// Get returns an attribute's value, or "".
func (n *Node) Get(name string) string {
	if i := n.index(name); i >= 0 {
		return n.attributes[i].Value
	}
	return ""
}

// Float returns an attribute's number, or otherwise if it has none within two to the 32nd.
func (n *Node) Float(name string, otherwise float64) float64 {
	if text := n.Get(name); text != "" {
		if value, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil && value > -1<<32 && value < 1<<32 {
			return value
		}
	}
	return otherwise
}

// Int returns an attribute's whole number, or 0.
func (n *Node) Int(name string) int { return int(n.Float(name, 0)) }

var attributePattern = regexp.MustCompile(`\s*([^\s=<>"']+)\s*=\s*("[^"]*"|'[^']*')`)

// Escape returns text as it is written between double quotes.
func Escape(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool {
		return r < ' ' || r > '~' || r == '"' || r == '&' || r == '\'' || r == '<' || r == '>'
	}) {
		return text
	}
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a strings.Builder doesn't fail
	return strings.ReplaceAll(out.String(), "&#34;", "&quot;")
}

// Attributes returns how many attributes the element has.
func (n *Node) Attributes() int { return len(n.attributes) }
