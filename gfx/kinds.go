package gfx

// commandKinds names each command after the calls that queue it.
var commandKinds = [...]string{
	opSprite: "Sprite", opSpriteWith: "SpriteWith", opNineSlice: "NineSlice", opClear: "Clear", opPixel: "SetPixel", opLine: "Line",
	opRect: "Rect", opFillRect: "FillRect", opOval: "Circle or Ellipse", opFillOval: "FillCircle or FillEllipse", opArc: "Arc", opFillArc: "FillArc",
	opFillTriangle: "FillTriangle", opPath: "Path", opPolygon: "Polygon", opFillPolygon: "FillPolygon", opFloodFill: "FloodFill",
	opText: "Text", opLayer: "Layer", opTexturedTriangle: "TexturedTriangle", opFloor: "Floor", opFlipped: "SpriteWith", opSwapped: "SpriteWith",
	opRowPalette: "UseRowPalette", opRowTint: "TintRows", opRowColor: "SetRowColor", opScrollRows: "ScrollRows", opScrollColumns: "ScrollColumns", opDarken: "Darken",
}

// kind is the opcode, with opSprite for every plain sprite.
func (c *command) kind() opcode {
	if c.opcode() >= opROMSprite {
		return opSprite
	}
	return c.opcode()
}

func (op opcode) name() string {
	if int(op) < len(commandKinds) && commandKinds[op] != "" {
		return commandKinds[op]
	}
	return "changes of state"
}

// RunQueueByKind is RunQueue for a profile: it calls ran after each row of commands of one kind.
func (s *hostCanvas) RunQueueByKind(stop func() bool, ran func(kind string)) {
	for queue := s.takeQueue(); len(queue) > 0; {
		op, end := queue[0].kind(), 0
		for ; end < len(queue) && queue[end].kind() == op; end++ {
			if op != opSprite {
				end += queue[end].slots()
			}
		}
		end = min(end, len(queue))
		finished := s.runCommands(queue[:end], stop)
		ran(op.name())
		if !finished {
			return
		}
		queue = queue[end:]
	}
}
