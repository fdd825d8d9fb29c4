package app

import (
	"context"
	"errors"
	"image"
	"io/fs"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"vole/cart/host/cartfile"
	"vole/machine"
	"vole/tools/builder/loader"
	"vole/tools/player"
	"vole/tools/player/desktop/folders"
	"vole/tools/player/input"
)

// lan is a perfect network in memory, with room for one game.
type lan struct {
	mutex  sync.Mutex
	rooms  []*lanRoom // the host's first
	locked bool
	server string
}

type lanRoom struct {
	*lan
	self   player.Peer
	events chan player.RoomEvent
	gone   bool
}

const testLink = "http://host.test/#game"

func (l *lan) enter() *lanRoom {
	r := &lanRoom{lan: l, self: player.Peer(len(l.rooms)), events: make(chan player.RoomEvent, 1<<14)}
	l.rooms = append(l.rooms, r)
	return r
}

func (l *lan) Host(_ context.Context, server string) (player.Room, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.rooms, l.server = nil, server
	return l.enter(), nil
}

func (l *lan) Join(_ context.Context, link string) (player.Room, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if link != testLink || l.rooms == nil || l.locked {
		return nil, errors.New("there is no such game")
	}
	r := l.enter()
	l.rooms[0].events <- player.RoomEvent{Kind: player.PeerJoined, Peer: r.self}
	return r, nil
}

func (r *lanRoom) post(to player.Peer, e player.RoomEvent) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.rooms[to].gone {
		r.rooms[to].events <- e
	}
}

func (r *lanRoom) Link() string                    { return testLink }
func (r *lanRoom) Code() *image.Gray               { return image.NewGray(image.Rect(0, 0, 33, 33)) }
func (r *lanRoom) Events() <-chan player.RoomEvent { return r.events }
func (r *lanRoom) Lock(locked bool)                { r.locked = locked }

func (r *lanRoom) Send(to player.Peer, data []byte) {
	r.post(to, player.RoomEvent{Kind: player.PacketArrived, Peer: r.self, Data: data})
}

func (r *lanRoom) SendReliable(to player.Peer, data []byte) {
	r.post(to, player.RoomEvent{Kind: player.MessageArrived, Peer: r.self, Data: data})
}

func (r *lanRoom) Remove(guest player.Peer) {
	r.post(guest, player.RoomEvent{Kind: player.RoomFailed, Err: errors.New("the host has ended the game")})
}

func (r *lanRoom) Close() {
	r.post(0, player.RoomEvent{Kind: player.PeerLeft, Peer: r.self})
	for guest := 1; r.self == 0 && guest < len(r.rooms); guest++ {
		r.Remove(player.Peer(guest))
	}
	r.gone = true
}

// tallyFile is a real .cart, since that is what a guest is sent.
var tallyFile = sync.OnceValues(func() (*cartfile.Cart, error) {
	dir, err := os.MkdirTemp("", "vole-tally-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, os.DirFS("testdata/tally")); err != nil {
		return nil, err
	}
	return loader.CartFile(context.Background(), loader.Source{Dir: dir})
})

// company is users whose consoles tick together, by one invented clock.
type company struct {
	t     *testing.T
	lan   lan
	now   time.Duration
	cache string
	users []*user
}

func gather(t *testing.T) (*company, *player.Cart) {
	file, err := tallyFile()
	if err != nil {
		t.Fatal(err)
	}
	c := &company{t: t, cache: t.TempDir()}
	cart, err := player.Load("tally", "", file, c.cache)
	if err != nil {
		t.Fatal(err)
	}
	return c, cart
}

func (c *company) sitDown(config Config) *user {
	config.Together.Network, config.Together.CacheDir = &c.lan, c.cache
	config.Together.Clock, config.Together.Paste = func() time.Duration { return c.now }, func() string { return " " + testLink + "\n" }
	u := sitDown(c.t, config)
	c.users = append(c.users, u)
	u.beside = func() {
		c.now += time.Second / machine.TicksPerSecond
		for _, other := range c.users {
			if other != u {
				other.Tick()
				other.Scene()
			}
		}
	}
	return u
}

// tally returns the presses of A on a pad, as a user sees them.
func (u *user) tally(pad int) int { return int(u.session.Hardware().Graphics.Screen[pad]) }

func (u *user) untilPlaying() {
	u.t.Helper()
	u.until("the guest plays", func() bool { return u.session != nil && u.session.Visiting() && u.visiting.Doing() == "" })
	u.wait(30)
}

