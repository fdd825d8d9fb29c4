package games

import "math"

const (
	dungeonSize                 = 32
	viewWidth, viewHeight, tile = 320, 240, 64
)

type dungeon struct {
	walls   [dungeonSize][dungeonSize]uint8
	texture [tile * tile]uint8
	view    []uint8
}

func rays() (sum int) {
	r := random(4)
	d := &dungeon{view: make([]uint8, viewWidth*viewHeight)}
	for y := range dungeonSize {
		for x := range dungeonSize {
			if r.below(9) == 0 && y != 16 || x == 0 || y == 0 || x == dungeonSize-1 || y == dungeonSize-1 {
				d.walls[y][x] = 1
			}
		}
	}
	for i := range d.texture {
		d.texture[i] = uint8(r.below(32))
	}
	for frame := range 120 {
		for column := range viewWidth {
			d.drawColumn(column, vector{2.3 + float64(frame)/8, 16.4}, vector{1, (float64(column) - 159.5) / 240})
		}
		for i := frame; i < len(d.view); i += 997 {
			sum += int(d.view[i])
		}
	}
	return sum
}

// cast returns how far a ray goes, and where along the wall it hits.
func (d *dungeon) cast(from, ray vector) (depth, along float64) {
	x, y, stepY := int(from.x), int(from.y), 1
	delta := vector{math.Abs(1 / ray.x), math.Abs(1 / ray.y)}
	side := vector{(float64(x+1) - from.x) * delta.x, (float64(y+1) - from.y) * delta.y}
	if ray.y < 0 {
		stepY, side.y = -1, (from.y-float64(y))*delta.y
	}
	for d.walls[y][x] == 0 {
		if side.x < side.y {
			depth, along = side.x, from.y+float64(side.x*ray.y)
			side.x += delta.x
			x++
		} else {
			depth, along = side.y, from.x+float64(side.y*ray.x)
			side.y += delta.y
			y += stepY
		}
	}
	return depth, along - math.Floor(along)
}

func (d *dungeon) drawColumn(column int, from, ray vector) {
	depth, along := d.cast(from, ray)
	height := int(viewHeight/depth) + 1
	top, u := viewHeight/2-height/2, int(along*tile)
	for y := max(top, 0); y < min(top+height, viewHeight); y++ {
		d.view[y*viewWidth+column] = d.texture[(y-top)*tile/height*tile+u]
	}
}
