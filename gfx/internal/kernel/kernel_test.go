package kernel

import (
	"bytes"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// A trial is random arguments for a kernel, with guard bytes all round.
type trial struct {
	*rand.Rand
	dst, want, src          []byte
	stride, srcStride, w, h int
	key                     int
	color                   byte
}

func (t *trial) bytes(n int) []byte {
	b := make([]byte, n)
	for i := range b {
		b[i] = byte(t.Uint32())
		if len(b)%2 == 0 && b[i] < 64 || len(b)%4 == 1 && i/40%2 == 0 { // scattered, or in runs
			b[i] = byte(t.key)
		}
	}
	return b
}

// source returns the source's byte at x, y.
func (t *trial) source(x, y int) byte {
	if t.srcStride < 0 {
		y -= t.h - 1
	}
	return t.src[y*t.srcStride+x]
}

// expect takes what each pixel should become, or a negative number for no change.
func (t *trial) expect(pixel func(x, y int) int) {
	for y := range t.h {
		for x := range t.w {
			if c := pixel(x, y); c >= 0 {
				t.want[y*t.stride+x] = byte(c)
			}
		}
	}
}

func (t *trial) keyed(source, result byte) int {
	if int(source) == t.key {
		return -1
	}
	return int(result)
}

func (t *trial) colorIf(set bool) int {
	if set {
		return int(t.color)
	}
	return -1
}

func (t *trial) picture(ram []byte) (src *Source, at func(x, y int) int) {
	src = &Source{W: 1 + t.IntN(150), H: 1 + t.IntN(40), Key: t.key}
	src.Pix = ram[t.IntN(999):][:2*Margin+(src.H-1)*SourceStride+src.W]
	return src, func(x, y int) int {
		if x < 0 || y < 0 || x >= src.W || y >= src.H {
			return -1
		}
		return t.keyed(src.Pix[Margin+y*SourceStride+x], src.Pix[Margin+y*SourceStride+x])
	}
}

func (t *trial) window(s Set) *Window {
	w := new(Window)
	w.Open(s, t.dst, t.stride, t.w, t.h)
	return w
}

func (t *trial) sprite(stride, w, h int) Sprite {
	return NewSprite(t.IntN(3<<19), stride, w, h) | Sprite(t.IntN(2)<<KeyShift|t.IntN(2)*Keyed)
}

func (t *trial) expectSprite(ram []byte, sp Sprite, flips Flips, left, top int, table *[256]byte) {
	t.key = sp.Key()
	t.expect(func(x, y int) int {
		x, y = x-left, y-top
		if x < 0 || y < 0 || x >= sp.Width() || y >= sp.Height() {
			return -1
		}
		if flips&FlipX != 0 {
			x = sp.Width() - 1 - x
		}
		if flips&FlipY != 0 {
			y = sp.Height() - 1 - y
		}
		c := ram[sp.Start()+y*sp.Stride()+x]
		if table != nil {
			return t.keyed(c, table[c])
		}
		return t.keyed(c, c)
	})
}

func (t *trial) axis(count, size int) Axis {
	first, last := t.IntN(size<<32), t.IntN(size<<32)
	return Axis{first, (last - first) / count}
}

// TestKernels holds every kernel of every Set to its definition, and so to its twins.
func TestKernels(t *testing.T) {
	ram := (&trial{Rand: rand.New(rand.NewPCG(0, 0))}).bytes(2 << 20)
	kernels := map[string]func(Set, *trial){
		"Fill": func(s Set, t *trial) {
			left, top, right, bottom := t.IntN(t.w)-t.w/2, t.IntN(t.h)-t.h/2, t.IntN(2*t.w), t.IntN(2*t.h)
			t.window(s).Fill(left, top, right, bottom, t.color)
			t.expect(func(x, y int) int { return t.colorIf(x >= left && y >= top && x < right && y < bottom) })
		},
		"FillSpans": func(s Set, t *trial) {
			spans, shift := make([]Span, t.h), t.Int32N(41)-20
			for i := range spans {
				spans[i] = Span{t.Int32N(int32(t.w)+40) - 20, t.Int32N(int32(t.w)+40) - 20}
			}
			spans[0] = []Span{spans[0], {1 << 30, -1 << 30}, {-1 << 30, 1 << 30}}[t.IntN(3)]
			s.FillSpans(t.dst, t.stride, t.w, spans, shift, t.color)
			t.expect(func(x, y int) int {
				return t.colorIf(x >= int(spans[y].Left+shift) && x < int(spans[y].Right+shift))
			})
		},
		"Spans": func(s Set, t *trial) {
			spans, x, top := make([]Span, 1+t.IntN(40)), t.IntN(t.w), t.IntN(2*t.h)-t.h
			for i := range spans {
				spans[i] = Span{-t.Int32N(70), t.Int32N(70) - 9}
			}
			t.window(s).Spans(spans, x, top, t.color)
			t.expect(func(column, y int) int {
				return t.colorIf(uint(y-top) < uint(len(spans)) && column-x >= int(spans[y-top].Left) && column-x < int(spans[y-top].Right))
			})
		},
		"Stamps": func(s Set, t *trial) {
			dx, dy, source := t.IntN(99)-50, t.IntN(99)-50, ram[:len(ram)-t.IntN(2)<<20]
			var stamps []Stamp
			tiny := 0
			for i := range t.IntN(9) {
				sp, x, y := t.sprite(SourceStride, 1+t.IntN(17), 1+t.IntN(9))|Sprite(min(t.IntN(9), 1)*Keyed), t.IntN(t.w+4)-4, t.IntN(t.h+2)-2
				x = []int{x, x, x, x, x, x, x, math.MinInt + x, math.MaxInt - 4 - x}[t.IntN(9)]
				stamps = append(stamps, Stamp{bits.RotateLeft64(uint64(sp), 8), int64(x - dx), int64(y - dy)})
				if tiny == i && sp.Width() <= 16 && sp&Keyed != 0 {
					tiny++
				}
				if tiny > i && sp.End() <= len(source) {
					t.expectSprite(ram, sp, 0, x, y, nil)
				}
			}
			if t.window(s).Stamps(source, stamps, dx, dy) != tiny {
				panic("it took the wrong number of stamps")
			}
		},
		"Pieces": func(s Set, t *trial) {
			sp, x, y := NewSprite(t.IntN(9), SourceStride, 1+t.IntN(t.w+1), 1+t.IntN(t.h+1))|Sprite(min(t.IntN(9), 1)*Keyed), t.IntN(9)-1, t.IntN(4)-1
			source := make([]byte, sp.End())
			for at := 0; at < len(source); at += 1 + t.IntN(9) {
				at += copy(source[at:], ram[at:][:t.IntN(150)])
			}
			var p Pieces
			w := t.window(s)
			w.Cut(&p, ram, t.sprite(SourceStride, 70, 9))
			w.Cut(&p, source, sp)
			if w.Put(&p, x, y) {
				t.expectSprite(source, sp, 0, x, y, nil)
			}
		},
		"Blit": func(s Set, t *trial) {
			s.Blit(t.dst, t.stride, t.src, t.srcStride, t.w, t.h, t.key)
			t.expect(func(x, y int) int { return t.keyed(t.source(x, y), t.source(x, y)) })
		},
		"Sprite": func(s Set, t *trial) {
			sp := t.sprite(StrideFor(t.IntN(3000)), 1+t.IntN(min(t.w+9, 300)), 1+t.IntN(30))
			flips, x, y := Flips(t.IntN(4)), t.IntN(20)-10, t.IntN(20)-10
			table := (*[256]byte)(t.bytes(256))
			if flips&FlipX != 0 || t.IntN(2) == 0 {
				table = nil
			}
			t.window(s).Sprite(ram, sp, flips, x, y, table)
			t.expectSprite(ram, sp, flips, x, y, table)
		},
		"Row": func(s Set, t *trial) {
			var sprites [MaxRow]Sprite
			w, h, x, y, shown := 1+t.IntN(40), 1+t.IntN(20), t.IntN(99)-70, t.IntN(20)-10, t.Uint64()|t.Uint64()
			source := ram[:len(ram)>>(t.IntN(4)/3)] // now and then too short for some
			for i := range sprites {
				sprites[i] = t.sprite(SourceStride, w, h)
				if shown>>i&1 != 0 && x+i*w < t.w && sprites[i].End() <= len(source) {
					t.expectSprite(ram, sprites[i], 0, x+i*w, y, nil)
				}
			}
			t.window(s).Row(source, &sprites, shown, x, y, w, h)
		},
		"Remap": func(s Set, t *trial) {
			table := (*[256]byte)(t.bytes(256))
			t.expect(func(x, y int) int { return t.keyed(t.source(x, y), table[t.source(x, y)]) })
			s.Remap(t.dst, t.stride, t.src, t.srcStride, t.w, t.h, t.key, table)
		},
		"Shade": func(s Set, t *trial) {
			table := (*[256]byte)(t.bytes(256))
			if t.IntN(4) == 0 {
				t.src, t.srcStride = t.dst, t.stride
			}
			t.expect(func(x, y int) int { return t.keyed(t.source(x, y), table[t.dst[y*t.stride+x]]) })
			s.Shade(t.dst, t.stride, t.src, t.srcStride, t.w, t.h, t.key, table)
		},
		"Stencil": func(s Set, t *trial) {
			first := t.IntN(8)
			t.h = min(t.h, 8-first)
			s.Stencil(t.dst, t.stride, t.src[:t.w], first, t.h, t.color)
			t.expect(func(x, y int) int { return t.colorIf(t.src[x]>>(first+y)&1 != 0) })
		},
		"Stretch": func(s Set, t *trial) {
			src, at := t.picture(ram)
			across, down := t.axis(t.w, src.W), t.axis(t.h, src.H)
			s.Stretch(t.dst, t.stride, t.w, t.h, src, across, down)
			t.expect(func(x, y int) int { return at(across.at(x), down.at(y)) })
		},
		"Warp": func(s Set, t *trial) {
			src, at := t.picture(ram)
			step := func() int {
				return []int{0, Texel, -Texel, t.IntN(2*Texel) - Texel, t.IntN(2*Texel) - Texel, t.IntN(5*Texel) - 2*Texel}[t.IntN(6)]
			}
			m := &Mapping{(t.IntN(src.W+40) - 20) * Texel, t.IntN((src.H+40)*Texel) - 20*Texel, step(), step(), step(), step()}
			s.Warp(t.dst, t.stride, t.w, t.h, src, m)
			t.expect(func(x, y int) int { u, v := m.At(x, y); return at(u>>TexelBits, v>>TexelBits) })
		},
	}
	for s := range Best() + 1 {
		for name, run := range kernels {
			t.Run(s.String()+"/"+name, func(t *testing.T) {
				for seed := range uint64(1500) {
					const guard = 128
					r := &trial{Rand: rand.New(rand.NewPCG(seed, 1))}
					r.w, r.h, r.color, r.key = 1+r.IntN([]int{20, 70, 200}[seed%3]), 1+r.IntN(20), byte(r.Uint32()), r.IntN(320)
					if seed%300 == 0 {
						r.w, r.h = 9000+r.w, 2
					}
					r.stride, r.srcStride = r.w+r.IntN(3)*r.IntN(20), (r.w+r.IntN(9))*(r.IntN(3)-1)
					start := guard + r.IntN(64)
					all := r.bytes(start + r.h*r.stride + guard)
					want := slices.Clone(all)
					r.dst, r.want = all[start:][:(r.h-1)*r.stride+r.w], want[start:]
					r.src = r.bytes((r.h-1)*max(r.srcStride, -r.srcStride) + r.w)
					run(s, r)
					if !bytes.Equal(all, want) {
						t.Fatalf("seed %d: wrong pixels at %d×%d", seed, r.w, r.h)
					}
				}
			})
		}
	}
}

func TestWindowTakesAnyCoordinates(t *testing.T) {
	source, pix := bytes.Repeat([]byte{1}, 1<<20+300*SourceStride), make([]byte, 64*64)
	var sprites [MaxRow]Sprite
	edges := []int{0, math.MaxInt, math.MaxInt - 70, math.MinInt, math.MinInt + 70, 1 << 62, -1 << 62, 1 << 32, -1 << 32, 1 << 30}
	for s := range Best() + 1 {
		var w Window
		w.Open(s, pix, 64, 64, 64)
		for i := 1; i < len(edges)*len(edges); i++ {
			x, y := edges[i%len(edges)], edges[i/len(edges)]
			for _, side := range []int{1, 64, 200} {
				for flips := range Flips(4) {
					w.Sprite(source, NewSprite(0, SourceStride, side, side), flips, x, y, nil)
				}
				w.Row(source, &sprites, math.MaxUint64, x, y, side, side)
				w.Fill(x, y, x+side, y+side, 1)
			}
			if slices.Max(pix) != 0 {
				t.Fatalf("%v: something at %d, %d shows", s, x, y)
			}
		}
	}
}

func TestBadArgumentsPanicInGo(t *testing.T) {
	pix, s := make([]byte, 100), Best()
	src := &Source{Pix: make([]byte, 2*Margin+4), W: 4, H: 1}
	for name, call := range map[string]func(){
		"too tall":        func() { new(Window).Open(s, pix, 10, 10, 11) },
		"spare capacity":  func() { s.Blit(pix[:99], 10, pix, 0, 10, 10, 0) },
		"empty":           func() { s.Blit(pix, 10, pix, 0, 0, 1, 0) },
		"overflow":        func() { s.Blit(pix, 1<<62, pix, 0, 10, 5, 0) },
		"short source":    func() { s.Blit(pix, 10, pix[:50], -10, 10, 10, 0) },
		"axis outside":    func() { s.Stretch(pix, 10, 10, 1, src, Axis{0, 1 << 32}, Axis{}) },
		"huge step":       func() { s.Warp(pix, 10, 10, 1, src, &Mapping{UX: math.MinInt}) },
		"without margins": func() { s.Warp(pix, 10, 10, 1, &Source{Pix: pix, W: 1, H: 1}, &Mapping{}) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			call()
		})
	}
}

func TestTint(t *testing.T) {
	random := &trial{Rand: rand.New(rand.NewPCG(1, 0))}
	for share := range 257 {
		before, toward := Palette(random.bytes(768)), random.Uint32()
		for set := range Best() + 1 {
			got := before
			set.Tint(&got, toward, share)
			for i, c := range got {
				if want := (int(before[i])*(256-share) + int(byte(toward>>(i%3*8)))*share + 128) / 256; int(c) != want {
					t.Fatalf("%v: byte %d at a share of %d is %d, not %d", set, i, share, c, want)
				}
			}
		}
	}
}
