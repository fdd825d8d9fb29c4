package games

type body struct{ x, y, dx, dy int }

const arena, bucketSize = 1024, 16

func spatialHash() (hits int) {
	r := random(5)
	bodies := make([]body, 2000)
	for i := range bodies {
		bodies[i] = body{r.below(arena), r.below(arena), r.below(7), r.below(7)}
	}
	buckets := map[int][]int{}
	for range 30 {
		for key, bucket := range buckets {
			buckets[key] = bucket[:0]
		}
		for i := range bodies {
			b := &bodies[i]
			b.x, b.y = (b.x+b.dx)%arena, (b.y+b.dy)%arena
			key := b.y/bucketSize*arena + b.x/bucketSize
			buckets[key] = append(buckets[key], i)
		}
		for _, b := range bodies {
			for row := b.y/bucketSize - 1; row <= b.y/bucketSize+1; row++ {
				for column := b.x/bucketSize - 1; column <= b.x/bucketSize+1; column++ {
					for _, i := range buckets[row*arena+column] {
						if dx, dy := bodies[i].x-b.x, bodies[i].y-b.y; dx*dx+dy*dy < 100 {
							hits++
						}
					}
				}
			}
		}
	}
	return hits
}
