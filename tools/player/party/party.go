package party

import (
	"context"
	"errors"
	"time"

	"vole/cart/host/netplay"
	"vole/tools/player"
	"vole/tools/player/notice"
	"vole/tools/player/session"
)

// Shell is what a party uses of the program around it.
type Shell struct {
	Network player.Network
	// CacheDir keeps the machine code of hosts' carts, as in [player.Load].
	CacheDir string
	// Clock, if it isn't nil, is used in place of the computer's.
	Clock func() time.Duration
}

// maxReplays is how many replays of differing checksums one party leaves.
const maxReplays = 3

// party is what a host and a guest have in common.
type party struct {
	notices *notice.Board
	now     func() time.Duration
	cancel  context.CancelFunc
	opening chan entry  // until it has been received from
	room    player.Room // nil until then
	err     error
	replays int
}

type entry struct {
	room player.Room
	err  error
}

// start has a room opened in the background.
func (p *party) start(shell Shell, notices *notice.Board, open func(context.Context) (player.Room, error)) {
	p.notices, p.now = notices, shell.Clock
	if p.now == nil {
		began := time.Now()
		p.now = func() time.Duration { return time.Since(began) }
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan entry, 1)
	p.cancel, p.opening = cancel, done
	go func() {
		room, err := open(ctx)
		done <- entry{room, err}
	}()
}

func background(job func()) { go job() }

// entered reports whether the room has just opened.
func (p *party) entered() bool {
	if len(p.opening) == 0 {
		return false
	}
	e := <-p.opening
	p.opening, p.err = nil, e.err
	if e.err == nil {
		p.room = e.room
	}
	return e.err == nil
}

// receive handles the events that are waiting, or as many as leave time for the game.
func (p *party) receive(handle func(player.RoomEvent)) {
	const most = 1000
	for n := 0; n < most && p.room != nil && p.err == nil; n++ {
		select {
		case e, open := <-p.room.Events():
			switch {
			case !open:
				p.err = errors.New("the connection has closed")
			case e.Kind == player.RoomFailed:
				p.err = e.Err
			default:
				handle(e)
			}
		default:
			return
		}
	}
}

// Open reports whether the room has been reached.
func (p *party) Open() bool { return p.room != nil }

// keepReplay leaves a replay of a game that came out differently on two computers.
func (p *party) keepReplay(s *session.Session, n netplay.Notice) {
	p.replays++
	if s != nil && p.replays <= maxReplays {
		s.KeepReplay(n.Log)
	}
}

// Close leaves the room, or gives up opening it.
func (p *party) Close() {
	p.cancel()
	if p.room != nil {
		p.room.Close()
	} else if opening := p.opening; opening != nil {
		go func() {
			if e := <-opening; e.err == nil {
				e.room.Close()
			}
		}()
	}
}
