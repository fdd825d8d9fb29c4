package xmltree

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
)

// record makes a change to n by calling swap, which undoes it when it is called again.
func (n *Node) record(swap func()) {
	noted := func() {
		swap()
		n.document.changes++
		for changed := n; changed != nil; changed = changed.parent {
			changed.memo = nil
		}
	}
	noted()
	n.document.track.Record(noted)
}

func (n *Node) change(c content) { n.record(func() { n.content, c = c, n.content }) }

// find returns where an attribute is written in the start tag: its whole span, then its name's, then its value's with the quotes.
func (n *Node) find(name string) []int {
	if !n.Has(name) {
		return nil
	}
	for _, match := range attributePattern.FindAllStringSubmatchIndex(n.start, -1) {
		if n.start[match[2]:match[3]] == name {
			return match
		}
	}
	return nil
}

// tagEnd returns where the start tag's name and attributes end.
func (n *Node) tagEnd() int { return len(strings.TrimRight(n.start, "/> \t\r\n")) }

// Set changes an attribute where it stands, or adds it after the others.
func (n *Node) Set(name, value string) {
	i := n.index(name)
	if i >= 0 && n.attributes[i].Value == value {
		return
	}
	c := n.content
	c.attributes = slices.Clone(c.attributes)
	if match := n.find(name); match != nil {
		c.start = c.start[:match[4]+1] + Escape(value) + c.start[match[5]-1:]
		c.attributes[i].Value = value
	} else {
		at := n.tagEnd()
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
	clone.parent, clone.memo = nil, nil
	clone.cloneChildren(n)
	return &clone
}

// CopyChildren fills an empty element, which is not yet in the document, with copies of all that is inside another.
func (n *Node) CopyChildren(from *Node) {
	n.start, n.end = n.opened()
	n.cloneChildren(from)
}

func (n *Node) cloneChildren(from *Node) {
	clones := make([]Node, len(from.children))
	n.children = make([]*Node, len(clones))
	for i, child := range from.children {
		clone := &clones[i]
		*clone = *child
		clone.parent, clone.memo, n.children[i] = n, nil, clone
		clone.cloneChildren(child)
	}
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
	start = n.start[:n.tagEnd()]
	return start + ">", "</" + start[1:strings.IndexAny(start+" ", " \t\r\n")] + ">" // the name as written, with any prefix
}

func (n *Node) isSpace() bool {
	return n.Name == "" && !strings.ContainsFunc(n.start, func(r rune) bool { return r > ' ' })
}

// place returns where a child is, or -1. It looks from the end, where edits in bulk are made.
func (n *Node) place(child *Node) int {
	i := len(n.children) - 1
	for i >= 0 && n.children[i] != child {
		i--
	}
	return i
}

// Indent returns the spaces that start the element's line.
func (n *Node) Indent() string {
	if n.parent == nil {
		return ""
	}
	if i := n.parent.place(n); i > 0 && n.parent.children[i-1].isSpace() {
		space := n.parent.children[i-1].start
		return space[strings.LastIndexByte(space, '\n')+1:]
	}
	return ""
}

// splice puts some children in place of count others. Undoing it holds only those, however many there are in all.
func (n *Node) splice(at, count int, with ...*Node) {
	n.record(func() {
		gone := slices.Clone(n.children[at : at+count])
		for _, child := range gone {
			child.parent = nil
		}
		for _, child := range with {
			child.parent = n
		}
		n.children = slices.Replace(n.children, at, at+count, with...)
		count, with = len(with), gone
	})
}

// Insert puts child on a line of its own in n, before the element before or, if that is nil, last.
func (n *Node) Insert(child, before *Node) {
	d, indent := n.document, n.Indent()
	line := func(indent string) *Node {
		return &Node{document: d, content: content{start: d.Newline + indent, text: "\n" + indent}}
	}
	if c := n.content; c.end == "" {
		c.start, c.end = n.opened()
		n.change(c)
	}
	at := len(n.children)
	if at == 0 {
		n.splice(0, 0, line(indent+d.step), child, line(indent))
		return
	}
	if before != nil {
		at = n.place(before)
	}
	if at > 0 && n.children[at-1].isSpace() {
		at--
	}
	n.splice(at, 0, line(indent+d.step), child)
}

// Remove takes the element, and the line that it stood on, out of the document.
func (n *Node) Remove() {
	if i := n.parent.place(n); i > 0 && n.parent.children[i-1].isSpace() {
		n.parent.splice(i-1, 2)
	} else {
		n.parent.splice(i, 1)
	}
}

// Empty reports whether the element holds nothing but spaces.
func (n *Node) Empty() bool {
	return !slices.ContainsFunc(n.children, func(child *Node) bool { return !child.isSpace() })
}
