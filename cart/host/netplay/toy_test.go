package netplay_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc64"
	"io"
	"math"
	"testing"
	"time"

	"vole/audio"
	"vole/cart/host/console"
	"vole/cart/host/netplay"
	"vole/cart/host/netplay/simulation"
	"vole/gfx"
	"vole/machine"
	"vole/machine/replay"
)

// toy is a console whose frame is a checksum of every input so far, so that one
// wrong bit in any tick shows for good. It is quick enough to play for hours.
// It sounds a tone whose pitch follows the pads, and fails if three pads hold Y.
type toy struct {
	toyState
	kind  *toyKind
	sound audio.Block
}

type toyState struct {
	Sum   uint64
	Phase float64
	Input [machine.Players]machine.Button
}

// toyKind is what the toys of a test share.
type toyKind struct {
	salt      uint64
	takesText bool
	sounds    bool
	cost      time.Duration
}

var (
	sums        = crc64.MakeTable(crc64.ISO)
	toyMachines = [2]*machine.Machine{machine.New(0), machine.New(0)} // toys take turns with these; the second takes text
)

type typist struct{}

func (typist) Update(m *machine.Machine) { m.TakeText() }
func (typist) Draw(*gfx.Canvas)          {}

func (k *toyKind) boot(setup machine.Setup, _ io.Writer) (console.Console, error) {
	return &toy{kind: k, toyState: toyState{Sum: setup.Seed}}, nil
}

func (t *toy) Tick(in machine.Input) error {
	data, pitch, tripping := append(in.Keys[:], in.Text[:]...), 0.01, 0
	for i, pad := range in.Pads {
		data = append(data, byte(pad.Buttons), byte(pad.Buttons>>8), byte(pad.Left.X), byte(pad.Left.Y), byte(in.Devices.Pads[i].Device))
		t.Input[i] = pad.Buttons
		pitch += float64(pad.Buttons&7) / 1000
		if pad.Buttons&machine.Y != 0 {
			tripping++
		}
	}
	t.Sum = crc64.Update(t.Sum+t.kind.salt+1, sums, data)
	if tripping >= 3 {
		return &console.Fault{Message: "tripped"}
	}
	for i := 0; t.kind.sounds && i < len(t.sound); i++ {
		t.Phase += pitch
		t.sound[i].L = int16(10000 * math.Sin(t.Phase))
	}
	return nil
}

func (t *toy) Hardware() *machine.Hardware {
	m := toyMachines[0]
	if t.kind.takesText {
		m = toyMachines[1]
	}
	binary.LittleEndian.PutUint64(m.Hardware().Bytes(), t.Sum)
	return m.Hardware()
}

func (t *toy) Sound() *audio.Block  { return &t.sound }
func (t *toy) Times() console.Times { return console.Times{Cart: t.kind.cost} }
func (t *toy) SetOutput(io.Writer)  {}
func (t *toy) Close()               {}

func (s toyState) Size() int                      { return 32 }
func (s toyState) MarshalBinary() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, s) }

func (t *toy) Snapshot(*console.Snapshot) *console.Snapshot {
	return &console.Snapshot{State: t.toyState}
}

func (t *toy) Restore(s *console.Snapshot) error {
	t.toyState = s.State.(toyState)
	return nil
}

func (t *toy) ReadSnapshot(data []byte) (*console.Snapshot, error) {
	s, rest, err := console.ParseSnapshot(data, 0)
	if err != nil {
		return nil, err
	}
	var state toyState
	_, err = binary.Decode(rest, binary.LittleEndian, &state)
	s.State = state
	return s, err
}

type game struct {
	*simulation.Game
	t    testing.TB
	kind *toyKind
}

// play starts a game, and waits for its guests to be in it.
func play(t testing.TB, kind toyKind, network simulation.Network, seed uint64, guests int) *game {
	t.Helper()
	toyMachines[1].Step(typist{})
	g, err := simulation.New(kind.boot, network, seed)
	if err != nil {
		t.Fatal(err)
	}
	for range guests {
		g.Join()
		g.Pass(300 * time.Millisecond)
	}
	g.Pass(3 * time.Second)
	return &game{g, t, &kind}
}

func (g *game) fidget() {
	g.Hands = simulation.Fidget(g.Random, false)
	for i, c := range g.Guests {
		c.Hands = simulation.Fidget(g.Random, i == 0)
	}
}

func holding(player int, buttons machine.Button) func() machine.Input {
	return func() (in machine.Input) {
		in.Pads[player].Buttons = buttons
		return in
	}
}

// latest returns the input of the host's last tick.
func (g *game) latest() machine.Input { return g.Run.Log().At(g.Run.Now() - 1) }

// offline plays a log's text on a console of its own.
func (g *game) offline(log *replay.Log) (uint64, error) {
	read, err := replay.Parse("the log", log.Text())
	if err != nil {
		return 0, err
	}
	c, _ := g.kind.boot(read.Setup, nil)
	for tick := range read.Len() {
		err = errors.Join(err, c.Tick(read.At(tick)))
	}
	return c.(*toy).Sum, err
}

// agree stops the host, and checks that every computer ends on the frame that its own log gives offline.
func (g *game) agree() {
	g.t.Helper()
	g.Paused = true
	g.Pass(5 * time.Second)
	want := g.Run.Console().(*toy).Sum
	check := func(who string, c console.Console, log *replay.Log) {
		g.t.Helper()
		got, err := g.offline(log)
		if err != nil || got != want || c.(*toy).Sum != want {
			g.t.Fatalf("%s is at %x after %d ticks, and its log gives %x (%v); the host is at %x after %d", who, c.(*toy).Sum, log.Len(), got, err, want, g.Run.Now())
		}
	}
	check("the host", g.Run.Console(), g.Run.Log())
	for _, c := range g.Guests {
		if c.Gone {
			continue
		}
		if err := c.Guest.Err(); err != nil {
			g.t.Fatalf("guest %d: %v", c.Peer, err)
		}
		check(fmt.Sprint("guest ", c.Peer), c.Guest.Confirmed().Console(), c.Guest.Confirmed().Log())
	}
	g.Paused = false
}

func count(notices []netplay.Notice, kind netplay.NoticeKind) (n int) {
	for _, notice := range notices {
		if notice.Kind == kind {
			n++
		}
	}
	return n
}
