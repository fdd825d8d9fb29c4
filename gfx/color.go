package gfx

// A Color is an index into the palette.
type Color uint8

// The first 32 colours of the default palette.
const (
	Black Color = iota
	Ink
	Slate
	Gray
	Silver
	White
	Maroon
	Red
	Coral
	Orange
	Amber
	Yellow
	Cream
	Lime
	Green
	Forest
	Teal
	Mint
	Cyan
	Sky
	Blue
	Navy
	Indigo
	Purple
	Violet
	Magenta
	Pink
	Peach
	Tan
	Brown
	Umber
	Olive
)

// NamedColors is how many colours have names. The ramps start here.
const NamedColors = 32

// The ramps of the default palette. Each has RampLength shades from dark to
// light, so RampBlue+3 is a dark blue and RampBlue+14 a pale one.
const (
	RampGray Color = NamedColors + iota*RampLength
	RampSlate
	RampRed
	RampOrange
	RampYellow
	RampLime
	RampGreen
	RampTeal
	RampSky
	RampBlue
	RampViolet
	RampPink
	RampBrown
	RampFire
)

// RampLength is the number of shades in a ramp.
const RampLength = 16

// RGB is a colour of 24 bits.
type RGB struct{ R, G, B uint8 }

// A Palette gives each Color its look.
type Palette [256]RGB

// DefaultPalette returns the palette at power-on.
func DefaultPalette() Palette {
	named := [NamedColors]uint32{
		Black: 0x000000, Ink: 0x1a1c2e, Slate: 0x414866, Gray: 0x7b829a, Silver: 0xbcc3d0, White: 0xffffff,
		Maroon: 0x7a1f38, Red: 0xdc3242, Coral: 0xff7f62, Orange: 0xf2771f, Amber: 0xfcae2d, Yellow: 0xffe34a,
		Cream: 0xfff4c9, Lime: 0xa6e34b, Green: 0x3db34f, Forest: 0x1c6640, Teal: 0x158b8a, Mint: 0x92efc0,
		Cyan: 0x39d7e6, Sky: 0x7cc1ff, Blue: 0x2f74e6, Navy: 0x1b2a63, Indigo: 0x4540ad, Purple: 0x652b85,
		Violet: 0x9c68ec, Magenta: 0xd63ca4, Pink: 0xff97c0, Peach: 0xffc9a1, Tan: 0xcd9a62, Brown: 0x915733,
		Umber: 0x51302a, Olive: 0x7f8a33,
	}
	// Each ramp runs through four stops, five shades apart.
	ramps := [...][4]uint32{
		{0x080808, 0x575757, 0xa6a6a6, 0xf5f5f5},
		{0x0b0d1a, 0x3d4566, 0x8a94b3, 0xe4e9f7},
		{0x21060f, 0x8f1a2b, 0xee4f4b, 0xffdcd2},
		{0x240d06, 0x9c400f, 0xf78f2e, 0xffe8c7},
		{0x211705, 0x8f6d10, 0xf0cb32, 0xfffbd1},
		{0x101c06, 0x47751a, 0x9bd13f, 0xf0ffcc},
		{0x04190f, 0x17693a, 0x4cc463, 0xd9ffd9},
		{0x03181c, 0x0e666b, 0x35c4b8, 0xd4fff4},
		{0x051426, 0x155a96, 0x4db2f7, 0xdbf4ff},
		{0x080a29, 0x21349e, 0x5c83f5, 0xdbe4ff},
		{0x130826, 0x532594, 0xa26bed, 0xefdfff},
		{0x21061c, 0x8c1d69, 0xf060ae, 0xffdeee},
		{0x1a0e0b, 0x5e3824, 0xb07e4f, 0xf7e3c1},
		{0x140306, 0xb81c14, 0xffa31a, 0xffffe0},
	}
	var p Palette
	for i, hex := range named {
		p[i] = fromHex(hex)
	}
	for i, stops := range ramps {
		for shade := range RampLength {
			stop := min(shade/5, 2)
			p[NamedColors+i*RampLength+shade] = mix(fromHex(stops[stop]), fromHex(stops[stop+1]), shade-5*stop, 5)
		}
	}
	return p
}

func fromHex(hex uint32) RGB { return RGB{uint8(hex >> 16), uint8(hex >> 8), uint8(hex)} }

// mix returns the colour that lies part/whole of the way from a to b.
func mix(a, b RGB, part, whole int) RGB {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(whole-part) + int(b)*part + whole/2) / whole) }
	return RGB{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B)}
}
