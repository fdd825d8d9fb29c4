//go:build !purego

#include "textflag.h"

// Without byte masks, these kernels read the destination and blend. A width that
// isn't a whole number of vectors ends with a vector that overlaps the one before.
//
// DI, R8   destination and its stride      CX, DX   width and height
// SI, R9   source and its stride           Y14, Y13 the key, and all ones if there is one

#define KEY \
	VMOVQ        BX, X14; \
	VPBROADCASTB X14, Y14; \
	SHRQ         $8, BX; \
	DECQ         BX; \
	VMOVQ        BX, X13; \
	VPBROADCASTB X13, Y13

// BLEND sets old to new, except where source is transparent.
#define BLEND(source, new, old, spare, keys, keyed) \
	VPCMPEQB  keys, source, spare; \
	VPAND     keyed, spare, spare; \
	VPBLENDVB spare, old, new, old

#define BLENDX(pixels, old) BLEND(pixels, pixels, old, X4, X14, X13)
#define BLENDY(pixels, old) BLEND(pixels, pixels, old, Y4, Y14, Y13)

#define NEXTROW(rows) \
	ADDQ R9, SI; \
	ADDQ R8, DI; \
	DECQ DX; \
	JNZ  rows; \
	VZEROUPPER; \
	RET

// FILL stores both ends of each row.
#define FILL(rows, move, colors, size) \
rows: \
	move colors, (DI); \
	move colors, -size(DI)(CX*1); \
	NEXTROW(rows)

// func fillVector(dst *byte, stride, w, h int, c byte)
TEXT ·fillVector(SB), NOSPLIT, $0-33
	MOVQ         dst+0(FP), DI
	MOVQ         stride+8(FP), R8
	MOVQ         w+16(FP), CX
	MOVQ         h+24(FP), DX
	MOVBLZX      c+32(FP), AX
	VMOVQ        AX, X0
	VPBROADCASTB X0, Y0
	CMPQ         CX, $8192
	JGE          huge
	CMPQ         CX, $64
	JGT          wide
	CMPQ         CX, $32
	JGT          rows32
	CMPQ         CX, $16
	JGE          rows16
	CMPQ         CX, $8
	JGE          rows8
	FILL(rows4, VMOVD, X0, 4)
	FILL(rows8, VMOVQ, X0, 8)
	FILL(rows16, VMOVDQU, X0, 16)
	FILL(rows32, VMOVDQU, Y0, 32)

wide:
	VMOVDQU Y0, (DI)
	LEAQ    32(DI), AX
	ANDQ    $-32, AX
	LEAQ    -32(DI)(CX*1), BX

aligned:
	VMOVDQA Y0, (AX)
	ADDQ    $32, AX
	CMPQ    AX, BX
	JCS     aligned
	VMOVDQU Y0, (BX)
	NEXTROW(wide)

// A string store doesn't read the lines that it overwrites.
huge:
	MOVQ CX, BX
	SUBQ CX, R8

hugeRow:
	MOVQ BX, CX
	REP; STOSB
	NEXTROW(hugeRow)

// func spansVector(dst *byte, stride, w, h int, spans *Span, shift int, c byte)
TEXT ·spansVector(SB), NOSPLIT, $0-49
	MOVQ         dst+0(FP), DI
	MOVQ         stride+8(FP), R8
	MOVQ         w+16(FP), R12
	MOVQ         h+24(FP), DX
	MOVQ         spans+32(FP), SI
	MOVQ         shift+40(FP), R10
	MOVBLZX      c+48(FP), AX
	VMOVQ        AX, X0
	VPBROADCASTB X0, Y0
	MOVQ         $8, R9
	XORQ         R11, R11
	LEAQ         halves<>+32(SB), R13

row:
	MOVLQSX (SI), BX
	MOVLQSX 4(SI), CX
	ADDQ    R10, BX
	CMOVQLT R11, BX
	ADDQ    R10, CX
	CMPQ    CX, R12
	CMOVQGT R12, CX
	MOVQ    CX, AX
	SUBQ    BX, AX
	JLE     next
	CMPQ    AX, $32
	JGT     long

	// A short span is blended into the vector at AX that holds it.
	LEAQ      -32(R12), AX
	CMPQ      BX, AX
	CMOVQLT   BX, AX
	NEGQ      BX
	NEGQ      CX
	ADDQ      AX, BX
	ADDQ      AX, CX
	VMOVDQU   (R13)(BX*1), Y1
	VPANDN    (R13)(CX*1), Y1, Y1
	VMOVDQU   (DI)(AX*1), Y2
	VPBLENDVB Y1, Y0, Y2, Y2
	VMOVDQU   Y2, (DI)(AX*1)

