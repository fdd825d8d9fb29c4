package games

import "math"

type vector struct{ x, y float64 }

func (v vector) plus(w vector) vector  { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector { return vector{v.x - w.x, v.y - w.y} }

// The conversions here keep arm64 from fusing a multiplication with an addition, which would change the checksum.
func (v vector) times(k float64) vector { return vector{float64(v.x * k), float64(v.y * k)} }
func (v vector) length() float64        { return math.Sqrt(float64(v.x*v.x) + float64(v.y*v.y)) }

type boid struct{ at, speed vector }

func flock() (sum int) {
	r := random(2)
	boids := make([]boid, 200)
	for i := range boids {
		boids[i] = boid{vector{float64(r.below(320)), float64(r.below(240))}, vector{float64(r.below(5) - 2), float64(r.below(5) - 2)}}
	}
	for range 60 {
		for i := range boids {
			boids[i].steer(boids)
		}
	}
	for _, b := range boids {
		sum += int(math.Floor(b.at.x + b.at.y))
	}
	return sum
}

func (b *boid) steer(boids []boid) {
	force := vector{160, 120}.minus(b.at).times(0.001)
	for i := range boids {
		other := &boids[i]
		apart := other.at.minus(b.at)
		if d := apart.length(); d > 0 && d < 60 {
			force = force.plus(apart.times(0.0005 - 0.5/(float64(d*d)+1)))
			force = force.plus(other.speed.minus(b.speed).times(0.002))
		}
	}
	b.speed = b.speed.plus(force)
	if speed := b.speed.length(); speed > 3 {
		b.speed = b.speed.times(3 / speed)
	}
	b.at = b.at.plus(b.speed)
}
