//go:build amd64 && !purego

package kernel

const hasAVX2 = true

//go:noescape
func rowAVX2(dst *byte, stride int, src *byte, sprites *Sprite, shown uint64, w, h int)

//go:noescape
func scatterAVX2(dst *byte, places *int32, pix *byte, count int)

//go:noescape
func tintAVX2(p *Palette, toward *[6]uint64, share int)
