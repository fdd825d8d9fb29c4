package aseprite

import (
	"math"
	"slices"

	"vole/tools/asset"
)

// The blend modes, numbered as in the file. The formulas are those of the W3C's
// compositing standard, rounded where Aseprite rounds, so that exports match.
const (
	normalMode = iota
	multiplyMode
	screenMode
	overlayMode
	darkenMode
	lightenMode
	dodgeMode
	burnMode
	hardLightMode
	softLightMode
	differenceMode
	exclusionMode
	hueMode
	saturationMode
	colorMode
	luminosityMode
	additionMode
	subtractMode
	divideMode

	lastMode = divideMode
)

// A pixel is red, green, blue and alpha.
type pixel [4]int

func unpack(c asset.Color) (p pixel) {
	p[0], p[1], p[2], p[3] = c.Channels()
	return p
}

// Blend lays a row of a layer over a row of what is behind it, in a blend mode and at an opacity up to 255.
func Blend(back, front []asset.Color, mode, opacity int) {
	back = back[:len(front)]
	plain := mode == normalMode && opacity == 255
	var last struct{ back, front, result asset.Color } // pixel art comes in runs
	for i, c := range front {
		switch {
		case c == 0:
		case plain && c >= asset.Opaque:
			back[i] = c
		default:
			if c != last.front || back[i] != last.back {
				last.back, last.front, last.result = back[i], c, blend(back[i], c, mode, opacity)
			}
			back[i] = last.result
		}
	}
}

func blend(back, front asset.Color, mode, opacity int) asset.Color {
	alpha := asset.Multiply(int(front>>24), opacity)
	switch {
	case back == 0:
		return asset.RGBA(uint8(front>>16), uint8(front>>8), uint8(front), uint8(alpha))
	case mode == normalMode && back >= asset.Opaque: // as over gives, with a divisor that is known
		channel := func(shift int) uint8 {
			b, f := int(uint8(back>>shift)), int(uint8(front>>shift))
			return uint8(b + (f-b)*alpha/255)
		}
		return asset.RGBA(channel(16), channel(8), channel(0), 255)
	}
	b, f := unpack(back), unpack(front)
	result := over(b, f, alpha)
	if mode != normalMode {
		// A mode acts only so far as there is something beneath to act on.
		mixed := over(b, mix(b, f, mode), alpha)
		result = between(between(result, mixed, b[3]), mixed, asset.Multiply(b[3], alpha))
	}
	return asset.RGBA(uint8(result[0]), uint8(result[1]), uint8(result[2]), uint8(result[3]))
}

func over(back, front pixel, alpha int) pixel {
	result := pixel{3: alpha + back[3] - asset.Multiply(alpha, back[3])}
	for i := range 3 {
		result[i] = back[i] + (front[i]-back[i])*alpha/max(result[3], 1)
	}
	return result
}

func between(from, to pixel, amount int) pixel {
	for i := range from {
		from[i] += asset.Multiply(to[i]-from[i], amount)
	}
	return from
}

func mix(back, front pixel, mode int) (result pixel) {
	if mode >= hueMode && mode <= luminosityMode {
		for i, value := range mixWhole(fractions(back), fractions(front), mode) {
			result[i] = int(255 * max(0, min(value, 1)))
		}
		return result
	}
	for i := range 3 {
		result[i] = mixChannel(back[i], front[i], mode)
	}
	return result
}

// quotient returns a/b as a fraction of 255, at most 1.
func quotient(a, b int) int {
	switch {
	case a == 0:
		return 0
	case a >= b:
		return 255
	}
	return (a*255 + b/2) / b
}

func mixChannel(b, f, mode int) int {
	switch mode {
	case multiplyMode:
		return asset.Multiply(b, f)
	case screenMode:
		return b + f - asset.Multiply(b, f)
	case overlayMode:
		return mixChannel(f, b, hardLightMode)
	case darkenMode:
		return min(b, f)
	case lightenMode:
		return max(b, f)
	case dodgeMode:
		return quotient(b, 255-f)
	case burnMode:
		return 255 - quotient(255-b, f)
	case hardLightMode:
		if f < 128 {
			return mixChannel(b, 2*f, multiplyMode)
		}
		return mixChannel(b, 2*f-255, screenMode)
	case softLightMode:
		return int(float64(softLight(float64(b)/255, float64(f)/255)*255) + 0.5)
	case differenceMode:
		return max(b-f, f-b)
	case exclusionMode:
		return b + f - 2*asset.Multiply(b, f)
	case additionMode:
		return min(b+f, 255)
	case subtractMode:
		return max(b-f, 0)
	}
	return quotient(b, f)
}

// The float64 conversions below keep a CPU from fusing a product into a sum.

func softLight(b, f float64) float64 {
	if f <= 0.5 {
		return b - float64((1-2*f)*b*(1-b))
	}
	lifted := math.Sqrt(b)
	if b <= 0.25 {
		lifted = float64((float64((16*b-12)*b) + 4) * b)
	}
	return b + float64((2*f-1)*(lifted-b))
}

type shade [3]float64

func fractions(p pixel) shade {
	return shade{float64(p[0]) / 255, float64(p[1]) / 255, float64(p[2]) / 255}
}

func mixWhole(back, front shade, mode int) shade {
	switch mode {
	case hueMode:
		return front.withSaturation(back.saturation()).withLuminosity(back.luminosity())
	case saturationMode:
		return back.withSaturation(front.saturation()).withLuminosity(back.luminosity())
	case colorMode:
		return front.withLuminosity(back.luminosity())
	}
	return back.withLuminosity(front.luminosity())
}

func (s shade) luminosity() float64 {
	return float64(0.3*s[0]) + float64(0.59*s[1]) + float64(0.11*s[2])
}

func (s shade) saturation() float64 { return slices.Max(s[:]) - slices.Min(s[:]) }

func (s shade) withSaturation(saturation float64) (result shade) {
	if spread := s.saturation(); spread > 0 {
		for i := range s {
			result[i] = (s[i] - slices.Min(s[:])) * saturation / spread
		}
	}
	return result
}

func (s shade) withLuminosity(luminosity float64) shade {
	shift := luminosity - s.luminosity()
	for i := range s {
		s[i] += shift
	}
	middle, low, high := s.luminosity(), slices.Min(s[:]), slices.Max(s[:])
	for i := range s {
		if low < 0 {
			s[i] = middle + (s[i]-middle)*middle/(middle-low)
		}
		if high > 1 && high > middle {
			s[i] = middle + (s[i]-middle)*(1-middle)/(high-middle)
		}
	}
	return s
}
