package games

type node struct {
	x, y, size int
	points     []*cell
	children   [4]*node
}

func quadtree() (found int) {
	r := random(7)
	for range 40 {
		root := &node{size: arena}
		for range 2000 {
			root.insert(&cell{r.below(arena), r.below(arena)})
		}
		for range 100 {
			found += len(root.query(r.below(arena), r.below(arena), 64, nil))
		}
	}
	return found
}

func (n *node) insert(p *cell) {
	if len(n.points) < 4 || n.size == 1 {
		n.points = append(n.points, p)
		return
	}
	half, quarter, x, y := n.size/2, 0, n.x, n.y
	if p.x >= x+half {
		quarter, x = 1, x+half
	}
	if p.y >= y+half {
		quarter, y = quarter+2, y+half
	}
	if n.children[quarter] == nil {
		n.children[quarter] = &node{x: x, y: y, size: half}
	}
	n.children[quarter].insert(p)
}

// query appends the points that are in a square.
func (n *node) query(x, y, size int, found []*cell) []*cell {
	if n == nil || x >= n.x+n.size || y >= n.y+n.size || x+size <= n.x || y+size <= n.y {
		return found
	}
	for _, p := range n.points {
		if p.x >= x && p.y >= y && p.x < x+size && p.y < y+size {
			found = append(found, p)
		}
	}
	for _, child := range n.children {
		found = child.query(x, y, size, found)
	}
	return found
}