next:
	NEXTROW(row)

long:
	SUBQ $32, CX

whole:
	VMOVDQU Y0, (DI)(BX*1)
	ADDQ    $32, BX
	CMPQ    BX, CX
	JLT     whole
	VMOVDQU Y0, (DI)(CX*1)
	JMP     next

// ONE draws rows of exactly one vector, and TWO of between one and two.
#define ONE(rows, move) \
rows: \
	move (SI), X0; \
	move (DI), X1; \
	BLENDX(X0, X1); \
	move X1, (DI); \
	NEXTROW(rows)

#define TWO(rows, move, size) \
rows: \
	move (SI), X0; \
	move -size(SI)(CX*1), X2; \
	move (DI), X1; \
	move -size(DI)(CX*1), X3; \
	BLENDX(X0, X1); \
	BLENDX(X2, X3); \
	move X1, (DI); \
	move X3, -size(DI)(CX*1); \
	NEXTROW(rows)

// func blitVector(dst *byte, stride int, src *byte, srcStride, w, h, key int)
TEXT ·blitVector(SB), NOSPLIT, $0-56
	MOVQ dst+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ src+16(FP), SI
	MOVQ srcStride+24(FP), R9
	MOVQ w+32(FP), CX
	MOVQ h+40(FP), DX
	MOVQ key+48(FP), BX
	KEY
	CMPQ CX, $32
	JGE  wide
	CMPQ CX, $16
	JGT  two16
	JEQ  one16
	CMPQ CX, $8
	JGT  two8
	JEQ  one8
	TWO(two4, VMOVD, 4)
	ONE(one8, VMOVQ)
	TWO(two8, VMOVQ, 8)
	ONE(one16, VMOVDQU)
	TWO(two16, VMOVDQU, 16)

wide:
	SUBQ $32, CX

row:
	// The last vector is read first, so as not to wait for the store that it overlaps.
	VMOVDQU (SI)(CX*1), Y2
	VMOVDQU (DI)(CX*1), Y3
	XORQ    AX, AX
	JMP     more

vector:
	VMOVDQU (SI)(AX*1), Y0
	VMOVDQU (DI)(AX*1), Y1
	BLENDY(Y0, Y1)
	VMOVDQU Y1, (DI)(AX*1)
	ADDQ    $32, AX

more:
	CMPQ    AX, CX
	JLT     vector
	BLENDY(Y2, Y3)
	VMOVDQU Y3, (DI)(CX*1)
	NEXTROW(row)

// The width is from 8 to 15. A vector holds two runs of 8 pixels, the second R14
// bytes on in the destination and R11 in the source. They are both ends of a row
// or, if those are the same, a row of each half of the sprite.
//
// func rowAVX2(dst *byte, stride int, src *byte, sprites *Sprite, shown uint64, w, h int)
TEXT ·rowAVX2(SB), NOSPLIT, $0-56
	MOVQ  dst+0(FP), DI
	MOVQ  stride+8(FP), R8
	MOVQ  src+16(FP), R12
	MOVQ  sprites+24(FP), R15
	MOVQ  shown+32(FP), R10
	MOVQ  w+40(FP), CX
	MOVQ  h+48(FP), DX
	LEAQ  -8(CX), R14
	MOVQ  R14, R11
	TESTQ R14, R14
	JNZ   cell
	MOVQ  DX, R14
	SHRQ  $1, R14
	SUBQ  R14, DX
	MOVQ  R14, R11
	IMULQ R8, R14
	SHLQ  $10, R11

cell:
	// Take the next sprite of a row: its pixels into SI, its place into R13, and its key.
	BSFQ         R10, R13
	MOVQ         (R15)(R13*8), SI
	VMOVQ        SI, X14
	VPSRLQ       $41, X14, X14
	VPSLLW       $7, X14, X13
	VPSRAW       $15, X13, X13
	VPBROADCASTB X14, X14
	VPBROADCASTB X13, X13
	IMULQ        CX, R13
	ADDQ         DI, R13
	ANDL         $0xfffffff, SI
	ADDQ         R12, SI
	MOVQ         DX, BX

