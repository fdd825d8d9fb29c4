package xmltree

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"

	"vole/tools/studio/history"
)

func (n *Node) change(c content) { history.Set(n.document.track, &n.content, c) }

// find returns where an attribute is written in the start tag: its whole span, then its name's, then its value's with the quotes.
func (n *Node) find(name string) []int {
	for _, match := range attributePattern.FindAllStringSubmatchIndex(n.start, -1) {
		if n.start[match[2]:match[3]] == name {
			return match
		}
	}
	return nil
}

// Set changes an attribute where it stands, or adds it after the others.
func (n *Node) Set(name, value string) {
	i := n.index(name)
	if i >= 0 && n.attributes[i].Value == value {
		return
	}
	c := n.content
	c.attributes = slices.Clone(c.attributes)
	if match := n.find(name); match != nil && i >= 0 {
		c.start = c.start[:match[4]+1] + Escape(value) + c.start[match[5]-1:]
		c.attributes[i].Value = value
	} else {
		at := tagEndPattern.FindStringIndex(c.start)[0]
		c.start = c.start[:at] + " " + name + `="` + Escape(value) + `"` + c.start[at:]
		c.attributes = append(c.attributes, xml.Attr{Name: xml.Name{Local: name}, Value: value})
	}
	n.change(c)
}

// SetNumber is Set for a number. One that already has the value keeps its spelling.
func (n *Node) SetNumber(name string, value float64) {
	if n.Float(name, value+1) != value {
		n.Set(name, strconv.FormatFloat(value, 'f', -1, 64))
	}
}

// Unset removes an attribute.
func (n *Node) Unset(name string) {
	i, match := n.index(name), n.find(name)
	if i < 0 || match == nil {
		return
	}
	c := n.content
	c.start = c.start[:match[0]] + c.start[match[1]:]
	c.attributes = slices.Delete(slices.Clone(c.attributes), i, i+1)
	n.change(c)
}

// New returns an element that is not yet in the document, with attributes given as name, value, name, value.
func (d *Document) New(name string, attributes ...string) *Node {
	n := &Node{Name: name, document: d}
	tag := []string{"<" + name}
	for pair := range slices.Chunk(attributes, 2) {
		tag = append(tag, pair[0]+`="`+Escape(pair[1])+`"`)
		n.attributes = append(n.attributes, xml.Attr{Name: xml.Name{Local: pair[0]}, Value: pair[1]})
	}
	n.start = strings.Join(tag, " ") + "/>"
	return n
}

// Clone returns a copy of n and all inside it, which is not yet in the document.
func (n *Node) Clone() *Node {
	clone := *n
	clone.parent, clone.children = nil, nil
	for _, child := range n.children {
		child = child.Clone()
		child.parent = &clone
		clone.children = append(clone.children, child)
	}
	return &clone
}

// Add makes an element and puts it last in n.
func (n *Node) Add(name string, attributes ...string) *Node {
	child := n.document.New(name, attributes...)
	n.Insert(child, nil)
	return child
}

// opened returns the element's tags in the form that can hold content.
func (n *Node) opened() (start, end string) {
	if n.end != "" {
		return n.start, n.end
	}
	start = n.start[:tagEndPattern.FindStringIndex(n.start)[0]]
	return start + ">", "</" + strings.Fields(start[1:])[0] + ">" // the name as written, with any prefix
}

func (n *Node) isSpace() bool {
	return n.Name == "" && !strings.ContainsFunc(n.start, func(r rune) bool { return r > ' ' })
}

// Indent returns the spaces that start the element's line.
func (n *Node) Indent() string {
	if n.parent == nil {
		return ""
	}
	if i := slices.Index(n.parent.children, n); i > 0 && n.parent.children[i-1].isSpace() {
		space := n.parent.children[i-1].start
		return space[strings.LastIndexByte(space, '\n')+1:]
	}
	return ""
}

// Insert puts child on a line of its own in n, before the element before or, if that is nil, last.
func (n *Node) Insert(child, before *Node) {
	d := n.document
	line := func(indent string) *Node {
		return &Node{document: d, content: content{start: d.Newline + indent, text: "\n" + indent}}
	}
	step := " "
	if first := d.Root.Elements(""); len(first) > 0 {
		step = first[0].Indent()
	}
	c := n.content
	c.start, c.end = n.opened()
	c.children = slices.Clone(c.children)
	if len(c.children) == 0 {
		c.children = []*Node{line(n.Indent())}
	}
	at := slices.Index(c.children, before)
	if at < 0 {
		at = len(c.children)
	}
	if at > 0 && c.children[at-1].isSpace() {
		at--
	}
	c.children = slices.Insert(c.children, at, line(n.Indent()+step), child)
	n.change(c)
	child.adopt(n)
}

func (n *Node) adopt(parent *Node) {
	c := n.content
	c.parent = parent
	n.change(c)
}

// Remove takes the element, and the line that it stood on, out of the document.
func (n *Node) Remove() {
	c := n.parent.content
	i := slices.Index(c.children, n)
	from := i
	if i > 0 && c.children[i-1].isSpace() {
		from--
	}
	c.children = slices.Delete(slices.Clone(c.children), from, i+1)
	n.parent.change(c)
	n.adopt(nil)
}

// Empty reports whether the element holds nothing but spaces.
func (n *Node) Empty() bool {
	return !slices.ContainsFunc(n.children, func(child *Node) bool { return !child.isSpace() })
}

// Clear takes out all that the element holds.
func (n *Node) Clear() {
	c := n.content
	c.children = nil
	n.change(c)
}
