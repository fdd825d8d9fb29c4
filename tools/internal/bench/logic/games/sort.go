package games

import (
	"cmp"
	"slices"
)

type sprite struct{ id, layer, x, y int }

func sortSprites() (sum int) {
	r := random(6)
	sprites := make([]sprite, 3000)
	for i := range sprites {
		sprites[i] = sprite{i, r.below(3), r.below(320), r.below(240)}
	}
	for range 25 {
		for i := range sprites {
			sprites[i].y = (sprites[i].y + r.below(40)) % 240
		}
		slices.SortFunc(sprites, func(a, b sprite) int {
			if a.layer != b.layer {
				return cmp.Compare(a.layer, b.layer)
			}
			if a.y != b.y {
				return cmp.Compare(a.y, b.y)
			}
			return cmp.Compare(a.id, b.id)
		})
	}
	for i, s := range sprites {
		sum += i * (s.id + s.x)
	}
	return sum
}
