package party

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"vole/cart/host/cartfile"
	"vole/cart/host/netplay"
	"vole/cart/host/timeline"
	"vole/machine"
	"vole/tools/player"
	"vole/tools/player/notice"
	"vole/tools/player/session"
)

// Hosting is a game that is open to guests. One goroutine uses it: on each tick,
// Receive, then Input if the game runs, and then Publish.
type Hosting struct {
	party
	host      *netplay.Host    // nil until the room is open
	session   *session.Session // as Receive last had it
	portable  *player.Cart     // what a built-in cart is to be replaced with; set before the room opens
	replacing bool             // the session is reloading as that
	locked    bool
}

// Host starts to open a cart's game to guests, at a server or at "" for the network's own.
func Host(shell Shell, server string, cart *player.Cart, notices *notice.Board) *Hosting {
	h := new(Hosting)
	h.start(shell, notices, func(ctx context.Context) (room player.Room, err error) {
		switch {
		case cart.File != nil:
		case cart.Portable == nil:
			err = errors.New("it has no .cart file to send to guests")
		default:
			h.portable, err = cart.Portable(ctx)
		}
		if err != nil {
			return nil, err
		}
		return shell.Network.Host(ctx, server)
	})
	return h
}

// Receive takes in what has arrived, and returns why the hosting has ended, if it has.
func (h *Hosting) Receive(s *session.Session) error {
	h.session = s
	if h.entered() {
		h.host = netplay.NewHost(h.room, background, h.tell)
		h.notices.Print("To join, open this link in a browser, or give it to vole join:\n\t%s", h.room.Link())
	}
	switch {
	case !h.Open() || s == nil || s.CatchingUp() || s.BuildFailed():
	case s.Cart().File == nil:
		h.replacing = true
		s.Reload(player.Reload{Cart: h.portable})
	case h.replacing:
		h.replacing = false
		h.notices.Clear() // the user has asked for no reload
	}
	h.receive(func(e player.RoomEvent) {
		switch e.Kind {
		case player.PeerJoined:
			h.host.Joined(e.Peer, h.now())
		case player.PeerLeft:
			h.host.Left(e.Peer)
		case player.PacketArrived:
			h.host.Packet(e.Peer, e.Data, h.now())
		default:
			h.host.Message(e.Peer, e.Data, h.now())
		}
	})
	return h.err
}

func (h *Hosting) tell(n netplay.Notice) {
	who := "A spectator"
	if n.Pad != 0 {
		who = fmt.Sprintf("Player %d", n.Pad)
	}
	switch {
	case n.Kind == netplay.Arrived, n.Kind == netplay.Seated:
		h.notices.Tell("%s has joined.", who)
	case n.Kind == netplay.Refused:
		h.notices.Warn("A guest was turned away: %s.", n.Why)
	case n.Kind == netplay.Diverged:
		h.notices.Warn("%s's game came out differently from yours, and is being put right.", who)
		h.keepReplay(h.session, n)
	case n.Why != "":
		h.notices.Warn("%s was dropped: %s.", who, n.Why)
	default:
		h.notices.Tell("%s has left.", who)
	}
}

// shared returns what guests can be given of a session, which can be nil.
func shared(s *session.Session) (*cartfile.Cart, *timeline.Timeline) {
	if s == nil || s.Cart().File == nil {
		return nil, nil
	}
	return s.Cart().File, s.Timeline()
}

// Input returns the input for the session's next tick, given this computer's.
func (h *Hosting) Input(s *session.Session, own machine.Input) machine.Input {
	if h.host == nil {
		return own
	}
	h.host.Follow(shared(s))
	return h.host.Input(own, h.now())
}

// Publish tells the guests what the session, which can be nil, has done.
func (h *Hosting) Publish(s *session.Session) {
	if h.host != nil {
		file, run := shared(s)
		h.host.Publish(file, run, h.now())
	}
}

// Link returns what guests need, also as a QR code, once the room is Open.
func (h *Hosting) Link() (link string, code *image.Gray) { return h.room.Link(), h.room.Code() }

// Guest is a guest as the user knows it.
type Guest struct {
	Peer    player.Peer
	Name    string // as in "player 2" or "spectator 1"
	Loading bool
}

// Guests lists the guests, in order of arrival.
func (h *Hosting) Guests() (list []Guest) {
	if h.host == nil {
		return nil
	}
	spectators := 0
	for _, g := range h.host.Guests() {
		var pads []string
		for _, pad := range g.Pads {
			pads = append(pads, strconv.Itoa(pad))
		}
		name := "player " + strings.Join(pads, " and ")
		if len(pads) == 0 {
			spectators++
			name = fmt.Sprintf("spectator %d", spectators)
		}
		list = append(list, Guest{g.Peer, name, !g.Playing})
	}
	return list
}

// Remove sends a guest away.
func (h *Hosting) Remove(guest player.Peer) {
	h.host.Remove(guest, "The host has removed you from the game.")
}

// Locked reports whether the game is closed to more guests.
func (h *Hosting) Locked() bool { return h.locked }

// Lock closes the game to more guests, or opens it again.
func (h *Hosting) Lock(locked bool) {
	h.locked = locked
	h.room.Lock(locked)
}
