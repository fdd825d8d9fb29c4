package proof

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"vole/cart/host/console"
	"vole/cart/host/sandbox"
	"vole/cart/host/state"
	"vole/carts"
	"vole/machine"
	"vole/tools/builder"
	"vole/tools/check/monkey"
)

// newMap has one layer of 40×15 cells and no objects. Its walls are a floor from y=192, and a pillar from x=96 to 112.
// A slope that rises to the right hangs in the cell at x=48, y=32.
var newMap = `<map orientation="orthogonal" width="40" height="15" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="block" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<image source="block.png" width="16" height="16"/>
<tile id="0"><properties><property name="solid" type="bool" value="true"/><property name="wall" type="bool" value="true"/></properties></tile>
</tileset>
<tileset firstgid="2" name="slope" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<image source="block.png" width="16" height="16"/>
<tile id="0"><objectgroup><object x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
</tileset>
<layer name="Ground" width="40" height="15"><data encoding="csv">` +
	strings.Repeat(airRow, 2) + "0,0,0,2," + airRow[8:] + strings.Repeat(airRow, 9) + strings.Repeat("1,", 119) + `1</data></layer></map>`

var airRow = "0,0,0,0,0,0,1," + strings.Repeat("0,", 33)

// field returns a number among a game's fields, by a path such as "hero.X".
func field(t *testing.T, c console.Console, path string) int {
	t.Helper()
	var open []string
	var row state.Row
	for depth, name := range strings.Split(path, ".") {
		rows, err := c.(console.Inspected).Fields(open)
		must(t, err)
		i := slices.IndexFunc(rows, func(r state.Row) bool { return r.Depth == depth && r.Name == name })
		if i < 0 {
			t.Fatalf("%s isn't in %v", path, rows)
		}
		row = rows[i]
		open = append(open, row.Path)
	}
	number, err := strconv.Atoi(row.Value)
	must(t, err)
	return number
}

func hold(t *testing.T, c console.Console, buttons machine.Button) {
	t.Helper()
	for range 200 {
		must(t, c.Tick(machine.Input{Pads: [machine.Players]machine.PadState{{Buttons: buttons}}}))
	}
}

func TestANewMapPlaysWithNoChangeToTheCode(t *testing.T) {
	t.Parallel()
	for _, game := range []struct {
		name, heroX     string
		pointed, walled int // heroX when the pointer is at x=56, and when the hero has then gone right to the pillar
	}{
		{"template", "hero.X", 50, 84},
		{"platformer", "world.player.Body.Box.X", 51, 86},
		{"adventure", "world.hero.body.Box.X", 51, 86},
		{"tanks", "battle.players.0.tank.cell.column", 3, 5},
	} {
		t.Run(game.name, func(t *testing.T) {
			t.Parallel()
			dir, origin := filepath.Join(t.TempDir(), "copy"), builder.Origin{}
			for _, c := range carts.All() {
				if c.Name == game.name {
					origin.Builtin = &c
				}
			}
			_, err := builder.Start(dir, origin)
			must(t, err)
			var block bytes.Buffer
			must(t, png.Encode(&block, image.NewGray(image.Rect(0, 0, 16, 16))))
			must(t, os.WriteFile(filepath.Join(dir, "assets/block.png"), block.Bytes(), 0o666))
			must(t, os.WriteFile(filepath.Join(dir, "assets/cave.tmx"), []byte(newMap), 0o666))
			folder, err := builder.Prepare(dir)
			must(t, err)
			file, err := folder.Build(t.Context())
			must(t, err)
			program, err := sandbox.Compile(file, "")
			must(t, err)

			var printed strings.Builder
			boot := func(values string) console.Console {
				c, err := program.Boot(machine.Setup{Values: strings.Fields(values)}, &printed)
				must(t, err)
				t.Cleanup(c.Close)
				return c
			}
			for values, want := range map[string]int{"x=56 y=100": game.pointed, "x=99 y=100": game.walled} {
				c := boot("map=cave " + values)
				if x := field(t, c, game.heroX); x != want {
					t.Errorf("%s: the hero starts at %d, want %d", values, x, want)
				}
				hold(t, c, machine.Right)
				if x := field(t, c, game.heroX); x != game.walled {
					t.Errorf("%s: the hero stops at %d, want %d", values, x, game.walled)
				}
			}
			if game.name == "template" {
				c := boot("map=cave x=20 y=42")
				hold(t, c, machine.Right)
				if y := field(t, c, "hero.Y"); y != 20 {
					t.Errorf("the hero should have gone up the slope to y=20, and is at %d", y)
				}
			}
			c := boot("map=cave x=20 y=100")
			hold(t, c, machine.Left)
			if x := field(t, c, game.heroX); x != 0 {
				t.Errorf("at the map's edge the hero stops at %d", x)
			}
			for seed, values := range []string{"map=cave", "map=cave x=9999 y=9999", "map=cave x=ten", "map=cove"} {
				c, log := boot(values), monkey.Log(uint64(seed), 600)
				for tick := range log.Len() {
					if err := c.Tick(log.At(tick)); err != nil {
						t.Fatalf("%s: %v", values, err)
					}
				}
			}
			for _, complaint := range []string{`x="ten" is ignored`, `map="cove" is ignored`} {
				if !strings.Contains(printed.String(), complaint) {
					t.Errorf("it printed %q, without %s", &printed, complaint)
				}
			}
		})
	}
}
