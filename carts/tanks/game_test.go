package tanks

import (
	"slices"
	"strconv"
	"testing"

	"vole/cart"
	"vole/cart/carttest"
	"vole/carts/tanks/assets"
	"vole/gfx"
	"vole/machine"
)

const steelTile, waterTile, bushTile gfx.Tile = 16, 17, 101

func startStage(t *testing.T, number int) (*carttest.Console, *game) {
	c := carttest.NewWith(t, New, machine.Setup{Values: []string{"stage=" + strconv.Itoa(number)}})
	c.Step(briefingTicks)
	return c, c.Game().(*game)
}

// startEmpty starts on a bare field that no enemy can come to, with the player at 4, 12.
func startEmpty(t *testing.T) (*carttest.Console, *battle, *player) {
	c, g := startStage(t, 1)
	b := &g.battle
	b.army.gates = nil
	for i := range fieldCells * fieldCells {
		for _, layer := range []int{waterLayer, wallLayer, coverLayer} {
			b.field.setTile(c.Machine().Screen(), layer, cell{i % fieldCells, i / fieldCells}, 0)
		}
	}
	b.players[0].shield = 0
	return c, b, &b.players[0]
}

// park adds an enemy that stands still and holds its fire.
func park(b *battle, kind byte, at cell) *enemy {
	e := newEnemy(kind, at)
	e.arriving, e.pause, e.reload = 0, 1e6, 1e6
	b.enemies = append(b.enemies, e)
	return &b.enemies[len(b.enemies)-1]
}

// shoot fires once, and waits until the shell must have landed.
func shoot(c *carttest.Console) {
	c.Press(machine.A)
	c.Step(fieldSize / playerShellSpeed)
}

func TestStages(t *testing.T) {
	for index := range stages {
		c, g := startStage(t, index+1)
		b, s := &g.battle, c.Machine().Screen()
		if w, h := s.MapSize(b.field.tiles); w != 13*16 || h != 13*16 || b.players[0].cell != (cell{4, 12}) {
			t.Errorf("stage %d is %d by %d, with the player at %v", index+1, w, h, b.players[0].cell)
		}
		for _, gate := range b.army.gates {
			if _, found := firstStep(s, b, b.players[0].cell, gate); !found || !b.free(s, gate) {
				t.Errorf("stage %d: the gate at %v is shut off", index+1, gate)
			}
		}
		if count := testing.AllocsPerRun(600, func() { cart.Step(g, c.Machine()) }); count > 0 {
			t.Errorf("stage %d allocates %v times a tick", index+1, count)
		}
	}
}

func TestAMoveTakes19TicksAndEndsOnACell(t *testing.T) {
	c, _, p := startEmpty(t)
	c.Hold(machine.Up, 2*19)
	if p.cell != (cell{4, 10}) || p.driven != 0 {
		t.Errorf("held for two moves, it is at %v", p.place())
	}
	c.Hold(machine.Up, 1)
	c.Hold(machine.Left, 5)
	if p.facing != up {
		t.Error("it turned between cells")
	}
	c.Step(40)
	if p.place() != (cell{4, 9}).middle() {
		t.Errorf("let go, it stops at %v", p.place())
	}
}

func TestATapTurnsAndEachHeadingHasAPicture(t *testing.T) {
	c, _, p := startEmpty(t)
	var pictures [][]gfx.Color
	for h, button := range []machine.Button{up: machine.Up, right: machine.Right, down: machine.Down, left: machine.Left} {
		c.Hold(button, 3)
		c.Step(20)
		picture := c.Machine().Screen().SpritePixels(p.sprite(c.Machine().Screen()))
		if p.facing != heading(h) || slices.ContainsFunc(pictures, func(other []gfx.Color) bool { return slices.Equal(other, picture) }) {
			t.Errorf("after %v it faces %d, or looks as it did", button, p.facing)
		}
		pictures = append(pictures, picture)
	}
	if p.cell != (cell{4, 11}) {
		t.Errorf("only the first tap should drive, but it is at %v", p.cell)
	}
}

