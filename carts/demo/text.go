package demo

import (
	"vole/cart/kit"
	"vole/carts/demo/assets"
	"vole/gfx"
)

const story = "A vole is a small, round cousin of the mouse. This one lives in a console, where its words wrap to any width."

func (d *demo) drawText(s *gfx.Canvas) {
	backdrop(s, gfx.RampRed+4, gfx.RampRed+1)
	s.TextWith("Large", 10, 18, gfx.Yellow, gfx.TextOptions{Scale: 3, Bold: true, Shadow: true, ShadowColor: gfx.Ink})
	s.TextWith("Outline", 130, 26, gfx.Ink, gfx.TextOptions{Scale: 2, Outline: true, OutlineColor: gfx.Mint})
	s.TextWith("Bold", 222, 26, gfx.Sky, gfx.TextOptions{Scale: 2, Bold: true})
	s.Text("plain", 286, 35, gfx.White)

	s.Text("Déjà vu, Grüße, ¿qué tal?, smørrebrød, £5 ± ½", 10, 62, gfx.Peach)
	s.Text(gfx.ButtonDPad+gfx.ButtonA+gfx.ButtonB+gfx.ButtonX+gfx.ButtonY+gfx.ButtonL+gfx.ButtonR+gfx.ButtonStart+gfx.ButtonSelect+
		"  ← ↑ → ↓   Not in the font: 鼠", 10, 78, gfx.Peach)

	style := gfx.TextOptions{Wrap: 150 + kit.Wave(d.age, 400, 36)}
	_, height := s.TextSize(story, style)
	s.NineSlice(assets.Panel, 8, 104, style.Wrap+18, height+16, 6)
	s.TextWith(story, 17, 112, gfx.Cream, style)

	const x = 266
	s.Line(x, 106, x, 154, gfx.Coral)
	s.TextWith("left", x+2, 110, gfx.White, gfx.TextOptions{})
	theme.Label(s, "center", x, 124, gfx.White, gfx.AlignCenter)
	s.TextWith("right", x-1, 138, gfx.White, gfx.TextOptions{Align: gfx.AlignRight})

	const words = "Measured letter by letter"
	large := gfx.TextOptions{Scale: 2, Outline: true, OutlineColor: gfx.Ink}
	width, _ := s.TextSize(words, large)
	at := middleX - width/2
	for i := range len(words) {
		s.TextWith(words[i:i+1], at, 190+kit.Wave(d.age-i*5, 70, 5), gfx.RampYellow+gfx.Color(12+kit.Wave(d.age-i*5, 70, 3)), large)
		width, _ = s.TextSize(words[i:i+1], large)
		at += width
	}
}

var greetings = [...]string{
	"Zażółć [lime]gęślą[/] jaźń. Příliš [yellow]žluťoučký[/] kůň úpěl ódy.",
	"Πάρε το [amber]χρυσό κλειδί[/] και άνοιξε την πόρτα!",
	"Съешь же ещё этих [peach]мягких французских булок[/].",
}

const quest = "「どうくつの おくに、[yellow]きんのカギ[/]が あるらしい。[sky]Vole[/]といっしょに、[coral]ドラゴン[/]をさがしにいこう！」"

func (d *demo) drawLanguages(s *gfx.Canvas) {
	backdrop(s, gfx.RampTeal+3, gfx.RampTeal+1)
	for i, text := range greetings {
		s.Text(gfx.Markup(text), 10, 24+i*15, gfx.White)
	}
	large := gfx.TextOptions{Scale: 2, Bold: true, Outline: true, OutlineColor: gfx.Ink}
	s.TextWith(gfx.Markup("[mint]Победа![/] [sky]Νίκη![/] [pink]やったね[/]"), 10, 74, gfx.White, large)

	style := gfx.TextOptions{Scale: 2, LineGap: 2, Wrap: 256 + kit.Wave(d.age, 400, 30)}
	_, height := s.TextSize(gfx.Markup(quest), style)
	s.NineSlice(assets.Panel, 8, 106, style.Wrap+18, height+16, 6)
	s.TextWith(gfx.Markup(quest), 17, 114, gfx.Cream, style)
}
