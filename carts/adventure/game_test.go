package adventure

import (
	"slices"
	"strings"
	"testing"

	"vole/cart"
	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/cart/kit/words"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

var places = []string{"village", "shrine", "woods", "lake", "cave", "peak"}

func startAt(t *testing.T, place string) *bot {
	return newBot(t, carttest.NewWith(t, New, machine.Setup{Values: []string{"map=" + place}}))
}

// An unseen game draws nothing, which makes a test much quicker.
type unseen struct{ *game }

func newUnseen(m *machine.Machine) cart.Game { return unseen{New(m).(*game)} }

func (unseen) Draw(*gfx.Canvas) {}

// resume switches the console off and on, and takes up the first tale.
func (b *bot) resume() *bot {
	again := newBot(b.t, b.Restart(newUnseen))
	again.hold(0, 2)
	again.press(machine.A, machine.A)
	again.waitFor(func() bool { return again.g.scenes.Top() == playing })
	again.listen()
	return again
}

// Each puzzle is also tried by a twin that takes it up from the save, and never rings.
// After a change to the maps or the tuning, have the bot play again:
//
//	VOLE_UPDATE=1 go test
func TestBotPlaysToTheEnd(t *testing.T) {
	pictures := map[string]string{"In step": "shrine", "Moat": "woods", "Stepping stones": "lake", "Long drop": "cave", "Roof": "hush"}
	b := newBot(t, carttest.New(t, New))
	for i, leg := range walkthrough {
		if b.w.room.name != leg.room {
			t.Fatalf("leg %d begins in %q, not %q", i, b.w.room.name, leg.room)
		}
		b.onTick = func() {
			if name := pictures[leg.room]; name != "" && b.w.echo.present && b.w.echo.age == 150 {
				b.Golden(name)
				delete(pictures, leg.room)
			}
		}
		start, twin := b.ticks, b
		if leg.needsEcho {
			twin = b.resume()
		}
		if twin.w.room != b.w.room || !slices.Equal(twin.w.progress.Has, b.w.progress.Has) {
			t.Fatalf("the save from %q leads to %q, with %v", leg.room, twin.w.room.name, twin.w.progress.Has)
		}
		if !b.within(150, leg.plan) {
			t.Fatalf("the bot is stuck in %q, with %d hearts", leg.room, b.w.hero.health)
		}
		if leg.needsEcho {
			twin.mute = true
			twin.within((b.ticks-start)/machine.TicksPerSecond+10, leg.plan)
			if twin.w.isSolved(leg.room) || twin.w.hush.wounds > 0 {
				t.Errorf("%q can be solved without the echo", leg.room)
			}
		}
	}
	b.hold(0, 300)
	b.Record("win")
	b.Golden("win")
	if p := b.w.progress; b.g.scenes.Top() != ending || p.Hearts != firstHearts+3 || len(pictures) > 0 {
		t.Errorf("it ends in scene %d with %d hearts, and without the pictures %v", b.g.scenes.Top(), p.Hearts, pictures)
	}
	t.Logf("the bot takes %s", minutes(b.ticks))

	after := b.resume()
	if after.w.room.name != "Village" || after.g.latest("elder") != "elder.dawn" {
		t.Errorf("the finished tale goes on in %q", after.w.room.name)
	}
}

func TestLabelIsTheTitleScreen(t *testing.T) {
	c := carttest.New(t, New)
	c.Step(60)
	c.Golden("../label")
}

func TestRecordPreview(t *testing.T) {
	if !carttest.Updating() {
		t.Skip("VOLE_UPDATE=1 makes the preview again")
	}
	b := startAt(t, "lake")
	b.ringAt(5, 11)
	b.leave(19, 7, east)
	lakeLegs[1].plan(b)
	lakeLegs[2].plan(b)
	b.Record("../preview")
}

func TestEverythingIsSaidInEveryLanguage(t *testing.T) {
	table := words.Must(assets.Text)
	keys := table.Keys()
	for _, place := range places {
		w := startAt(t, place).w
		for _, k := range w.marks {
			if prefix := map[string]string{sign: "sign.", chest: "got."}[k.class]; prefix != "" {
				keys = append(keys, prefix+k.name)
			} else if k.needs != "" {
				keys = append(keys, "locked."+k.name)
			}
		}
	}
	for _, key := range keys {
		for table.Language = range table.Languages {
			if !table.Has(key) || strings.Contains(table.Fill(key, "name", "", "price", "", "time", "", "count", "", "all", ""), "{") {
				t.Errorf("%s in %s is %q", key, table.Languages[table.Language], table.Get(key))
			}
		}
	}
}

func TestLanguageAndTalesAreKeptUntilErased(t *testing.T) {
	b := newBot(t, carttest.New(t, New))
	b.hold(0, 60)
	b.press(machine.Down, machine.A, machine.Right, machine.B) // Russian
	b.press(machine.A, machine.Down, machine.A, machine.B, machine.Down, machine.A, machine.Start)
	b.waitFor(b.g.dialogue.Open)
	b.hold(0, 200)
	b.Golden("russian")

	b = newBot(t, b.Restart(New))
	if name := b.g.tales[1].Name; name != "БяшЛ" || b.g.tales[0].Name != "" || b.g.words.Get("play") != "Играть" {
		t.Fatalf("the second tale is of %q, and the menu says %q", name, b.g.words.Get("play"))
	}
	b.hold(0, 2)
	b.press(machine.A, machine.Up, machine.Up, machine.A, machine.A, machine.A) // as far as "Keep it"
	if newBot(t, b.Restart(New)).g.tales[1].Name == "" {
		t.Fatal("the tale is erased against the player's wish")
	}
	b.press(machine.A, machine.Down, machine.A)
	if name := newBot(t, b.Restart(New)).g.tales[1].Name; name != "" {
		t.Errorf("the tale of %q isn't erased", name)
	}
}

func TestFaintingLeadsBackToTheRoomsDoor(t *testing.T) {
	b := startAt(t, "woods")
	door := b.w.hero.place()
	b.Hold(machine.Right, 60)
	for b.g.scenes.Top() != fainted && b.Machine().Frame() < 5000 {
		b.Step(1)
	}
	b.Step(faintedTicks + 10)
	b.Record("lose")
	b.Golden("lose")
	b.Press(machine.A)
	b.Step(2 * doorTicks)
	if b.g.scenes.Top() != playing || b.w.hero.health != firstHearts || b.w.hero.place() != door {
		t.Errorf("in scene %d the hero has %d hearts, at %v", b.g.scenes.Top(), b.w.hero.health, b.w.hero.place())
	}
}

func TestABoarThatIsLeftAloneGoesHome(t *testing.T) {
	b := startAt(t, "woods")
	woodsLegs[0].plan(b)
	woodsLegs[1].plan(b)
	b.lure(4, 6, 6, 6)
	boar := &b.w.boars[slices.IndexFunc(b.w.boars, func(boar boar) bool { return boar.room == "Rockfall" })]
	moved := boar.place != boar.home
	b.hold(0, homesickTicks+2*echoTicks)
	if !moved || boar.place != boar.home {
		t.Errorf("it is at %v, and its home at %v", boar.place, boar.home)
	}
}

func TestDoorsTurnTheHeroBack(t *testing.T) {
	b := startAt(t, "village")
	b.leave(38, 15, east)
	b.hold(0, 60)
	if b.w.progress.Map != "village" || b.busy() {
		t.Errorf("the hero is in %s", b.w.progress.Map)
	}
}

func TestThePedlarSellsOneHeart(t *testing.T) {
	b := startAt(t, "village")
	for _, visit := range []struct{ before, after, hearts int }{{39, 39, 4}, {90, 50, 5}, {50, 50, 5}} {
		b.w.progress.Pennies = visit.before
		b.talk("pedlar")
		b.hold(0, 200)
		b.press(machine.Down)
		b.listen()
		if p := b.w.progress; p.Pennies != visit.after || p.Hearts != visit.hearts {
			t.Errorf("with %d pennies, the hero leaves with %d, and %d hearts", visit.before, p.Pennies, p.Hearts)
		}
	}
}

// The hero is put in each room in turn, and never gets into a wall or off the map.
func TestRandomPlayInEveryRoom(t *testing.T) {
	t.Parallel()
	random := machine.Random{State: 1}
	for _, place := range places {
		b := startAt(t, place)
		b.w.progress.gain("bell")
		b.w.progress.gain("crook")
		for _, r := range slices.Clone(b.w.rooms) {
			b.w.progress.Map = place
			for b.w.progress.Entry.X = 0; b.w.progress.Entry.X == 0; {
				x, y := r.box.X+random.Int(r.box.W/tileSize)*tileSize+8, r.box.Y+random.Int(r.box.H/tileSize)*tileSize+8
				b.w.open(b.Machine())
				b.w.progress.Entry.X = 0
				if !b.w.grid.Blocked(b.w.grid.CellAt(kit.At(x, y))) {
					b.w.progress.Entry = gfx.Point{X: x, Y: y}
				}
			}
			b.g.scenes.Set(playing)
			b.g.begin(b.Machine())
			for range 25 {
				b.Hold(machine.Button(random.Uint64())&(machine.Up|machine.Down|machine.Left|machine.Right|machine.A|machine.B), random.Range(1, 25))
				w := b.w
				if !w.room.box.Contains(w.hero.place().Pixel()) || b.Machine().Screen().FlagsIn(w.tiles, w.hero.body.Box)&assets.FlagSolid != 0 {
					t.Fatalf("in %q the hero is at %v", w.room.name, w.hero.body.Box)
				}
			}
		}
	}
}