func TestWhatBlocksATank(t *testing.T) {
	for name, tile := range map[string]gfx.Tile{"brick": wholeBrick, "steel": steelTile, "water": waterTile, "a tank": 0} {
		c, b, p := startEmpty(t)
		b.field.setTile(c.Machine().Screen(), wallLayer, cell{4, 10}, tile)
		if tile == 0 {
			park(b, raider, cell{4, 10})
		}
		c.Hold(machine.Up, 80)
		if p.place() != (cell{4, 11}).middle() {
			t.Errorf("it drives at %s as far as %v", name, p.cell)
		}
	}
	c, _, p := startEmpty(t)
	c.Hold(machine.Left, 200)
	if p.cell != (cell{0, 12}) {
		t.Errorf("it drives at the edge as far as %v", p.cell)
	}
	c.Hold(machine.Right, 200)
	if p.cell != (cell{5, 12}) {
		t.Errorf("it drives at the lighthouse as far as %v", p.cell)
	}
}

func TestShellsBreakBrickButNotSteelAndCrossWater(t *testing.T) {
	c, b, _ := startEmpty(t)
	s, brick, steel := c.Machine().Screen(), cell{4, 8}, cell{4, 6}
	b.field.setTile(s, waterLayer, cell{4, 10}, waterTile)
	b.field.setTile(s, wallLayer, brick, wholeBrick)
	b.field.setTile(s, wallLayer, steel, steelTile)
	behind := park(b, raider, cell{4, 5})
	for i, want := range []gfx.Tile{topLeft | topRight, 0, 0, 0} {
		shoot(c)
		if b.field.tile(s, wallLayer, brick) != want {
			t.Errorf("after shell %d the brick is %04b", i+1, b.field.tile(s, wallLayer, brick))
		}
	}
	if b.field.tile(s, wallLayer, steel) != steelTile || !behind.alive() || len(b.shells) > 0 {
		t.Error("steel should stop shells, and stand")
	}
}

func TestAStageStartsWithItsWallsWhole(t *testing.T) {
	c, g := startStage(t, 1)
	s, guard := c.Machine().Screen(), g.battle.lighthouse.cell.next(up)
	g.battle.field.setTile(s, wallLayer, guard, 0)
	g.startCampaign(c.Machine(), 0)
	if g.battle.field.tile(s, wallLayer, guard) != wholeBrick {
		t.Error("the wall is still down")
	}
}

func TestEachKindOfEnemyTakesItsHits(t *testing.T) {
	for kind, want := range map[byte]int{raider: 1, scout: 1, heavy: 3} {
		c, b, p := startEmpty(t)
		park(b, kind, cell{4, 3})
		hits := 0
		for ; len(b.enemies) > 0 && hits < 9; hits++ {
			shoot(c)
		}
		if hits != want || p.score != enemyModel(kind).points {
			t.Errorf("%c takes %d hits and gives %d", kind, hits, p.score)
		}
	}
}

func TestEnemiesRoamAndFireWithoutOverlapping(t *testing.T) {
	c, g := startStage(t, len(stages))
	b, visited, fired := &g.battle, map[cell]bool{}, false
	for range 1500 {
		c.Step(1)
		fired = fired || b.hasShell(enemySide)
		for one := range b.tanks {
			visited[one.cell] = true
			if c.Machine().Screen().FlagsIn(b.field.tiles, one.box()) != 0 {
				t.Fatalf("a tank is in a wall at %v", one.cell)
			}
			for other := range b.tanks {
				if one != other && one.box().Overlaps(other.box()) {
					t.Fatalf("two tanks overlap at %v", one.cell)
				}
			}
		}
	}
	if len(visited) < 30 || !fired {
		t.Errorf("they visited %d cells; fired is %v", len(visited), fired)
	}
}

func TestAHitCostsALifeUnlessShielded(t *testing.T) {
	c, b, p := startEmpty(t)
	e := park(b, raider, cell{4, 9})
	e.fire(c.Machine(), b, 1e6)
	c.Step(30)
	if p.alive() || p.lives != startLives-1 {
		t.Fatalf("the player has %d lives", p.lives)
	}
	c.Step(respawnTicks + arrivalTicks)
	e.fire(c.Machine(), b, 1e6)
	c.Step(30)
	if !p.alive() || p.cell != p.home || len(b.shells) > 0 {
		t.Error("the new tank should be at home, shielded")
	}
	p.lives, p.shield = 1, 0
	e.fire(c.Machine(), b, 1e6)
	c.Step(30)
	if c.Game().(*game).scenes.Top() != lost {
		t.Error("the last life should end the game")
	}
}

func TestShellsCancel(t *testing.T) {
	c, b, p := startEmpty(t)
	park(b, raider, cell{4, 2}).fire(c.Machine(), b, 1e6)
	shoot(c)
	if !p.alive() || len(b.enemies) != 1 || len(b.shells) > 0 {
		t.Error("the shells should have met")
	}
}

