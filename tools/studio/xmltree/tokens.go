package xmltree

import (
	"encoding/xml"
	"slices"
)

// Memo returns a variable in which a reader can keep what it made of the element.
// It is set to nil whenever the element, or anything in it, changes.
func (n *Node) Memo() *any { return &n.memo }

// AppendTokens adds the element, as it is now, to a list. It leaves out comments, the text
// between elements, and the children that have one of some names. Don't change the tokens.
func (n *Node) AppendTokens(list []xml.Token, without ...string) []xml.Token {
	name := xml.Name{Local: n.Name}
	list = append(list, xml.StartElement{Name: name, Attr: n.attributes})
	leaf := true
	for _, child := range n.children {
		leaf = leaf && child.Name == ""
		if child.Name != "" && !slices.Contains(without, child.Name) {
			list = child.AppendTokens(list)
		}
	}
	if leaf && len(n.children) > 0 {
		list = append(list, xml.CharData(n.Text()))
	}
	return append(list, xml.EndElement{Name: name})
}
