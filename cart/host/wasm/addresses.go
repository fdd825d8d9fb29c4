package wasm

// wazero checks the bounds of every load and store, unless it has checked the
// very same value of the address before, with an offset at least as large. Go
// makes a new value each time, by wrapping a 64-bit pointer that it has often
// just loaded again from its frame.
//
// So here each pointer is wrapped once, into a local of its own, and a byte far
// beyond it is loaded and dropped. That one check serves all the accesses that
// follow. It can't fail where the first access would not, because Straighten
// leaves a spare page at the end of memory.

// A source is where a pointer is kept: a local or a slot of the frame.
type source struct {
	op      byte // opLocalGet or opI64Load; or opFrame and opI32Const, for the frame and package-level variables
	operand int64
}

// A base is an address that accesses share.
type base struct {
	source
	uses  int
	reach int64  // the furthest that a check covers
	bit   uint64 // in sharer.known, or 0 if the base isn't shared
	local int64
}

type sharer struct {
	*function
	static  int64
	bases   map[source]*base
	shared  []*base
	known   uint64 // the shared bases whose locals are up to date
	escapes bool   // whether any pointer can lead into the frame
}

const maxShared = 64

func (f *function) shareAddresses(static int64) {
	s := sharer{function: f, static: static, bases: map[source]*base{}}
	for _, b := range f.blocks {
		for _, statement := range b.statements {
			statement.walk(func(n *node) { s.count(n, b.cold) })
		}
	}
	known := make(map[*block]uint64, len(f.blocks)) // on all the ways into a block that have been seen
	for _, b := range f.blocks {
		if b.cold {
			continue
		}
		s.known = known[b]
		if b.entered || b.heads() != nil {
			s.known = 0
		}
		for _, statement := range b.statements {
			s.visit(statement)
			if before, seen := known[statement.target]; seen {
				known[statement.target] = before & s.known
			} else if statement.target != nil {
				known[statement.target] = s.known
			}
		}
	}
}

// count notes which base an access uses. The constant part of an address in the
// frame, or of a package-level variable, moves into the access's offset.
func (s *sharer) count(n *node, cold bool) {
	s.escapes = s.escapes || n.op == opI64ExtendU && n.args[0].op == opFrame
	if !n.accessesMemory() {
		return
	}
	address, limit := n.args[0], int64(PageSize)
	from := source{op: address.op}
	switch {
	case address.op == opFrame && address.operand >= 0:
		n.operand, address.operand = n.operand+address.operand, 0
	case address.op == opI32Const && address.operand >= 0 && address.operand+n.end() <= s.static:
		n.operand, address.operand, limit = n.operand+address.operand, 0, s.static
	case address.op == opI32WrapI64 && address.args[0].isSource():
		from = source{address.args[0].op, address.args[0].operand}
	default:
		return
	}
	if s.bases[from] == nil {
		s.bases[from] = &base{source: from}
	}
	n.base = s.bases[from]
	if !cold && n.end() <= limit {
		n.base.uses++
		n.base.reach = max(n.base.reach, n.end())
	}
}

func (n *node) inFrame() bool { return n.base != nil && n.base.op == opFrame }

func (n *node) isSource() bool {
	return n.op == opLocalGet || n.op == opI64Load && n.inFrame()
}

// visit goes through a tree in the order in which it runs.
func (s *sharer) visit(n *node) {
	for i, arg := range n.args {
		s.visit(arg)
		if i == 0 && n.base != nil && n.base.uses > 1 {
			n.args[0] = s.share(n.base, arg)
		}
	}
	switch {
	case n.op == opLocalSet && n.operand == localFrame:
		s.known = 0
	case n.op == opLocalSet:
		s.forget(func(from source) bool { return from == source{opLocalGet, n.operand} })
	case n.isStore() && n.inFrame():
		s.forget(func(from source) bool {
			return from.op == opI64Load && from.operand < n.end() && n.operand < from.operand+8
		})
	case n.isStore() && s.escapes, n.op == opPrefix && n.operand >= opMemoryCopy:
		s.forget(func(from source) bool { return from.op == opI64Load })
	}
}

func (s *sharer) forget(changed func(source) bool) {
	for _, b := range s.shared {
		if changed(b.source) {
			s.known &^= b.bit
		}
	}
}

// share returns what stands for an address.
func (s *sharer) share(b *base, address *node) *node {
	if b.bit == 0 {
		if len(s.shared) == maxShared {
			return address
		}
		b.bit, b.local = 1<<len(s.shared), localFrame
		if b.op != opFrame {
			b.local = s.newLocal(typeI32)
		}
		s.shared = append(s.shared, b)
	}
	if s.known&b.bit != 0 {
		return get(b.local)
	}
	s.known |= b.bit
	return plain(opSequence, plain(opDrop, tree(opI32Load8U, b.reach-1, tree(opLocalTee, b.local, address))), get(b.local))
}
