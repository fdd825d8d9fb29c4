package shelf

import (
	"context"
	"slices"

	"vole/tools/player"
)

// A row is the carts that the shelf shows together.
type row struct {
	title string
	site  string // its address, if it is a site's
	items []player.Item
}

// A rowKey tells a row from the others, also after its site has changed its title.
type rowKey struct{ title, site string }

func (r row) key() rowKey {
	if r.site != "" {
		return rowKey{site: r.site}
	}
	return rowKey{title: r.title}
}

func (r row) is(other row) bool {
	return r.key() == other.key()
}

// showsOwn reports whether the library's row is showing.
func (s *Shelf) showsOwn() bool { return s.row == 0 && s.search == nil }

// sites returns the followed sites, once they have been read.
func (s *Shelf) sites() []player.Site {
	if !s.sitesRead {
		return nil
	}
	return s.config.Collection.Sites()
}

// readSites reads the stored indexes, which takes too long for the window to wait.
func (s *Shelf) readSites() {
	s.background(func() func() {
		s.config.Collection.Sites()
		return func() {
			s.sitesRead = true
			s.restock()
		}
	})
}

// restock lists the rows again, and keeps to the row and the cart that were showing.
func (s *Shelf) restock() {
	s.own = s.config.Library.Items()
	rows := []row{{title: "My carts", items: s.own}}
	for _, site := range s.sites() {
		rows = append(rows, row{site.Title, site.Address, site.Items})
	}
	favourites, marked := row{title: "Favourites"}, s.config.Collection.Favourites()
	for _, r := range rows {
		for _, item := range r.items {
			if marked[item.Path] {
				favourites.items = append(favourites.items, item)
			}
		}
	}
	if len(favourites.items) > 0 {
		rows = slices.Insert(rows, 1, favourites)
	}
	if s.rows != nil {
		s.row = max(slices.IndexFunc(rows, s.rows[s.row].is), 0)
	}
	s.rows = rows
	if s.search != nil {
		s.gather()
	}
	s.fill()
}

// fill makes the entries for the row or the search, and keeps the selected cart if it is among them.
func (s *Shelf) fill() {
	items := s.rows[s.row].items
	if s.search != nil {
		items = s.search.results()
	}
	var was *entry
	if s.entries != nil {
		was = s.current()
	}
	s.entries = make([]*entry, 0, len(items)+1)
	for _, item := range items {
		if i := slices.IndexFunc(s.held, func(e *entry) bool { return e.is(item) }); i >= 0 {
			s.entries = append(s.entries, s.held[i])
		} else {
			s.entries = append(s.entries, &entry{Item: item})
		}
	}
	if s.showsOwn() || len(items) == 0 {
		s.entries = append(s.entries, new(entry))
	}
	s.selected = max(slices.IndexFunc(s.entries, func(e *entry) bool { return was != nil && e.Path == was.Path }), 0)
	s.scroll = s.scrollGoal()
	if s.current() != was {
		s.Rest()
	}
}

// turn moves by so many rows, going round.
func (s *Shelf) turn(step int) { s.turnTo((s.row + step + len(s.rows)) % len(s.rows)) }

// turnTo shows a row as the user left it, in place of any search. The first time that it is a site's, that site is asked for its index.
func (s *Shelf) turnTo(i int) {
	if s.search == nil {
		s.places[s.rows[s.row].key()] = s.current().Path
	}
	s.row, s.search = i, nil
	s.fill()
	if path, known := s.places[s.rows[i].key()]; known {
		s.jumpTo(path)
	}
	if site := s.rows[i].site; site != "" && !s.updated[site] {
		s.updateSite(site, false)
	}
}

// updateSite fetches a site's index again, and says how that went if it failed or the user wants to know.
func (s *Shelf) updateSite(address string, report bool) {
	s.updated[address] = true
	s.background(func() func() {
		err := s.config.Collection.Update(context.Background(), address)
		return func() {
			switch {
			case err != nil && report:
				s.notices.Warn("%v", err)
			case err != nil:
				s.notices.Print("%v", err)
				s.notices.Show("Can't update the site. This is its last list.")
			case report:
				s.notices.Show("The list of carts is up to date.")
			}
			s.restock()
		}
	})
}
