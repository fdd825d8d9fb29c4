package shelf

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"vole/tools/internal/plain"
	"vole/tools/player"
	"vole/tools/player/menu"
)

// This file has the menu called More, and what its lines do.

func (s *Shelf) openMore() {
	e := s.current()
	title, about := "More", ""
	var actions []menu.Action
	add := func(label string, do func()) { actions = append(actions, menu.Action{Label: label, Do: do}) }
	if !e.vacant() {
		title, about = e.title(), e.about()
		if l := e.Listing; l != nil {
			about = fmt.Sprintf("%.1f MiB. %s", max(float64(l.Size)/(1<<20), 0.1), about)
		}
		switch {
		case e.Folder:
			add("Edit it in the studio", func() { s.edit(e.Path) })
		case e.Blurb != "" || e.Listing != nil || e.card != nil && e.card.hasSource:
			add("Remix it…", func() { s.askRemix(e) })
		case e.card != nil:
			about += "\nIt can't be remixed, as its maker left the source out."
		}
		if s.config.Collection.Favourites()[e.Path] {
			add("Remove it from the favourites", s.toggleFavourite)
		} else {
			add("Add it to the favourites", s.toggleFavourite)
		}
	}
	add("New cart…", s.askNew)
	add("Search…", s.askSearch)
	if len(s.rows) > 1 {
		actions = append(actions, menu.Action{Label: "Shelves", Page: s.rowPage()})
	}
	add("Follow a site…", s.askSite)
	site := s.rows[s.row].site
	if e.Listing != nil {
		site = e.Listing.Site
	}
	if site != "" && (s.search == nil || e.Listing != nil) {
		add("Look for new carts on this site", func() { s.updateSite(site, true) })
		actions = append(actions, menu.Action{Label: "Stop following this site", Page: []menu.Action{
			{Label: "Keep following it", Do: func() {}},
			{Label: "Stop following " + site, Do: func() { s.afterChange(s.config.Collection.Unfollow(site)) }},
		}})
	}
	s.notices.Clear()
	s.menu = menu.Ask(title, about, actions)
}

func (s *Shelf) rowPage() (page []menu.Action) {
	for i, r := range s.rows {
		page = append(page, menu.Action{Label: fmt.Sprintf("%.36s", r.title), Key: fmt.Sprint(len(r.items)), Do: func() { s.turnTo(i) }})
	}
	return page
}

func (s *Shelf) toggleFavourite() {
	path := s.current().Path
	s.afterChange(s.config.Collection.SetFavourite(path, !s.config.Collection.Favourites()[path]))
}

func (s *Shelf) afterChange(err error) {
	if err != nil {
		s.notices.Warn("%v", err)
	}
	s.restock()
}

func (s *Shelf) closePrompt() {
	if s.prompt != nil && s.prompt.stop != nil {
		s.prompt.stop()
	}
	s.prompt = nil
}

// ask opens a prompt whose answer takes a while to follow. It shows doing during
// the work, and the work's error if there is one, so that the answer can be mended.
func (s *Shelf) ask(p *prompt, doing string, work func(ctx context.Context, answer string) (finish func(), err error)) {
	s.prompt, p.abandon = p, s.closePrompt
	p.accept = func(answer string) {
		if answer == "" {
			return
		}
		ctx, cancel := context.WithCancel(context.Background())
		p.doing, p.problem, p.stop = doing, "", cancel
		s.background(func() func() {
			defer cancel()
			finish, err := work(ctx, answer)
			return func() {
				switch {
				case s.prompt != p: // the user has given up, perhaps too late
					s.restock()
				case err != nil:
					p.doing, p.problem = "", plain.Line(err.Error())
					s.notices.Print("%v", err)
				default:
					s.closePrompt()
					finish()
				}
			}
		})
	}
}

func (s *Shelf) askSite() {
	p := &prompt{title: "Follow a site", about: "Type the address of a site of carts, or paste it with Ctrl+V. Its carts get a shelf of their own."}
	s.ask(p, "Fetching its list of carts", func(ctx context.Context, typed string) (func(), error) {
		address, err := s.config.Collection.Follow(ctx, typed)
		return func() {
			s.updated[address] = true
			s.restock()
			s.turnTo(max(slices.IndexFunc(s.rows, row{site: address}.is), 0))
		}, err
	})
}

func (s *Shelf) askNew() {
	p := &prompt{title: "New cart", about: "Name it. It starts as a small game in a folder of its own, and opens in the studio.", suggestion: "my-game"}
	s.ask(p, "Making it", func(_ context.Context, name string) (func(), error) { return s.start(name, nil) })
}

func (s *Shelf) askRemix(e *entry) {
	item := e.Item
	p := &prompt{title: "Remix " + e.title(), about: "Name your copy. It gets a folder of its own, with credit to the original, and opens in the studio."}
	p.suggestion = plain.FileName(e.title()) + "-remix"
	s.ask(p, "Copying it", func(ctx context.Context, name string) (func(), error) {
		original, err := s.obtain(ctx, item, new(atomic.Int64))
		switch {
		case err != nil:
			return nil, err
		case ctx.Err() != nil:
			return nil, ctx.Err()
		}
		return s.start(name, original)
	})
}

// start makes a cart's folder, and returns the function that shelves it and opens the studio.
func (s *Shelf) start(name string, from *player.Cart) (finish func(), err error) {
	dir, downloads, err := s.config.Library.Start(name, from)
	return func() {
		s.Add(dir)
		if len(downloads) == 0 {
			s.edit(dir)
			return
		}
		list := plain.Line(strings.Join(downloads, ", "))
		s.notices.Print("%s: playing it makes Go download %s", dir, list)
		s.menu = menu.Ask("It uses other code", "Playing it makes Go download these modules, which its go.mod lists: "+list, []menu.Action{
			{Label: "Open it in the studio", Do: func() { s.edit(dir) }}, {Label: "Not now", Do: func() {}},
		})
	}, err
}

func (s *Shelf) edit(dir string) {
	if s.editing[dir] {
		s.notices.Show("It is open in the studio already.")
		return
	}
	s.editing[dir] = true
	s.notices.Tell("Opening the studio on %s", dir)
	s.background(func() func() {
		err := s.config.Library.Edit(dir)
		return func() {
			delete(s.editing, dir)
			if err != nil {
				s.notices.Warn("%v", err)
			}
			s.Refresh()
		}
	})
}
