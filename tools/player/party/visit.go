package party

import (
	"cmp"
	"context"
	"sync/atomic"

	"vole/audio"
	"vole/cart/host/cartfile"
	"vole/cart/host/console"
	"vole/cart/host/netplay"
	"vole/cart/host/timeline"
	"vole/machine"
	"vole/tools/player"
	"vole/tools/player/notice"
	"vole/tools/player/session"
)

// Visit is a place in another computer's game. One goroutine uses it: on each
// tick, Receive, then Session, and then Tick.
type Visit struct {
	party
	link     string
	cacheDir string
	guest    *netplay.Guest // nil until the room is open
	cart     atomic.Pointer[player.Cart]
	run      *timeline.Timeline // of session
	session  *session.Session
	greeted  bool
}

// Join starts to follow a link.
func Join(shell Shell, link string, notices *notice.Board) *Visit {
	v := &Visit{link: link, cacheDir: shell.CacheDir}
	v.start(shell, notices, func(ctx context.Context) (player.Room, error) { return shell.Network.Join(ctx, link) })
	return v
}

// Link returns the link that was followed.
func (v *Visit) Link() string { return v.link }

// Receive takes in what has arrived, and returns why the visit has ended, if it has. That can be untrusted text.
func (v *Visit) Receive() error {
	if v.entered() {
		v.guest = netplay.NewGuest(v.room, background, v.load, v.tell)
	}
	v.receive(func(e player.RoomEvent) {
		if e.Kind == player.PacketArrived {
			v.guest.Packet(e.Data, v.now())
		} else {
			v.guest.Message(e.Data, v.now())
		}
	})
	if v.guest == nil {
		return v.err
	}
	v.guest.Poll(v.now())
	return cmp.Or(v.guest.Err(), v.err)
}

// load runs in the background.
func (v *Visit) load(data []byte) (console.Boot, error) {
	const name = "the host's cart"
	file, err := cartfile.Decode(name, data)
	if err != nil {
		return nil, err
	}
	var cart *player.Cart
	if earlier := v.cart.Load(); earlier != nil {
		cart, err = earlier.Reload(file)
	} else {
		cart, err = player.Load(name, "", file, v.cacheDir)
	}
	if err != nil {
		return nil, err
	}
	v.cart.Store(cart)
	return cart.Boot, nil
}

func (v *Visit) tell(n netplay.Notice) {
	if n.Kind == netplay.Seated {
		v.greeted = true
		v.notices.Tell("You are player %d.", n.Pad)
		return
	}
	v.notices.Warn("The game came out differently here, and is being put right.")
	v.keepReplay(v.session, n)
}

// Session returns a new session when the game has come, and after each new build
// of it, and otherwise nil. The caller closes it.
func (v *Visit) Session(host session.Host) *session.Session {
	if v.guest == nil || v.guest.Confirmed() == v.run {
		return nil
	}
	if v.run != nil {
		v.notices.Show("The host has reloaded the game.")
	}
	v.run, v.session = v.guest.Confirmed(), session.Visit(host, v.cart.Load(), v.guest)
	return v.session
}

// Tick is a sixtieth of a second with this computer's input. It returns the sound to play, if any.
func (v *Visit) Tick(own machine.Input) *audio.Block {
	if v.guest == nil {
		return nil
	}
	sound := v.guest.Tick(own, v.now())
	if !v.greeted && v.status().Watching {
		v.greeted = true
		v.notices.Tell("All four pads are taken, so you are watching. Press Start to take one that comes free.")
	}
	return sound
}

func (v *Visit) status() netplay.Status {
	if v.guest == nil {
		return netplay.Status{Speed: 1}
	}
	return v.guest.Status(v.now())
}

// Speed returns how fast to tick so as to keep in step with the host, with 1 for 60 a second.
func (v *Visit) Speed() float64 { return v.status().Speed }

// Doing returns a few words on anything but plain play, or "".
func (v *Visit) Doing() string {
	switch status := v.status(); {
	case v.guest == nil:
		return "Connecting"
	case status.Syncing:
		return "Getting the game"
	case status.Stalled:
		return "Waiting for the host"
	case status.Watching:
		return "Watching"
	case v.guest.Shown().Hardware().TakesText():
		return "Everyone sees what you type"
	}
	return ""
}

// Close leaves the game. Close its session first.
func (v *Visit) Close() {
	v.party.Close()
	if v.guest != nil {
		v.guest.Close()
	}
}
