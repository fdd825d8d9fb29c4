package platformer

import (
	"slices"
	"strconv"
	"testing"

	"vole/cart"
	"vole/cart/carttest"
	"vole/cart/kit"
	"vole/cart/level"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

func startLevel(t *testing.T, number int) (*carttest.Console, *game) {
	c := carttest.NewWith(t, New, machine.Setup{Values: []string{"level=" + strconv.Itoa(number)}})
	return c, c.Game().(*game)
}

// startSketch plays a level drawn in text, so that the rules' tests outlive changes
// to the real levels. A coin far above it keeps it from being won.
func startSketch(t *testing.T, rows ...string) (*carttest.Console, *game) {
	c, g := startLevel(t, 1)
	s := c.Machine().Screen()
	tiles := map[rune]gfx.Tile{
		'#': s.NewTile(gfx.TileSpec{Flags: assets.FlagSolid}),
		'~': s.NewTile(gfx.TileSpec{Flags: assets.FlagLava}),
		'=': s.NewTile(gfx.TileSpec{Flags: assets.FlagPlank}),
	}
	classes := map[rune]string{
		'@': "start", 'o': "coin", 'b': "beetle", 't': "thornback", 'F': "flag", 'm': "mushroom", 'v': "drip", 'x': "slab",
	}
	layer := gfx.LayerSpec{Columns: len(rows[0]), Rows: len(rows), TileWidth: tileSize, TileHeight: tileSize}
	info := &level.Info{Width: layer.Columns * tileSize, Height: layer.Rows * tileSize}
	for y, row := range rows {
		for x, letter := range row {
			layer.Tiles = append(layer.Tiles, tiles[letter])
			info.Objects = append(info.Objects, level.Object{Class: classes[letter], X: x * tileSize, Y: y * tileSize, Width: tileSize, Height: tileSize})
		}
	}
	info.Objects = append(info.Objects, level.Object{Class: "coin", Y: -1000, Width: tileSize, Height: tileSize})
	info.Map = s.NewMap(layer)
	g.world = newWorld(s, info)
	return c, g
}

// holdUntil holds buttons until something is so, for at most ten seconds.
func holdUntil(t *testing.T, c *carttest.Console, buttons machine.Button, done func() bool) {
	t.Helper()
	for tick := 0; !done(); tick++ {
		if tick == 600 {
			t.Fatal("it never happened")
		}
		c.Hold(buttons, 1)
	}
}

func sky(c *carttest.Console) gfx.RGB { return c.Machine().Screen().Palette()[gfx.Sky] }

func TestWallsStopThePlayer(t *testing.T) {
	c, g := startSketch(t,
		"#####",
		".@..#",
		"....#",
		"#####")
	p := &g.world.player
	c.Hold(machine.Right, 60)
	if want := (gfx.Box{X: 64 - playerWidth, Y: 32, W: playerWidth, H: playerHeight}); p.Box != want || !p.Grounded {
		t.Errorf("after falling and running the player is at %v, want %v", p.Box, want)
	}
	c.Hold(machine.A, 4)
	if p.Box.Y != 16 {
		t.Errorf("under the ceiling, y is %d", p.Box.Y)
	}
	c.Hold(machine.Left, 60)
	if p.Box.X != 0 {
		t.Errorf("at the level's edge, x is %d", p.Box.X)
	}
}

func TestJumpFollowsHowLongAIsHeld(t *testing.T) {
	height := func(ticks int) (highest int) {
		c, g := startSketch(t, "@", "#")
		c.Hold(machine.A, 1)
		for tick := 1; !g.world.player.Grounded; tick++ {
			highest = max(highest, -g.world.player.Box.Y)
			if tick < ticks {
				c.Hold(machine.A, 1)
			} else {
				c.Step(1)
			}
		}
		return highest
	}
	tap, half, full := height(1), height(7), height(60)
	if tap > tileSize || half < tap+8 || full < half+8 || full < 3*tileSize || full >= 4*tileSize {
		t.Errorf("jumps are %d, %d and %d high", tap, half, full)
	}
}

func TestGraceAtALedge(t *testing.T) {
	for late, want := range map[int]bool{ledgeGraceTicks - 1: true, ledgeGraceTicks + 1: false} {
		c, g := startSketch(t, "@...", "#...", "#...", "#...", "####")
		p := &g.world.player
		holdUntil(t, c, machine.Right, func() bool { return !p.Grounded })
		c.Step(late)
		c.Hold(machine.A, 1)
		if p.jumping != want {
			t.Errorf("%d ticks past the edge, jumping is %v", late, p.jumping)
		}
	}
}

func TestGraceBeforeLanding(t *testing.T) {
	for height, want := range map[int]bool{8: true, 44: false} {
		c, g := startSketch(t, "@", ".", ".", ".", ".", "#")
		p := &g.world.player
		holdUntil(t, c, 0, func() bool { return p.Box.Y >= 64-height })
		holdUntil(t, c, machine.A, func() bool { return p.Grounded })
		c.Hold(machine.A, 1)
		if p.jumping != want {
			t.Errorf("pressed %d pixels up, jumping is %v", height, p.jumping)
		}
	}
}

func TestPlanksHoldOnlyFromAbove(t *testing.T) {
	c, g := startSketch(t, "=", ".", "@", "#")
	c.Hold(machine.A, 60)
	if g.world.player.Box.Y != -playerHeight {
		t.Errorf("after jumping up, y is %d", g.world.player.Box.Y)
	}
	c.Hold(machine.Down, 60)
	if g.world.player.Box.Y != 2*tileSize {
		t.Errorf("after dropping, y is %d", g.world.player.Box.Y)
	}
}

func TestLavaRestartsTheLevel(t *testing.T) {
	c, g := startSketch(t, "@.o....", "####~~~")
	start := g.world.player.Box
	c.Step(1)
	if sky(c) != (gfx.RGB{R: 52, G: 166, B: 251}) {
		t.Errorf("in play the sky is %v", sky(c))
	}
	holdUntil(t, c, machine.Right, func() bool { return g.scenes.Top() == lost })
	if sky(c) != (gfx.RGB{R: 44, G: 136, B: 214}) || g.world.coinsLeft() != 1 {
		t.Errorf("when lost the sky is %v, with %d coins left", sky(c), g.world.coinsLeft())
	}
	c.Step(lostTicks)
	if g.scenes.Top() != playing || g.world.player.Box != start || g.world.coinsLeft() != 2 {
		t.Errorf("then the player is at %v, with %d coins left", g.world.player.Box, g.world.coinsLeft())
	}
}

func TestFlagKeepsPlaceAndCoins(t *testing.T) {
	c, g := startSketch(t, "@o.F.o....", "#######~~~")
	holdUntil(t, c, machine.Right, func() bool { return g.scenes.Top() == lost })
	c.Step(lostTicks)
	if w := g.world; w.player.Box.X/tileSize != 3 || !w.coins[0].taken || w.coins[1].taken {
		t.Errorf("the player is at %v, and the coins are %v", w.player.Box, w.coins)
	}
}

func TestAllCoinsWinAndTheSaveResumes(t *testing.T) {
	c, g := startLevel(t, 1)
	for _, coin := range g.world.coins {
		if g.scenes.Top() != playing {
			t.Fatalf("with coins left, the state is %d", g.scenes.Top())
		}
		g.world.player = newPlayer(coin.home)
		c.Step(1)
	}
	if g.scenes.Top() != won || sky(c) != (gfx.RGB{R: 68, G: 191, B: 255}) {
		t.Fatalf("the state is %d and the sky %v", g.scenes.Top(), sky(c))
	}
	c.Step(wonTicks)
	if g.scenes.Top() != playing || g.world.info != levels[1] {
		t.Errorf("then the state is %d, in %s", g.scenes.Top(), g.world.info.Name)
	}

	c = carttest.NewWith(t, New, machine.Setup{Save: c.Machine().Hardware().Saved()})
	g = c.Game().(*game)
	if g.scenes.Top() != playing || g.world.info != levels[1] || g.progress.Best[0] == 0 {
		t.Errorf("after a restart the state is %d, in %s, with %+v", g.scenes.Top(), g.world.info.Name, g.progress)
	}
}

func TestTheSaveResumesAtTheLastFlag(t *testing.T) {
	c, g := startLevel(t, 2)
	flag := g.world.flags[0]
	for _, area := range []gfx.Box{g.world.coins[0].home, flag} {
		g.world.player = newPlayer(area)
		c.Step(1)
	}
	restart := func() {
		c = carttest.NewWith(t, New, machine.Setup{Save: c.Machine().Hardware().Saved()})
		g = c.Game().(*game)
	}
	restart()
	if g.world.info != levels[1] || !g.world.player.Box.Overlaps(flag) || !g.world.coins[0].taken {
		t.Errorf("it resumes in %s at %v, with %+v", g.world.info.Name, g.world.player.Box, g.progress)
	}
	c.Press(machine.Start)
	c.Press(machine.B)
	restart()
	if g.scenes.Top() != title {
		t.Errorf("after going home it resumes in state %d", g.scenes.Top())
	}
}

func TestStartValueChoosesTheLevel(t *testing.T) {
	for number, want := range map[int]int{3: 2, -5: 0, 99: len(levels) - 1} {
		if _, g := startLevel(t, number); g.scenes.Top() != playing || g.world.info != levels[want] {
			t.Errorf("level=%d starts %s", number, g.world.info.Name)
		}
	}
}

func TestCoinsBob(t *testing.T) {
	var heights []int
	for clock := range bobTicks {
		heights = append(heights, coin{}.box(clock).Y)
	}
	if slices.Min(heights) != -bobReach || slices.Max(heights) != bobReach {
		t.Errorf("heights are %v", heights)
	}
}

func TestMovingLavaKeepsToItsTrackAndBurns(t *testing.T) {
	for name, test := range map[string]struct {
		lava     lava
		sideways bool
	}{
		"gliding":  {newEmber(gfx.Box{Y: 48, W: 80, H: 16}, 0), true},
		"leaping":  {newEmber(gfx.Box{W: 16, H: 80}, 0), false},
		"dripping": {lava{motion: dripping, track: gfx.Box{W: 16, H: 64}}, false},
	} {
		first, _ := test.lava.at(0)
		var farthest kit.Vec
		for clock := range 400 {
			if place, present := test.lava.at(clock); present {
				if !test.lava.track.Contains(place.Pixel()) {
					t.Fatalf("%s lava leaves its track at tick %d", name, clock)
				}
				farthest = kit.Vec{X: max(farthest.X, kit.Abs(place.X-first.X)), Y: max(farthest.Y, kit.Abs(place.Y-first.Y))}
			}
		}
		if (farthest.X > 0) != test.sideways || (farthest.Y > 0) == test.sideways {
			t.Errorf("%s lava moves by %v", name, farthest)
		}
		c, g := startSketch(t, ".....", ".....", ".....", "@....", "#####")
		g.world.lavas = []lava{test.lava}
		holdUntil(t, c, 0, func() bool { return g.scenes.Top() == lost })
	}
}

func TestDripsStopAtTheFirstFloor(t *testing.T) {
	c, g := startSketch(t, "v", ".", "#", "@", "#")
	c.Step(2 * dripPeriod)
	if g.mishaps > 0 {
		t.Error("a drip came through the roof")
	}
}

func TestWalkers(t *testing.T) {
	c, g := startSketch(t, "@....b.#", "#..#####")
	var places []int
	for range 400 {
		c.Step(1)
		places = append(places, g.world.walkers[0].box.X)
	}
	if low, high := slices.Min(places), slices.Max(places); low != 3*tileSize || high != 7*tileSize-walkerWidth {
		t.Errorf("between an edge and a wall it paces from %d to %d", low, high)
	}

	c, g = startSketch(t, "@..b", "####")
	holdUntil(t, c, 0, func() bool { return g.scenes.Top() == lost })

	for kind, want := range map[string]scene{"#b#": playing, "#t#": lost} {
		c, g = startSketch(t, ".@.", "...", kind, "###")
		c.Step(30)
		if g.scenes.Top() != want || (g.world.walkers[0].flat > 0) != (want == playing) {
			t.Errorf("after landing on %s the state is %d", kind, g.scenes.Top())
		}
	}
}

func TestMushroomBounces(t *testing.T) {
	c, g := startSketch(t, "@", "m", "#")
	holdUntil(t, c, 0, func() bool { return g.world.player.Box.Y < -6*tileSize })
}

func TestRaftsCarryAndSlabsFall(t *testing.T) {
	for _, track := range []gfx.Box{{Y: 16, W: 160, H: 16}, {Y: 16, W: 48, H: 120}} {
		c, g := startSketch(t, append([]string{".@........"}, slices.Repeat([]string{".........."}, 9)...)...)
		g.world.addLedge(ledge{track: track})
		for tick := range raftTicks {
			c.Step(1)
			if p, raft := g.world.player.Box, g.world.space.Blocks[0].Box; p.X-raft.X != 19 || p.Y+p.H != raft.Y {
				t.Fatalf("at tick %d the player is at %v and the raft at %v", tick, p, raft)
			}
		}
	}

	c, g := startSketch(t, "@", "x", ".", "#")
	c.Step(slabFallsAt - 1)
	if g.world.player.Box.Y != 0 {
		t.Error("the slab fell early")
	}
	c.Step(slabReturnsAt)
	if g.world.player.Box.Y != 32 || g.world.ledges[0].cracked != 0 {
		t.Errorf("the player is at %v, and the slab is %+v", g.world.player.Box, g.world.ledges[0])
	}
}

func TestViewKeepsThePlayerInItsMiddleThird(t *testing.T) {
	c, _ := startLevel(t, 1)
	w := newWorld(c.Machine().Screen(), &level.Info{Width: 1000, Height: 600})
	for _, step := range []struct{ x, y, viewX, viewY int }{
		{0, 0, 0, 0}, {213, 160, 0, 0}, {223, 170, 10, 10}, {120, 95, 10, 10}, {112, 85, 5, 5}, {999, 599, 680, 360},
	} {
		w.camera.Follow(kit.At(step.x, step.y))
		if view := w.camera.View(); view.X != step.viewX || view.Y != step.viewY {
			t.Errorf("with the player at %d, %d the view is %v", step.x, step.y, view)
		}
	}
}

func TestPlayerFrames(t *testing.T) {
	c, g := startSketch(t, "........@", "#########")
	s, p := c.Machine().Screen(), &g.world.player
	shown := map[gfx.Sprite]int{}
	for range 32 {
		c.Hold(machine.Left, 1)
		shown[p.sprite(s, 0)]++
	}
	for _, ticks := range shown {
		if len(shown) != 8 || ticks != 4 {
			t.Fatalf("running shows %v", shown)
		}
	}
	c.Step(20)
	if !p.facingLeft || p.sprite(s, 0) != s.Frame(assets.VoleStand, 0) {
		t.Error("at rest the player should stand, facing left")
	}
	c.Hold(machine.A, 3)
	if p.sprite(s, 0) != s.Frame(assets.VoleJump, 0) {
		t.Error("in the air the player should show the jumping frame")
	}
}

func TestPauseStopsTheWorld(t *testing.T) {
	c, g := startLevel(t, 1)
	c.Press(machine.Start)
	c.Hold(machine.Right, 30)
	if g.world.clock != 0 || g.progress.Time != 0 {
		t.Errorf("paused, the clock is %d", g.world.clock)
	}
	c.Press(machine.B)
	if g.scenes.Top() != title {
		t.Errorf("B leads to state %d", g.scenes.Top())
	}
}

func TestTappingAnArrowChoosesALevelAndTappingItsNameStartsIt(t *testing.T) {
	c := carttest.New(t, New)
	g := c.Game().(*game)
	g.progress.Reached = 3
	c.Click(middle+119, chooserY+6)
	c.Click(middle+119, chooserY+6)
	c.Click(middle-119, chooserY+6)
	if g.scenes.Top() != title || g.progress.Level != 1 {
		t.Fatalf("the arrows lead to scene %d and level %d", g.scenes.Top(), g.progress.Level+1)
	}
	c.Click(middle, chooserY+6)
	if g.scenes.Top() != playing || g.world.info != levels[1] {
		t.Errorf("its name leads to scene %d in %s", g.scenes.Top(), g.world.info.Name)
	}
	c.Tick(machine.Input{MenuItem: 1})
	if g.scenes.Top() != title {
		t.Errorf("the menu's item leads to scene %d", g.scenes.Top())
	}
}

func TestTicksAllocateNothing(t *testing.T) {
	for index := range levels {
		c, g := startLevel(t, index+1)
		if count := testing.AllocsPerRun(200, func() { cart.Step(g, c.Machine()) }); count > 0 {
			t.Errorf("level %d allocates %v times a tick", index+1, count)
		}
	}
}
