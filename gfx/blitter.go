package gfx

import (
	"unsafe"

	"vole/gfx/internal/font"
	"vole/gfx/internal/kernel"
	"vole/machine/rom"
)

// A blitter carries out commands. Any byte of the chip may be garbage, and may
// change between commands: so each command starts by loading a checked view of
// the state, or by finding that the view it has would load the same.
type blitter struct {
	memory
	screen bitmap
	// sheets are the pixels of sprite RAM and of the ROM, and margined the same with the kernels' margin at each end.
	sheets, margined [sheetCount][]byte
	kernels          kernel.Set

	// The view.
	pix      []byte // the target
	stride   int
	clip     rect // inside the target
	clipArea int
	special  uint8
	offsetX  int
	offsetY  int
	paint    paint
	// window is the clip, in which the drawing's origin is at windowX, windowY.
	window           kernel.Window
	windowX, windowY int
	// plain says that the view shows some of the screen, with no transform or blend. It was loaded from plainClip.
	plain     bool
	plainClip uint64

	// While the queue runs: how to ask whether to stop, the work done since
	// asking, in pixels, and the answer.
	stop    func() bool
	work    int
	stopped bool
	// While the queue is running only its commands change the state, so simple can keep findSimple's answer until one does.
	running, simple bool

	scratch
}

// scratch is working memory, sized once for the largest target.
type scratch struct {
	row           []byte // or as many rows as fit
	outer, inner  []kernel.Span
	columns, rows []int32
	strip         []byte   // columns that are being scrolled
	aside         []byte   // all zeros between commands; made when an outline is first blended
	light         []uint32 // of a row; all zeros between rows
	lamps         [queueSlots]lamp
	looks         looks
	mask, seeds   bitPlane
	table         [256]byte
	cells         [kernel.MaxRow]kernel.Sprite
	tileSheet     sheet // where the last tile was, and the next are likely to be
	cut           [1 << cutSpriteBits]cutSprite
	discs         [knownDiscs * knownDiscs]kernel.Span
	points        [4 * (cornerSegments + 1)]Point
	textLine      font.Line
	glyph         [2][(MaxGlyphSide + 3) * (MaxGlyphSide/8 + 2)]byte
}

func newBlitter(c *Chip, screen bitmap) *blitter {
	w, h := max(screen.w, SpriteRAMSide), max(screen.h, SpriteRAMSide)
	b := &blitter{memory: memory{chip: c}, screen: screen, kernels: kernel.Best()}
	before := unsafe.Add(unsafe.Pointer(c), unsafe.Offsetof(c.SpriteRAM)-kernel.Margin)
	b.setSheet(ramSheet, unsafe.Slice((*byte)(before), len(c.SpriteRAM)+2*kernel.Margin))
	b.readROM(rom.None())
	b.row = make([]byte, max(2*w, 8192)+8)
	b.outer, b.inner = make([]kernel.Span, h+2), make([]kernel.Span, h+2)
	b.columns, b.rows = make([]int32, w), make([]int32, h)
	b.strip, b.light = make([]byte, stripWidth*h), make([]uint32, w)
	b.mask, b.seeds = newBitPlane(w, h), newBitPlane(w, h)
	return b
}

func (b *blitter) readROM(r *rom.ROM) {
	b.rom = r
	clear(b.cut[:])
	b.setSheet(romSheet, r.Section(rom.Pixels).Bytes())
}

func (b *blitter) setSheet(which sheet, margined []byte) {
	b.sheets[which], b.margined[which] = nil, margined
	if len(margined) >= 2*kernel.Margin {
		b.sheets[which] = margined[kernel.Margin : len(margined)-kernel.Margin]
	}
}

// workBetweenStops is a few milliseconds of the slowest drawing.
const workBetweenStops = 1 << 20

// spend counts work, and reports whether to go on.
func (b *blitter) spend(work int) bool {
	b.work += work
	if b.work > workBetweenStops {
		b.poll()
	}
	return !b.stopped
}

//go:noinline
func (b *blitter) poll() {
	b.work = 0
	b.stopped = b.stopped || b.stop != nil && b.stop()
}

// load sets up the view, and reports whether there is anywhere to draw.
func (b *blitter) load() bool {
	st, target := &b.chip.state, b.chip.target(b.screen)
	b.pix, b.stride = asBytes(target.pix), target.stride
	b.clip = rect{int(st.clip.left), int(st.clip.top), int(st.clip.right), int(st.clip.bottom)}.intersect(rect{0, 0, target.w, target.h})
	if b.clip.empty() {
		b.clip = rect{}
	}
	b.clipArea = b.clip.area()
	b.offsetX, b.offsetY = near(int(st.offsetX)), near(int(st.offsetY))
	b.special = st.special &^ specialFill
	b.window.Open(b.kernels, b.at(b.clip.left, b.clip.top), b.stride, b.clip.width(), b.clip.height())
	b.windowX, b.windowY = b.offsetX-b.clip.left, b.offsetY-b.clip.top
	b.plain, b.plainClip = b.special == 0 && st.target == 0 && !b.clip.empty(), st.clip.word()
	return !b.clip.empty() && (!b.transformed() || st.matrix.determinant() != 0)
}

// stillPlain reports whether the view is plain, and the state is as it was loaded.
func (b *blitter) stillPlain() bool {
	st := &b.chip.state
	return b.plain && st.clip.word() == b.plainClip &&
		int(st.offsetX)^b.offsetX|(int(st.offsetY)^b.offsetY)|int(st.target)|int(st.special&^specialFill) == 0
}