func TestPlayingTogether(t *testing.T) {
	c, cart := gather(t)
	host := c.sitDown(Config{Cart: cart})
	host.tap("z escape down down down down down enter enter")
	host.until("the link shows", func() bool { return strings.Contains(host.notes.String(), testLink) })
	if host.menu == nil || !host.Wishes().Online {
		t.Fatal("the invitation isn't showing")
	}

	// The guest has the same game, with a save, and joins from its menu.
	home := t.TempDir()
	guest := c.sitDown(Config{Cart: cart, Storage: folders.Folders{Home: home, Data: home}.Storage()})
	guest.tap("z z z z z v escape down down down down down enter down enter")
	guest.untilPlaying()
	before := contents(t, home)
	guest.tap("z z v f2 f3 f6 f7")
	guest.wait(30)
	if host.tally(0) != 1 || host.tally(1) != 2 || guest.tally(0) != 1 || guest.tally(1) != 2 {
		t.Fatalf("the host sees %d and %d, and the guest %d and %d", host.tally(0), host.tally(1), guest.tally(0), guest.tally(1))
	}
	guest.Flush()
	if after := contents(t, home); after != before || !strings.Contains(before, "save") {
		t.Errorf("the guest's files were\n%q\nand are\n%q", before, after)
	}

	// The host's save has the guest's presses, and a restart from it reaches the guest.
	host.tap("escape escape down enter")
	guest.wait(90)
	guest.untilPlaying()
	if now := guest.session.Status().Now; guest.tally(1) != 2 || now > host.session.Status().Now {
		t.Errorf("after the restart the guest sees %d at tick %d", guest.tally(1), now)
	}
	guest.tap("z s")
	guest.wait(30)
	log := guest.session.Timeline().Log()
	if text := string(log.Text()); !strings.Contains(text, "2:a") || strings.Contains(text, "key=") {
		t.Errorf("the guest's replay is\n%s", text)
	}

	// A new build reaches the guest.
	file := *cart.File
	file.Title = "Tally 2"
	next, err := cart.Reload(&file)
	if err != nil {
		t.Fatal(err)
	}
	host.session.Reload(player.Reload{Cart: next})
	guest.until("the guest has the new build", func() bool { return guest.Wishes().Title == file.Title })
	guest.untilPlaying()

	// The host shuts others out, and removes the guest, who goes back to their own game.
	host.tap("escape down down down down down enter down enter down enter enter")
	guest.until("the guest is told", func() bool { return strings.Contains(guest.notes.String(), "removed you") })
	guest.tap("enter")
	guest.until("the guest is shut out", func() bool { return strings.Contains(guest.notes.String(), "no such game") })
	guest.tap("down enter")
	guest.wait(2)
	if guest.online() || guest.tally(0) != 5 || strings.Contains(host.notes.String()+guest.notes.String(), "differently") {
		t.Errorf("the guest is back with %d\n%s\n%s", guest.tally(0), &host.notes, &guest.notes)
	}
}

// contents returns the names and the bytes of the files in a folder.
func contents(t *testing.T, dir string) (all string) {
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		data, _ := fs.ReadFile(os.DirFS(dir), name) // a folder has none
		all += name + string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestAShippedGameHostsOnlyAtItsMakersServer(t *testing.T) {
	c, cart := gather(t)
	if items := c.sitDown(Config{Cart: cart, Shipped: true}).partyItems(); items != nil {
		t.Errorf("a game with no server offers %v", items)
	}
	cart.Server = "https://maker.test"
	if server, _ := c.sitDown(Config{Cart: cart}).server(); server != "" {
		t.Errorf("a stranger's cart would have Vole contact %s", server)
	}

	host := c.sitDown(Config{Cart: cart, Shipped: true, Together: Together{Host: true}})
	host.until("it hosts", func() bool { return host.hosting.Open() })
	guest := c.sitDown(Config{Shipped: true, Together: Together{Join: testLink}})
	guest.untilPlaying()
	now := host.session.Status().Now
	host.Handle(input.Event{Kind: input.KeyDown, Key: machine.KeyEscape})
	host.Handle(input.Event{Kind: input.FocusLost})
	host.wait(60)
	if ran := host.session.Status().Now - now; c.lan.server != cart.Server || ran != 60 {
		t.Errorf("it hosts at %q, and ran %d ticks without the focus", c.lan.server, ran)
	}
	host.Quit()
	guest.until("the guest is told", func() bool { return strings.Contains(guest.notes.String(), "ended the game") })
}
