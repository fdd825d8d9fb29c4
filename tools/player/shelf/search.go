package shelf

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"vole/tools/player"
)

// A search looks through the carts of every row, and fetches no index.
type search struct {
	query     string
	carts     []searchable
	gathering int // counts the lists that have been asked for, so that only the last is taken
	ready     bool
}

// searchable is a cart with its folded text.
type searchable struct {
	item       player.Item
	title, all string
}

func (s *Shelf) askSearch() {
	if s.search == nil {
		s.places[s.rows[s.row].key()] = s.current().Path
		s.search = new(search)
		s.gather()
		s.fill()
	}
	s.prompt = &prompt{
		title: "Search", about: "Type part of a title, an author or a description. It looks through your carts and the sites that you follow.",
		text: s.search.query,
		changed: func(query string) {
			s.search.query = query
			s.fill()
			s.jumpTo(s.entries[0].Path)
		},
		accept: func(query string) {
			s.closePrompt()
			if query == "" {
				s.turnTo(s.row)
			}
		},
		abandon: func() {
			s.closePrompt()
			s.turnTo(s.row)
		},
	}
}

// gather reads the text of every cart for the search, in the background.
func (s *Shelf) gather() {
	search, items := s.search, slices.Clone(s.own)
	for _, site := range s.sites() {
		items = append(items, site.Items...)
	}
	search.gathering++
	number := search.gathering
	s.background(func() func() {
		carts := make([]searchable, len(items))
		for i, item := range items {
			carts[i] = readText(s.config.Library, item)
		}
		return func() {
			if s.search == search && search.gathering == number {
				search.carts, search.ready = carts, true
				s.fill()
			}
		}
	})
}

func readText(library player.Library, item player.Item) searchable {
	if l := item.Listing; l != nil {
		return searchable{item, fold(l.Title), fold(l.Title + "\n" + l.Author + "\n" + l.Description)}
	}
	header, _ := library.Header(item) // a broken cart is found by its file's name
	return searchable{item, fold(header.Title), fold(strings.Join([]string{header.Title, header.Author, item.Blurb, filepath.Base(item.Path)}, "\n"))}
}

// fold drops letter case and accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

// results returns the carts that have every word of the query, first those that have them in their titles.
func (s *search) results() []player.Item {
	words := strings.Fields(fold(s.query))
	matches := func(text string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var first, rest []player.Item
	for _, c := range s.carts {
		if matches(c.title) {
			first = append(first, c.item)
		} else if matches(c.all) {
			rest = append(rest, c.item)
		}
	}
	return append(first, rest...)
}
