package games

import "container/heap"

const mazeSize = 96

type cell struct{ x, y int }

type candidate struct {
	at       cell
	estimate int
}

type frontier []candidate

func (f *frontier) Len() int           { return len(*f) }
func (f *frontier) Less(i, j int) bool { return (*f)[i].estimate < (*f)[j].estimate }
func (f *frontier) Swap(i, j int)      { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }
func (f *frontier) Push(c any)         { *f = append(*f, c.(candidate)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

func paths() (sum int) {
	r := random(1)
	var ground [mazeSize][mazeSize]int // the cost of entering a cell; 0 is a wall
	for y := range mazeSize {
		for x := range mazeSize {
			ground[y][x] = r.below(5)
		}
	}
	for range 12 {
		sum += cheapest(&ground, cell{r.below(20), r.below(mazeSize)}, cell{mazeSize - 1 - r.below(20), r.below(mazeSize)})
	}
	return sum
}

func distance(a, b cell) int { return max(a.x-b.x, b.x-a.x) + max(a.y-b.y, b.y-a.y) }

// cheapest returns the cost of the best path, or -1.
func cheapest(ground *[mazeSize][mazeSize]int, from, to cell) int {
	cost := map[cell]int{from: 0}
	open := &frontier{{from, 0}}
	for open.Len() > 0 {
		at := heap.Pop(open).(candidate).at
		if at == to {
			return cost[at]
		}
		for _, step := range [...]cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			next := cell{at.x + step.x, at.y + step.y}
			if next.x < 0 || next.y < 0 || next.x >= mazeSize || next.y >= mazeSize || ground[next.y][next.x] == 0 {
				continue
			}
			total := cost[at] + ground[next.y][next.x]
			if known, seen := cost[next]; !seen || total < known {
				cost[next] = total
				heap.Push(open, candidate{next, total + distance(next, to)})
			}
		}
	}
	return -1
}