rows:
	VMOVQ   (SI), X0
	VMOVHPS (SI)(R11*1), X0, X0
	VMOVQ   (R13), X1
	VMOVHPS (R13)(R14*1), X1, X1
	BLENDX(X0, X1)
	VMOVQ   X1, (R13)
	VMOVHPS X1, (R13)(R14*1)
	ADDQ $1024, SI
	ADDQ R8, R13
	SUBQ $1, BX
	JNZ  rows
	LEAQ -1(R10), AX
	ANDQ AX, R10
	JNZ  cell
	RET

// func scatterAVX2(dst *byte, places *int32, pix *byte, count int)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-32
	MOVQ    dst+0(FP), DI
	MOVQ    places+8(FP), R10
	MOVQ    pix+16(FP), SI
	MOVQ    count+24(FP), DX
	PCALIGN $32

piece:
	MOVLQSX (R10), AX
	VMOVDQU (SI), Y0
	VMOVDQU Y0, (DI)(AX*1)
	ADDQ    $4, R10
	ADDQ    $32, SI
	SUBQ    $1, DX
	JNZ     piece
	VZEROUPPER
	RET

// It goes as tintGo does. Y8 is the share, Y9 the rest, Y10 the even bytes and Y11 a half in each word.
//
// func tintAVX2(p *Palette, toward *[6]uint64, share int)
TEXT ·tintAVX2(SB), NOSPLIT, $0-24
	MOVQ         p+0(FP), DI
	MOVQ         toward+8(FP), SI
	MOVQ         share+16(FP), AX
	VMOVQ        AX, X8
	VPBROADCASTW X8, Y8
	VPCMPEQB     Y10, Y10, Y10
	VPSRLW       $15, Y10, Y11
	VPSLLW       $8, Y11, Y9
	VPSUBW       Y8, Y9, Y9
	VPSLLW       $7, Y11, Y11
	VPSRLW       $8, Y10, Y10
	MOVQ         $3, DX

phase:
	VMOVDQU (SI), Y3
	VPAND   Y10, Y3, Y2
	VPSRLW  $8, Y3, Y3
	VPMULLW Y8, Y2, Y2
	VPMULLW Y8, Y3, Y3
	VPADDW  Y11, Y2, Y2
	VPADDW  Y11, Y3, Y3
	MOVQ    $(768-96), AX

vector:
	VMOVDQU (DI)(AX*1), Y1
	VPAND   Y10, Y1, Y0
	VPSRLW  $8, Y1, Y1
	VPMULLW Y9, Y0, Y0
	VPMULLW Y9, Y1, Y1
	VPADDW  Y2, Y0, Y0
	VPADDW  Y3, Y1, Y1
	VPSRLW  $8, Y0, Y0
	VPANDN  Y1, Y10, Y1
	VPOR    Y1, Y0, Y0
	VMOVDQU Y0, (DI)(AX*1)
	SUBQ    $96, AX
	JGE     vector
	ADDQ    $32, DI
	ADDQ    $8, SI
	DECQ    DX
	JNZ     phase
	VZEROUPPER
	RET

// The other kernels draw in strips of 16 or 8 columns. STRIPS starts one at column
// R10, with R13 in the destination and BX rows to go.
#define STRIPS(strip, size) \
	XORQ    R10, R10; \
	SUBQ    $size, CX; \
strip: \
	CMPQ    R10, CX; \
	CMOVQGT CX, R10; \
	LEAQ    (DI)(R10*1), R13; \
	MOVQ    DX, BX

#define NEXTSTRIP(strip, rows, size) \
	ADDQ R8, R13; \
	DECQ BX; \
	JNZ  rows; \
	CMPQ R10, CX; \
	LEAQ size(R10), R10; \
	JLT  strip; \
	VZEROUPPER; \
	RET

#define MIRROR(strip, rows, move, size) \
	VMOVDQU reversed<>+(16-size)(SB), X5; \
	STRIPS(strip, size); \
	LEAQ    (SI)(CX*1), R12; \
	SUBQ    R10, R12; \
