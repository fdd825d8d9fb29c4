package xmltree

import (
	"encoding/xml"
	"io"
	"slices"
)

// Memo returns a variable in which a reader can keep what it made of the element.
// It is set to nil whenever the element, or anything in it, changes.
func (n *Node) Memo() *any { return &n.memo }

// Tokens reads the element as it is now, for xml.NewTokenDecoder. It leaves out comments,
// the text between elements, and the children that have one of some names.
func (n *Node) Tokens(without ...string) xml.TokenReader {
	list := n.appendTokens(make(tokens, 0, 8), without)
	return &list
}

func (n *Node) appendTokens(list tokens, without []string) tokens {
	name := xml.Name{Local: n.Name}
	list = append(list, xml.StartElement{Name: name, Attr: n.attributes})
	leaf := true
	for _, child := range n.children {
		leaf = leaf && child.Name == ""
		if child.Name != "" && !slices.Contains(without, child.Name) {
			list = child.appendTokens(list, nil)
		}
	}
	if leaf && len(n.children) > 0 {
		list = append(list, xml.CharData(n.Text()))
	}
	return append(list, xml.EndElement{Name: name})
}

type tokens []xml.Token

// Token takes the first token off the list.
func (t *tokens) Token() (xml.Token, error) {
	if len(*t) == 0 {
		return nil, io.EOF
	}
	first := (*t)[0]
	*t = (*t)[1:]
	return first, nil
}
