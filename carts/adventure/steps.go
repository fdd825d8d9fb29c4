package adventure

import (
	"slices"

	"vole/cart/kit"
	"vole/cart/kit/ui"
	"vole/carts/adventure/assets"
	"vole/gfx"
	"vole/machine"
)

// walk is a step in which the hero walks to a place.
func (g *game) walk(c *kit.Script, to kit.Vec) {
	h := &g.world.hero
	place := h.place()
	if c.Walk(&place, to, kit.One) {
		h.facing, h.stride = facingOf(place.Sub(h.place())), c.Age()
		h.body.Put(place)
	}
}

func (g *game) say(m *machine.Machine, c *kit.Script, who, key string) { g.ask(m, c, who, key) }

// ask is a step in which someone says the text of a key. The box keeps clear of the hero.
func (g *game) ask(m *machine.Machine, c *kit.Script, who, key string, choices ...string) int {
	speaker := ui.Speaker{Name: g.words.Get(who), Voice: assets.SoundsVoice}
	if face := slices.Index(slices.Concat(folk[:], []string{"lamb", "hush"}), who); face >= 0 {
		speaker.Portrait = m.Screen().Frame(assets.PeopleFaces, face)
	}
	switch who {
	case "lamb":
		speaker.Name = g.world.progress.Name
	case "hush", "elder", "miner", "angler":
		speaker.Voice = assets.SoundsGruff
	}
	if !g.dialogue.Open() {
		g.dialogue.Box = gfx.Box{X: 8, Y: gfx.Height - 60, W: gfx.Width - 16, H: 56}
		if g.world.heroOnScreen().Y > g.dialogue.Box.Y-10 && who != "hush" {
			g.dialogue.Box.Y = 18
		}
	}
	return g.dialogue.Ask(c, speaker, m.Pad(0).Prompt(g.words.Fill(key, "name", g.world.progress.Name)), choices...)
}