func (b *blitter) transformed() bool { return b.special&specialMatrix != 0 }

// styled reports whether pixels are anything but overwritten with one colour.
func (b *blitter) styled() bool { return b.special&(specialBlend|specialFill) != 0 }

// at returns the target's pixels from x, y on.
func (b *blitter) at(x, y int) []byte { return b.pix[y*b.stride+x:] }

// execute carries out a command whose operand slots are all in the queue. Small
// things take less time to draw than to set up, so their plainest cases go straight to the kernels.
func (b *blitter) execute(c *command) {
	x, y, color := int(c.x), int(c.y), byte(c.color())
	size := operands[sizeOperands](c)
	w, h := int(size.w), int(size.h)
	switch op := c.opcode(); {
	case op == opSwapped:
		b.swappedSprite(Sprite(x), int(int32(y)), y>>32, kernel.Flips(c.argument()), Table(color))
	case !fits(x, y, 30) || !b.simple && !b.findSimple():
		b.executeInFull(c)
	case op == opFillRect && uint(w|h) < 1<<31 && size.radius == 0:
		x, y = x+b.windowX, y+b.windowY
		b.window.Fill(x, y, x+w, y+h, color)
	case op == opFillOval && w == h && uint(w) < knownDiscs && b.discs[w*w].Right != 0:
		b.window.Spans(b.discs[w*w:][:2*w+1], x+b.windowX, y+b.windowY-w, color)
	case op == opLine && b.chip.state.lineWidth == 1 && b.window.Line(x+b.windowX, y+b.windowY, w+b.windowX, h+b.windowY, color):
	default:
		b.executeInFull(c)
	}
}

// findSimple reports whether the view is still plain, and has no fill either.
func (b *blitter) findSimple() bool {
	simple := b.chip.state.special == 0 && b.stillPlain()
	b.simple = simple && b.running
	return simple
}

func (b *blitter) executeInFull(c *command) {
	op := c.opcode()
	if op >= opPush && op <= opTarget {
		b.simple = false
		b.changeState(c)
		return
	}
	if op >= opRowPalette && op <= opRowColor {
		b.colorRows(c)
		return
	}
	if b.stillPlain() {
		b.special = 0
	} else if !b.load() && (untransformed>>op&1 == 0 || b.clip.empty()) {
		return
	}
	x, y := int(c.x), int(c.y)
	b.paint.color = byte(c.color())
	if fills>>op&1 != 0 && b.chip.state.special&specialFill != 0 {
		b.loadFill()
	}
	switch op {
	case opSpriteWith:
		if c.argument()&outlined != 0 {
			b.spriteOutline(near(x), near(y), operands[spriteOperands](c), byte(c.argument()))
		}
		b.spriteWith(near(x), near(y), operands[spriteOperands](c))
	case opNineSlice:
		b.nineSlice(x, y, c.argument(), operands[nineSliceOperands](c))
	case opClear:
		b.overwrite(b.clip)
	case opPixel:
		b.fillRect(Box{x, y, 1, 1}.rect())
	case opLine:
		to := operands[lineOperands](c)
		b.line(Point{x, y}, Point{int(to.x), int(to.y)})
	case opRect, opFillRect:
		size := operands[sizeOperands](c)
		b.roundRect(Box{x, y, int(size.w), int(size.h)}.rect(), near(int(size.radius)), op == opFillRect)
	case opOval, opFillOval:
		size := operands[sizeOperands](c)
		b.ellipse(x, y, int(size.w), int(size.h), op == opFillOval, nil)
	case opArc, opFillArc:
		b.arc(x, y, operands[arcOperands](c), op == opFillArc)
	case opFillTriangle:
		to := operands[triangleOperands](c)
		b.fillTriangle(x, y, int(to.x1), int(to.y1), int(to.x2), int(to.y2))
	case opPath, opPolygon:
		b.path(unsafe.Slice(operands[command](c), c.slots()), op == opPolygon)
	case opFillPolygon:
		b.fillPolygon(unsafe.Slice(operands[command](c), c.slots()))
	case opFloodFill:
		b.floodFill(b.chip.state.pixelAt(x, y))
	case opText:
		if length := c.argument(); length <= maxTextBytes && length <= c.slots()*int(slotSize)-int(unsafe.Sizeof(textOperands{})) {
			b.text(unsafe.String(unsafe.SliceData(textOf(c, length)), length), near(x), near(y), operands[textOperands](c))
		}
	case opLayer:
		b.layer(b.layerOf(Layer(c.argument())), near(x), near(y))
	case opTexturedTriangle:
		b.texturedTriangle(operands[texturedOperands](c))
	case opScrollRows, opScrollColumns:
		b.scroll(c)
	case opDarken:
		b.darken(c.argument(), unsafe.Slice(operands[lampOperands](c), c.slots()))
	case opFloor:
		b.floor(b.layerOf(Layer(c.argument())), near(x), near(y), operands[floorOperands](c))
	}
}

// untransformed is the set of opcodes that work even when the transform leaves nothing to draw.
const untransformed uint64 = 1<<opClear | 1<<opScrollRows | 1<<opScrollColumns

// fills is the set of opcodes that use the Fill.
const fills uint64 = 1<<opFillRect | 1<<opFillOval | 1<<opFillArc | 1<<opFillTriangle | 1<<opFillPolygon | 1<<opFloodFill