rows: \
	move    (R12), X0; \
	move    (R13), X1; \
	VPSHUFB X5, X0, X0; \
	BLENDX(X0, X1); \
	move    X1, (R13); \
	ADDQ    R9, R12; \
	NEXTSTRIP(strip, rows, size)

// func mirrorVector(dst *byte, stride int, src *byte, srcStride, w, h, key int)
TEXT ·mirrorVector(SB), NOSPLIT, $0-56
	MOVQ dst+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ src+16(FP), SI
	MOVQ srcStride+24(FP), R9
	MOVQ w+32(FP), CX
	MOVQ h+40(FP), DX
	MOVQ key+48(FP), BX
	KEY
	CMPQ CX, $16
	JLT  narrow
	MIRROR(strip16, rows16, VMOVDQU, 16)

narrow:
	MIRROR(strip8, rows8, VMOVQ, 8)

// A shuffle looks up the low four bits of an index, and gives 0 for a negative one.
// So, with 16 taken off it each time, an index meets its own sixteenth of the table
// and all before it. Each is kept exclusive-ored with the last, so that those cancel.
// The two halves of a vector do this for the two halves of the table.
#define SIXTEENTH(table) \
	VPSUBSB sixteens<>(SB), Y2, Y2; \
	VPSHUFB Y2, table, Y4; \
	VPXOR   Y4, Y3, Y3

#define TABLE(offset, low, whole) \
	VMOVDQU     offset(AX), low; \
	VINSERTI128 $1, (offset+128)(AX), whole, whole

// REMAP takes the source's pixels in X0, and changes the destination's in X1.
#define REMAP \
	VPBLENDVB    X15, X1, X0, X2; \
	VINSERTI128  $1, X2, Y2, Y2; \
	VPXOR        upperHalf<>(SB), Y2, Y2; \
	VPSHUFB      Y2, Y5, Y3; \
	SIXTEENTH(Y6); SIXTEENTH(Y7); SIXTEENTH(Y8); SIXTEENTH(Y9); \
	SIXTEENTH(Y10); SIXTEENTH(Y11); SIXTEENTH(Y12); \
	VEXTRACTI128 $1, Y3, X2; \
	VPOR         X2, X3, X3; \
	BLEND(X0, X3, X1, X4, X14, X13)

// The width is a multiple of 8: strips that look up the destination can't overlap.
//
// func remapVector(dst *byte, stride int, src *byte, srcStride, w, h, key int, table *[256]byte, under bool)
TEXT ·remapVector(SB), NOSPLIT, $0-65
	MOVQ dst+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ src+16(FP), SI
	MOVQ srcStride+24(FP), R9
	MOVQ w+32(FP), CX
	MOVQ h+40(FP), DX
	MOVQ key+48(FP), BX
	MOVQ table+56(FP), AX
	KEY

	// X15 chooses between looking up the source and the destination.
	MOVBLZX      under+64(FP), BX
	NEGL         BX
	VMOVD        BX, X15
	VPBROADCASTB X15, X15
	TABLE(0, X5, Y5)
	TABLE(16, X6, Y6)
	TABLE(32, X7, Y7)
	TABLE(48, X8, Y8)
	TABLE(64, X9, Y9)
	TABLE(80, X10, Y10)
	TABLE(96, X11, Y11)
	TABLE(112, X12, Y12)
	VPXOR        Y11, Y12, Y12
	VPXOR        Y10, Y11, Y11
	VPXOR        Y9, Y10, Y10
	VPXOR        Y8, Y9, Y9
	VPXOR        Y7, Y8, Y8
	VPXOR        Y6, Y7, Y7
	VPXOR        Y5, Y6, Y6

strip:
	SUBQ $16, CX
	JLT  narrow
	MOVQ SI, R12
	MOVQ DI, R13
	MOVQ DX, BX

row:
	VMOVDQU (R12), X0
	VMOVDQU (R13), X1
	REMAP
	VMOVDQU X1, (R13)
	ADDQ    R9, R12
	ADDQ    R8, R13
	DECQ    BX
	JNZ     row
	ADDQ    $16, SI
	ADDQ    $16, DI
	JMP     strip

narrow:
	CMPQ CX, $-8
	JNE  done
	XORQ AX, AX