func TestOnlyTheEnemyHarmsTheLighthouse(t *testing.T) {
	c, b, _ := startEmpty(t)
	c.Press(machine.Right)
	shoot(c)
	e := park(b, raider, cell{6, 10})
	for want := lighthouseStrength; want > 0; want-- {
		if b.lighthouse.strength != want || b.lost() {
			t.Fatalf("its strength is %d, want %d", b.lighthouse.strength, want)
		}
		e.fire(c.Machine(), b, 1e6)
		c.Step(2 * alarmTicks)
	}
	if c.Game().(*game).scenes.Top() != lost {
		t.Error("its fall should end the game")
	}
}

func TestCoverHidesTanks(t *testing.T) {
	c, b, p := startEmpty(t)
	s, bush := c.Machine().Screen(), cell{4, 11}
	b.field.setTile(s, coverLayer, bush, bushTile)
	x, y := bush.middle().Pixel()
	c.Step(1)
	leaf := s.Pixel(fieldX+x, fieldY+y)
	c.Hold(machine.Up, playerCellTicks)
	b.clock = 0 // the beam is where it was
	c.Step(1)
	if p.cell != bush || s.Pixel(fieldX+x, fieldY+y) != leaf {
		t.Errorf("the tank at %v shows", p.cell)
	}
	if park(b, scout, cell{}).quarry(b) == bush {
		t.Error("a scout can see it")
	}
}

func TestCrates(t *testing.T) {
	c, b, p := startEmpty(t)
	for range killsPerCrate {
		park(b, raider, cell{4, 10})
		shoot(c)
	}
	if b.crate.left == 0 || b.crate.cell != (cell{4, 10}) {
		t.Fatalf("the crate is %+v", b.crate)
	}
	b.lighthouse.strength = 1
	for g := range lifeGift + 1 {
		b.crate = crate{cell: p.cell, gift: g, left: crateTicks}
		c.Step(1)
	}
	walled := b.field.flags(c.Machine().Screen(), cell{5, 11})&assets.FlagBrick != 0
	if p.stars != 1 || p.shield == 0 || p.lives != startLives+1 || b.lighthouse.strength != lighthouseStrength || !walled {
		t.Errorf("after every gift the player is %+v, and the lighthouse %+v", p, b.lighthouse)
	}
}

func TestTwoPlayersDriveApartAndCantHurtEachOther(t *testing.T) {
	c := carttest.New(t, New)
	g := c.Game().(*game)
	c.Step(1)
	c.Press(machine.Down)
	c.Press(machine.Start)
	c.Step(briefingTicks)
	one, two := &g.battle.players[0], &g.battle.players[1]
	c.Input.Pads[1].Buttons = machine.Up
	c.Step(playerCellTicks)
	c.Input = machine.Input{}
	if one.cell != (cell{4, 12}) || two.cell != (cell{8, 11}) {
		t.Fatalf("they are at %v and %v", one.cell, two.cell)
	}
	two.cell, two.shield = cell{4, 11}, 0
	c.Hold(machine.A, 10)
	if !two.alive() {
		t.Error("one shot the other")
	}
	one.lives, one.armor = 0, 0
	c.Step(1)
	if g.scenes.Top() != fighting {
		t.Error("the game should go on while one has lives")
	}
}

func TestTheTitleScreenOffersWhatCanBePlayed(t *testing.T) {
	for name, test := range map[string]struct {
		second machine.Device
		x, y   int
		tanks  int // 0 if it stays at the title
	}{
		"a click on One tank":           {machine.Keyboard, 270, 160, 1},
		"a click on Two tanks":          {machine.Keyboard, 270, 173, 2},
		"a click beside the choices":    {machine.Gamepad, 100, 100, 0},
		"a tap with nobody to join one": {machine.NoDevice, 270, 173, 1},
	} {
		c := carttest.New(t, New)
		leave(c, 2, 3)
		c.Input.Devices.Pads[1].Device = test.second
		c.Step(5)
		c.Press(machine.Down)
		c.Click(test.x, test.y)
		if players := c.Game().(*game).battle.players; players[0].lives+players[1].lives != test.tanks*startLives {
			t.Errorf("%s gives %d and %d lives", name, players[0].lives, players[1].lives)
		}
	}
}
