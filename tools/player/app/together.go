package app

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"vole/tools/internal/plain"
	"vole/tools/player/menu"
	"vole/tools/player/party"
	"vole/tools/player/room"
)

// This file has playing together: hosting, joining, and their parts of the menu.

// online reports whether the user is hosting or visiting, or is about to be.
func (a *App) online() bool { return a.hosting != nil || a.visiting != nil }

// inCompany reports whether the game goes on for others, whatever the user does.
func (a *App) inCompany() bool {
	if a.visiting != nil {
		return a.session == nil || a.session.Visiting()
	}
	return a.hosting != nil && a.session != nil && len(a.hosting.Guests()) > 0
}

// server returns where the present game would be hosted, and whether it can be.
// A cart's own choice counts only in a game that its maker exported.
func (a *App) server() (address string, can bool) {
	if a.config.Together.Network == nil || a.session == nil {
		return "", false
	}
	if a.config.Shipped {
		address = a.session.Cart().Server
		return address, address != ""
	}
	return a.config.Together.Server, true
}

func (a *App) host() {
	server, _ := a.server()
	a.hosting, a.awayFrom = party.Host(a.config.Together.Shell, server, a.session.Cart(), &a.notices), 0
}

func (a *App) stopHosting() {
	if a.hosting != nil {
		a.hosting.Close()
	}
	a.hosting = nil
}

// join follows a link. The user's own game goes on until the host has answered.
func (a *App) join(link string) {
	a.stopHosting()
	a.visiting, a.awayFrom = party.Join(a.config.Together.Shell, link, &a.notices), 0
	if a.config.Shelf != nil {
		a.config.Shelf.Rest()
	}
}

func (a *App) stopVisiting() {
	if a.visiting != nil {
		a.visiting.Close()
	}
	a.visiting = nil
}

// tendParty takes in what has come from other computers.
func (a *App) tendParty() {
	if a.config.Together.Host && a.session != nil {
		a.config.Together.Host = false
		a.host()
	}
	if a.hosting != nil {
		a.tendHosting()
	}
	if a.visiting != nil {
		a.tendVisit()
	}
}

func (a *App) tendHosting() {
	wasOpen := a.hosting.Open()
	switch err := a.hosting.Receive(a.session); {
	case err != nil && wasOpen:
		a.notices.Warn("The game is no longer open to guests: %v", err)
		a.stopHosting()
		a.menu = nil
	case err != nil:
		a.notices.Warn("Can't host the game: %v", err)
		a.stopHosting()
	case !wasOpen && a.hosting.Open():
		a.invite()
	}
}

func (a *App) tendVisit() {
	v, wasOpen := a.visiting, a.visiting.Open()
	err := v.Receive()
	if !wasOpen && v.Open() {
		a.visiting = nil // so that it outlasts the user's own game
		a.leave()
		a.visiting = v
	}
	switch {
	case err != nil && !v.Open() && a.session != nil:
		a.notices.Warn("Can't join the game: %v", err)
		a.stopVisiting()
	case err != nil:
		title := "Disconnected"
		if a.session == nil {
			title = "Can't join the game"
		}
		a.notices.Print("%s: %v", title, err)
		a.leave()
		a.offerReturn(title, sentence(err.Error()), v.Link())
	default:
		if s := v.Session(a.sessionHost()); s != nil {
			a.endSession()
			a.session = s
			a.release()
		}
	}
}

// sentence makes one of an error's text, which can be untrusted.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return plain.Line(string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + ".")
}

// offerReturn says why a visit has ended, and lets the user try again.
func (a *App) offerReturn(title, why, link string) {
	answers := []menu.Action{{Label: "Join again", Do: func() {
		a.asking = nil
		a.join(link)
	}}}
	a.asking = func() { a.offerReturn(title, why, link) }
	if a.config.Shelf != nil || a.config.Cart != nil {
		answers, a.asking = append(answers, menu.Action{Label: "Leave it", Do: func() {}}), a.goHome
	}
	a.menu = menu.Ask(title, why, answers)
	a.release()
}

// goHome ends a visit, for the shelf or else the shell's own game.
func (a *App) goHome() {
	switch {
	case a.config.Shelf != nil:
		a.backToShelf()
	case a.config.Cart != nil:
		a.leave()
		a.start(a.config.Cart, a.config.Run)
	default:
		link := a.visiting.Link()
		a.leave()
		a.offerReturn("You have left the game", "Your pad is free for someone else.", link)
	}
}

// publish tells the guests what the tick has brought.
func (a *App) publish() {
	if a.hosting != nil {
		a.hosting.Publish(a.session)
	}
}

// partyItems returns the main menu's lines about playing together.
func (a *App) partyItems() []menu.Action {
	switch {
	case a.hosting != nil && a.hosting.Open():
		return []menu.Action{{Label: "The link and the guests", Do: a.invite}}
	case a.hosting != nil:
		return []menu.Action{{Label: "Stop hosting", Do: a.stopHosting}}
	case a.visiting != nil && !a.inCompany():
		return []menu.Action{{Label: "Stop joining", Do: a.stopVisiting}}
	case a.visiting != nil:
		return []menu.Action{{Label: "Leave the host's game", Do: a.goHome}}
	}
	var page []menu.Action
	server, canHost := a.server()
	if canHost {
		label := "Host this game on your network"
		if address, err := room.ParseServer(server); err == nil {
			label = "Host this game through " + address.Name()
		}
		page = append(page, menu.Action{Label: label, Do: a.host})
	}
	if t := a.config.Together; t.Network != nil && t.Paste != nil && (canHost || !a.config.Shipped) {
		page = append(page, menu.Action{Label: "Join by the link that you have copied", Do: a.joinPasted})
	}
	if page == nil {
		return nil
	}
	return []menu.Action{{Label: "Play together", Page: page}}
}

func (a *App) joinPasted() {
	link := strings.TrimSpace(a.config.Together.Paste())
	if !strings.HasPrefix(strings.ToLower(link), "http") {
		a.notices.Show("Copy the host's link first, and then choose this again.")
		return
	}
	a.join(link)
}

// invite shows the link and the guests.
func (a *App) invite() {
	h := a.hosting
	invitation := menu.Invitation{Locked: h.Locked, Lock: h.Lock, Stop: a.stopHosting}
	invitation.Link, invitation.Code = h.Link()
	if hand := a.config.Together.Copy; hand != nil {
		invitation.Copy = func() {
			hand(invitation.Link)
			a.notices.Show("Send the link only to those whom you want in the game.")
		}
	}
	invitation.Company = func() string {
		var names []string
		for _, g := range h.Guests() {
			names = append(names, g.Name)
		}
		if names == nil {
			return "Nobody has joined yet."
		}
		return "With you: " + strings.Join(names, ", ") + "."
	}
	invitation.Guests = func() (lines []menu.Action) {
		for _, g := range h.Guests() {
			line := menu.Action{Label: "Remove " + g.Name, Do: func() { h.Remove(g.Peer) }}
			if g.Loading {
				line.Key = "loading"
			}
			lines = append(lines, line)
		}
		if lines == nil {
			return []menu.Action{{Label: "Nobody has joined yet."}}
		}
		return lines
	}
	a.notices.Clear()
	a.menu = menu.Invite(invitation)
	a.release()
}
