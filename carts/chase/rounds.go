package chase

// A round is one pond to clear.
type round struct {
	name, hint string
	seconds    int
	wisps      [len(kinds)]int // how many of each kind
	lilies     []lily
}

// Lilies keep further from each other and from the bank than the largest wisp is wide, so nothing gets stuck.
var rounds = [...]round{
	{
		name: "First light", hint: "Head the ember off: it's as quick as you", seconds: 30,
		wisps:  [len(kinds)]int{ember: 1},
		lilies: []lily{{62, 180, 24}, {256, 74, 20}, {262, 186, 16}},
	},
	{
		name: "Lilies", hint: "Quick catches make a chain", seconds: 25,
		wisps:  [len(kinds)]int{ember: 4},
		lilies: []lily{{92, 98, 22}, {228, 160, 26}, {96, 182, 16}, {232, 74, 15}},
	},
	{
		name: "The shy ones", hint: "Corner them, or dash", seconds: 25,
		wisps:  [len(kinds)]int{ember: 2, shy: 2},
		lilies: []lily{{160, 128, 30}, {62, 176, 15}, {258, 80, 15}},
	},
	{
		name: "Twins", hint: "Each one splits in two", seconds: 25,
		wisps:  [len(kinds)]int{twin: 3, shy: 1},
		lilies: []lily{{104, 84, 17}, {216, 84, 17}, {104, 172, 17}, {216, 172, 17}},
	},
	{
		name: "Sparks", hint: "Many, small and quick", seconds: 20,
		wisps:  [len(kinds)]int{spark: 10},
		lilies: []lily{{160, 128, 36}},
	},
	{
		name: "Blinkers", hint: "After a blink they need a rest", seconds: 25,
		wisps:  [len(kinds)]int{ember: 2, blinker: 3},
		lilies: []lily{{70, 80, 18}, {130, 130, 21}, {196, 178, 18}, {240, 90, 25}},
	},
	{
		name: "Hide and seek", hint: "Drive them into the corners", seconds: 30,
		wisps:  [len(kinds)]int{shy: 6},
		lilies: []lily{{64, 84, 22}, {128, 170, 24}, {192, 86, 24}, {256, 172, 22}},
	},
	{
		name: "Deep water", hint: "Wait for the divers to come up", seconds: 30,
		wisps:  [len(kinds)]int{diver: 4, shy: 1},
		lilies: []lily{{160, 70, 15}, {160, 186, 15}, {78, 128, 27}, {242, 128, 27}},
	},
	{
		name: "Now you see me", hint: "Tire the blinkers while the divers are down", seconds: 28,
		wisps:  [len(kinds)]int{blinker: 4, diver: 3},
		lilies: []lily{{100, 128, 32}, {220, 128, 32}},
	},
	{
		name: "Nursery", hint: "Every catch adds a second", seconds: 18,
		wisps:  [len(kinds)]int{twin: 7},
		lilies: []lily{{66, 78, 20}, {254, 78, 20}, {66, 178, 20}, {254, 178, 20}},
	},
	{
		name: "Festival", hint: "Everyone is out tonight", seconds: 30,
		wisps:  [len(kinds)]int{ember: 2, shy: 2, twin: 2, blinker: 2, diver: 2},
		lilies: []lily{{160, 128, 18}, {96, 76, 14}, {224, 76, 14}, {96, 180, 14}, {224, 180, 14}, {50, 128, 12}, {270, 128, 12}},
	},
	{
		name: "The moon", hint: "Catch its reflection five times", seconds: 40,
		wisps:  [len(kinds)]int{moon: 1},
		lilies: []lily{{86, 128, 20}, {234, 128, 20}},
	},
}

var titleLilies = []lily{{48, 182, 22}, {276, 190, 17}, {284, 130, 12}}
