package games

type world struct {
	random random
	hero   cell
	score  int
}

type actor interface{ update(w *world) }

type walker struct {
	at            cell
	facing, pause int
}

type chaser struct{ at cell }

type turret struct {
	at     cell
	reload int
}

func actors() int {
	w := &world{random: 8}
	var all []actor
	for range 1000 {
		at := cell{w.random.below(320), w.random.below(240)}
		all = append(all, [...]actor{&walker{at: at, facing: 1}, &chaser{at}, &turret{at: at}}[w.random.below(3)])
	}
	for tick := range 1500 {
		w.hero = cell{tick * 3 % 320, tick * 2 % 240}
		for _, a := range all {
			a.update(w)
		}
	}
	return w.score
}

func (a *walker) update(w *world) {
	switch {
	case a.pause > 0:
		a.pause--
	case a.at.x+a.facing < 0 || a.at.x+a.facing >= 320:
		a.facing, a.pause = -a.facing, w.random.below(30)
	default:
		a.at.x += a.facing
	}
	if distance(a.at, w.hero) < 8 {
		w.score++
	}
}

func (a *chaser) update(w *world) {
	a.at.x += min(max(w.hero.x-a.at.x, -1), 1)
	a.at.y += min(max(w.hero.y-a.at.y, -1), 1)
	if a.at == w.hero {
		a.at = cell{w.random.below(320), w.random.below(240)}
		w.score += 10
	}
}

func (a *turret) update(w *world) {
	a.reload--
	if a.reload <= 0 && distance(a.at, w.hero) < 100 {
		a.reload = 20 + w.random.below(20)
		w.score += 3
	}
}
