package platformer

import (
	"cmp"

	"vole/cart/kit"
	"vole/cart/level"
	"vole/carts/platformer/assets"
	"vole/gfx"
	"vole/machine"
)

const (
	middle       = gfx.Width / 2
	bannerY      = 40
	chooserY     = 104
	captionTicks = 150
)

var (
	theme = kit.Theme{Panel: gfx.Ink, Edge: gfx.Brown, Text: gfx.White, Accent: gfx.Yellow}
	iris  = kit.Transition{Pattern: kit.Iris, Ticks: 24, Color: gfx.Ink}
)

func levelName(info *level.Info) string { return cmp.Or(info.Properties.String("name"), info.Name) }

// earnsStar reports whether a time is within a level's "par" property, which is in seconds.
func earnsStar(info *level.Info, ticks int) bool { return ticks > 0 && ticks <= parTicks(info) }

func parTicks(info *level.Info) int { return info.Properties.Int("par") * machine.TicksPerSecond }

func drawIcon(s *gfx.Canvas, icon gfx.Animation, x, y int) { s.Sprite(s.Frame(icon, 0), x, y) }

func (g *game) drawTitle(s *gfx.Canvas) {
	kit.Draw(s, assets.Logo, kit.At(middle, kit.Ease(-50, 48, g.scenes.Age(), 30)+kit.Wave(g.scenes.Age(), 180, 2)))
	if g.canChoose() {
		const y = chooserY
		theme.Frame(s, middle-110, y-4, 220, 20)
		g.drawLevelLine(s, g.progress.Level, y)
		sway := kit.Wave(g.scenes.Age(), 40, 1)
		arrow := s.Frame(assets.IconsArrow, 0)
		s.SpriteWith(arrow, middle-125-sway, y, gfx.Options{FlipX: true})
		s.Sprite(arrow, middle+113+sway, y)
	}
	g.theme.Prompt(s, "Press "+gfx.ButtonA+" to start", 126, g.scenes.Age())
	g.theme.Controls(s, 205, kit.Control{Action: "Run", Button: "← →"}, kit.Control{Action: "Jump", Button: gfx.ButtonA})
}

// arrowAt returns -1 or 1 for a point on one of the level chooser's arrows, with room for a finger, and else 0.
func arrowAt(x, y int) int {
	if kit.Abs(x-middle) < 104 || kit.Abs(y-chooserY-6) > 24 {
		return 0
	}
	return kit.Sign(x - middle)
}

// drawLevelLine draws a level's number, name, best time and star.
func (g *game) drawLevelLine(s *gfx.Canvas, index, y int) {
	s.Text(kit.Number(index+1), middle-100, y, theme.Accent)
	s.Text(levelName(levels[index]), middle-88, y, theme.Text)
	best := g.progress.Best[index]
	if best > 0 {
		s.TextWith(kit.Clock(best), middle+86, y, theme.Accent, gfx.TextOptions{Align: gfx.AlignRight})
	}
	if earnsStar(levels[index], best) {
		drawIcon(s, assets.IconsStar, middle+90, y-1)
	}
}

func (g *game) drawStatus(s *gfx.Canvas) {
	total := len(g.world.coins)
	s.Sprite(s.Frame(assets.Coin, 0), 4, 3)
	theme.Label(s, kit.Number(total-g.world.coinsLeft())+" / "+kit.Number(total), 23, 5, theme.Text, gfx.AlignLeft)
	drawIcon(s, assets.IconsClock, gfx.Width-54, 5)
	theme.Label(s, kit.Clock(g.progress.Time), gfx.Width-39, 5, theme.Text, gfx.AlignLeft)
	if g.mishaps > 0 {
		drawIcon(s, assets.IconsVole, gfx.Width-54, 19)
		theme.Label(s, "Try "+kit.Number(g.mishaps+1), gfx.Width-39, 19, theme.Text, gfx.AlignLeft)
	}
}

// drawHints draws the level's name, what a sign says, and the way to the next coin.
func (g *game) drawHints(s *gfx.Canvas) {
	if g.caption.Running() {
		y := kit.Ease(-40, 22, int(min(g.caption, captionTicks-g.caption)), 20)
		s.TextWith(levelName(g.world.info), middle, y, theme.Accent, gfx.TextOptions{
			Scale: 2, Bold: true, Align: gfx.AlignCenter, Outline: true, OutlineColor: theme.Panel,
		})
		g.theme.Label(s, gfx.ButtonStart+" to pause or go home", middle, y+24, theme.Text, gfx.AlignCenter)
	}
	if text := g.pad.Prompt(g.world.signText()); text != "" {
		const y = 60
		width := s.TextWidth(text) + 20
		theme.Frame(s, middle-width/2, y, width, 21)
		s.TextWith(text, middle, y+5, theme.Text, gfx.TextOptions{Align: gfx.AlignCenter})
	}
	if coin, missed := g.world.missedCoin(); missed {
		g.drawPointer(s, middleOf(coin))
	}
}

// drawPointer draws an arrow at the edge of the screen, toward a place beyond it.
func (g *game) drawPointer(s *gfx.Canvas, target kit.Vec) {
	const quarterTurn = 1.5707963267948966
	at := g.world.onScreen(target)
	x, y := at.X, at.Y
	options := gfx.Options{Centered: true, FlipX: x < 0}
	if x >= 0 && x < gfx.Width {
		options.Angle = quarterTurn * float64(kit.Sign(y))
	}
	margin := 12 + kit.Wave(g.scenes.Age(), 40, 2)
	x, y = kit.Clamp(x, margin, gfx.Width-margin), kit.Clamp(y, margin+24, gfx.Height-margin)
	s.SpriteWith(s.Frame(assets.IconsArrow, 0), x, y, options)
}

func (g *game) drawResult(s *gfx.Canvas) {
	const delay = 20
	info := g.world.info
	// The banner keeps clear of the player.
	y := bannerY
	if g.world.onScreen(middleOf(g.world.player.Box)).Y < gfx.Height/2 {
		y = gfx.Height - bannerY - kit.BannerHeight
	}
	switch {
	case g.scenes.Age() < delay:
	case parTicks(info) == 0:
		theme.Banner(s, "All coins!", kit.Clock(g.progress.Time), y, g.scenes.Age()-delay)
	case earnsStar(info, g.progress.Time):
		theme.Banner(s, "Star time!", kit.Clock(g.progress.Time)+" beats "+kit.Clock(parTicks(info)), y, g.scenes.Age()-delay)
	case g.record:
		theme.Banner(s, "Best time!", "A star for "+kit.Clock(parTicks(info))+" or less", y, g.scenes.Age()-delay)
	default:
		theme.Banner(s, "All coins!", "Your best is "+kit.Clock(g.progress.Best[g.progress.Level]), y, g.scenes.Age()-delay)
	}
}

func (g *game) drawEnding(s *gfx.Canvas) {
	const top, line = 46, 13
	s.TextWith("Home, and rich!", middle, 14+kit.Wave(g.scenes.Age(), 120, 2), theme.Accent, gfx.TextOptions{
		Scale: 2, Bold: true, Align: gfx.AlignCenter, Outline: true, OutlineColor: theme.Panel,
	})
	theme.Frame(s, middle-110, top, 220, len(levels)*line+12)
	for i := range min(len(levels), g.scenes.Age()/12) {
		g.drawLevelLine(s, i, top+7+i*line)
	}
	if g.scenes.Age() > endingGuardTicks {
		g.theme.Prompt(s, "Press "+gfx.ButtonA+" to climb again", 218, g.scenes.Age())
	}
}