// A strip of 8 goes two rows at a time. An odd last row is paired with itself.
pair:
	CMPQ    DX, $1
	CMOVQEQ AX, R8
	CMOVQEQ AX, R9
	VMOVQ   (SI), X0
	VMOVHPS (SI)(R9*1), X0, X0
	VMOVQ   (DI), X1
	VMOVHPS (DI)(R8*1), X1, X1
	REMAP
	VMOVQ   X1, (DI)
	VMOVHPS X1, (DI)(R8*1)
	LEAQ    (SI)(R9*2), SI
	LEAQ    (DI)(R8*2), DI
	SUBQ    $2, DX
	JGT     pair

done:
	VZEROUPPER
	RET

#define STENCIL(strip, rows, move, size, columns, old, bits, gaps, colors, first, zero) \
	STRIPS(strip, size); \
	move      (SI)(R10*1), columns; \
	VMOVDQA   first, bits; \
rows: \
	move      (R13), old; \
	VPAND     bits, columns, gaps; \
	VPCMPEQB  zero, gaps, gaps; \
	VPBLENDVB gaps, old, colors, old; \
	move      old, (R13); \
	VPADDB    bits, bits, bits; \
	NEXTSTRIP(strip, rows, size)

// func stencilVector(dst *byte, stride int, columns *byte, w, h int, bit, c byte)
TEXT ·stencilVector(SB), NOSPLIT, $0-42
	MOVQ         dst+0(FP), DI
	MOVQ         stride+8(FP), R8
	MOVQ         columns+16(FP), SI
	MOVQ         w+24(FP), CX
	MOVQ         h+32(FP), DX
	VPBROADCASTB c+41(FP), Y4
	VPBROADCASTB bit+40(FP), Y5
	VPXOR        Y6, Y6, Y6
	CMPQ         CX, $32
	JLT          narrow
	STENCIL(strip32, rows32, VMOVDQU, 32, Y0, Y1, Y2, Y3, Y4, Y5, Y6)

narrow:
	STENCIL(strip8, rows8, VMOVQ, 8, X0, X1, X2, X3, X4, X5, X6)

#define SHUFFLE(rows, move) \
rows: \
	MOVQ    SI, AX; \
	SHRQ    $32, AX; \
	SHLQ    $10, AX; \
	VMOVDQU (R12)(AX*1), X0; \
	move    (DI), X1; \
	VPSHUFB X5, X0, X0; \
	BLENDX(X0, X1); \
	move    X1, (DI); \
	NEXTROW(rows)

// The width is 8 or 16. Here SI and R9 are the source's row and its step.
//
// func shuffleVector(dst *byte, stride int, src *byte, index *[64]byte, w, h, y, dy, key int)
TEXT ·shuffleVector(SB), NOSPLIT, $0-72
	MOVQ    dst+0(FP), DI
	MOVQ    stride+8(FP), R8
	MOVQ    src+16(FP), R12
	MOVQ    index+24(FP), AX
	MOVQ    h+40(FP), DX
	MOVQ    y+48(FP), SI
	MOVQ    dy+56(FP), R9
	MOVQ    key+64(FP), BX
	VMOVDQU (AX), X5
	KEY
	CMPQ    w+32(FP), $16
	JLT     rows8
	SHUFFLE(rows16, VMOVDQU)
	SHUFFLE(rows8, VMOVQ)

#define BYTES32(name, offset, low, high) \
	DATA name<>+(offset+0)(SB)/8, $low; \
	DATA name<>+(offset+8)(SB)/8, $low; \
	DATA name<>+(offset+16)(SB)/8, $high; \
	DATA name<>+(offset+24)(SB)/8, $high

// The vector n bytes before the middle has its first n bytes set.
BYTES32(halves, 0, -1, -1)
GLOBL halves<>(SB), RODATA|NOPTR, $64

BYTES32(sixteens, 0, 0x1010101010101010, 0x1010101010101010)
GLOBL sixteens<>(SB), RODATA|NOPTR, $32

BYTES32(upperHalf, 0, 0, 0x8080808080808080)
GLOBL upperHalf<>(SB), RODATA|NOPTR, $32

DATA reversed<>+0(SB)/8, $0x08090a0b0c0d0e0f
DATA reversed<>+8(SB)/8, $0x0001020304050607
GLOBL reversed<>(SB), RODATA|NOPTR, $32
