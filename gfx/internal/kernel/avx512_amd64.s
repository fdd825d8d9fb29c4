//go:build !purego && !noavx512

#include "textflag.h"
#include "avx512_amd64.h"

// Masked loads and stores touch only their own bytes, so these kernels take any
// width. Each uses the narrowest vector that will do, to cross fewer cache lines.
// They keep to registers 16 and up, which need no VZEROUPPER.
//
// DI, R8   destination and its stride      CX, DX   width and height
// SI, R9   source and its stride           K1       the bytes of a row

// STRIP sets R10 to the width of the next strip, at most 64, and K1 to its mask.
#define STRIP \
	MOVQ    $64, R10; \
	CMPQ    CX, R10; \
	CMOVQLT CX, R10; \
	LOW(R10, K1)

// ALIGN moves DI back by BX to a cache line, and splits a row of more than 64 bytes
// into a first line with the mask K1, whole lines, and a last at offset CX with the mask K4.
#define ALIGN \
	MOVQ  DI, BX; \
	ANDQ  $63, BX; \
	SUBQ  BX, DI; \
	LOW(BX, K1); \
	KNOTQ K1, K1; \
	LEAQ  -1(CX)(BX*1), CX; \
	MOVQ  CX, R10; \
	ANDQ  $63, R10; \
	SUBQ  R10, CX; \
	INCQ  R10; \
	LOW(R10, K4)

// HALVES prepares to draw two rows at a time: one in the top half, and one that is
// R14 bytes on in the destination and R11 in the source. A middle row is drawn twice.
#define HALVES \
	MOVQ  DX, R14; \
	SHRQ  $1, R14; \
	SUBQ  R14, DX; \
	MOVQ  R14, R11; \
	IMULQ R8, R14; \
	IMULQ R9, R11

#define FILL(rows, colors) \
rows: \
	VMOVDQU8 colors, K1, (DI); \
	VMOVDQU8 colors, K1, (DI)(R14*1); \
	ADDQ     R8, DI; \
	SUBQ     $1, DX; \
	JNZ      rows; \
	RET

// func fillAVX512(dst *byte, stride, w, h int, c byte)
TEXT ·fillAVX512(SB), NOSPLIT, $0-33
	MOVQ         dst+0(FP), DI
	MOVQ         stride+8(FP), R8
	MOVQ         w+16(FP), CX
	MOVQ         h+24(FP), DX
	MOVBLZX      c+32(FP), R11
	VPBROADCASTB R11, Z16
	CMPQ         CX, $64
	JGT          wide
	LOW(CX, K1)
	HALVES
	CMPQ         CX, $32
	JGT          rows64
	CMPQ         CX, $16
	JGT          rows32
	FILL(rows16, X16)
	FILL(rows32, Y16)
	FILL(rows64, Z16)

wide:
	CMPQ CX, $8192
	JGE  huge
	ALIGN

row:
	VMOVDQU8 Z16, K1, (DI)
	MOVQ     $64, AX
	JMP      more

line:
	VMOVDQU64 Z16, (DI)(AX*1)
	ADDQ      $64, AX

more:
	CMPQ     AX, CX
	JLT      line
	VMOVDQU8 Z16, K4, (DI)(CX*1)
	ADDQ     R8, DI
	DECQ     DX
	JNZ      row
	RET

// A string store doesn't read the lines that it overwrites.
huge:
	MOVQ R11, AX
	MOVQ CX, BX
	SUBQ CX, R8

hugeRow:
	MOVQ BX, CX
	REP; STOSB
	ADDQ R8, DI
	DECQ DX
	JNZ  hugeRow
	RET

// func spansAVX512(dst *byte, stride, w, h int, spans *Span, shift int, c byte)
TEXT ·spansAVX512(SB), NOSPLIT, $0-49
	MOVQ         dst+0(FP), DI
	MOVQ         stride+8(FP), R8
	MOVQ         w+16(FP), R9
	MOVQ         h+24(FP), DX
	MOVQ         spans+32(FP), SI
	MOVQ         shift+40(FP), R10
	MOVBLZX      c+48(FP), AX
	VPBROADCASTB AX, Z16
	XORQ         R11, R11
	MOVQ         $-1, R12

row:
	MOVLQSX (SI), BX
	MOVLQSX 4(SI), CX
	ADDQ    R10, BX
	CMOVQLT R11, BX
	ADDQ    R10, CX
	CMPQ    CX, R9
	CMOVQGT R9, CX
	SUBQ    BX, CX
	JLE     next
	CMPQ    CX, $64
	JLE     last

whole:
	VMOVDQU64 Z16, (DI)(BX*1)
	ADDQ      $64, BX
	SUBQ      $64, CX
	CMPQ      CX, $64
	JGT       whole

last:
	BZHIQ    CX, R12, AX
	KMOVQ    AX, K1
	VMOVDQU8 Z16, K1, (DI)(BX*1)

next:
	ADDQ $8, SI
	ADDQ R8, DI
	DECQ DX
	JNZ  row
	RET

// PUT is OPAQUE for K1 and a store, once K3 has been narrowed to K1.
#define PUT(pixels, keys, to) \
	VPCMPB   $4, keys, pixels, K1, K2; \
	KORQ     K3, K2, K2; \
	VMOVDQU8 pixels, K2, to

#define BLIT(rows, pixels, keys) \
rows: \
	VMOVDQU8.Z (SI), K1, pixels; \
	PUT(pixels, keys, (DI)); \
	VMOVDQU8.Z (SI)(R11*1), K1, pixels; \
	PUT(pixels, keys, (DI)(R14*1)); \
	ADDQ       R9, SI; \
	ADDQ       R8, DI; \
	SUBQ       $1, DX; \
	JNZ        rows; \
	RET

#define BLITLINE(offset, mask) \
	VMOVDQU8.Z (SI)(offset*1), mask, Z16; \
	OPAQUE(Z16, Z17, mask); \
	VMOVDQU8   Z16, K2, (DI)(offset*1)

// func blitAVX512(dst *byte, stride int, src *byte, srcStride, w, h, key int)
TEXT ·blitAVX512(SB), NOSPLIT, $0-56
	MOVQ dst+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ src+16(FP), SI
	MOVQ srcStride+24(FP), R9
	MOVQ w+32(FP), CX
	MOVQ h+40(FP), DX
	MOVQ key+48(FP), BX
	KEY
	CMPQ CX, $64
	JGT  wide
	LOW(CX, K1)
	KANDQ K1, K3, K3
	HALVES
	CMPQ CX, $32
	JGT  rows64
	CMPQ CX, $16
	JGT  rows32
	BLIT(rows16, X16, X17)
	BLIT(rows32, Y16, Y17)
	BLIT(rows64, Z16, Z17)

wide:
	ALIGN
	SUBQ BX, SI

row:
	XORQ AX, AX
	BLITLINE(AX, K1)
	JMP  more

line:
	VMOVDQU64 (SI)(AX*1), Z16
	VPCMPB    $4, Z17, Z16, K2
	KORQ      K3, K2, K2
	VMOVDQU8  Z16, K2, (DI)(AX*1)

more:
	ADDQ $64, AX
	CMPQ AX, CX
	JLT  line
	BLITLINE(CX, K4)
	ADDQ R9, SI
	ADDQ R8, DI
	DECQ DX
	JNZ  row
	RET

// CELL takes the next sprite of a row: its pixels into SI, its place into R13, and its key.
#define CELL(keys) \
	TZCNTQ       R10, R13; \
	MOVQ         (R15)(R13*8), SI; \
	IMULQ        CX, R13; \
	ADDQ         DI, R13; \
	RORXQ        $41, SI, AX; \
	VPBROADCASTB AX, keys; \
	SHLQ         $55, AX; \
	SARQ         $63, AX; \
	KMOVQ        AX, K3; \
	KANDNQ       K1, K3, K3; \
	ANDL         $0xfffffff, SI; \
	ADDQ         R12, SI

#define PAIR(pixels, keys) \
	VMOVDQU8.Z (SI), K1, pixels; \
	PUT(pixels, keys, (R13)); \
	VMOVDQU8.Z (SI)(R11*1), K1, pixels; \
	PUT(pixels, keys, (R13)(R14*1)); \
	ADDQ       $1024, SI; \
	ADDQ       R8, R13

#define ROW(cell, rows, pixels, keys) \
cell: \
	CELL(keys); \
	MOVQ  DX, BX; \
rows: \
	PAIR(pixels, keys); \
	SUBQ  $1, BX; \
	JNZ   rows; \
	BLSRQ R10, R10; \
	JNZ   cell; \
	RET

// The width is at most 32.
//
// func rowAVX512(dst *byte, stride int, src *byte, sprites *Sprite, shown uint64, w, h int)
TEXT ·rowAVX512(SB), NOSPLIT, $0-56
	MOVQ dst+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ src+16(FP), R12
	MOVQ sprites+24(FP), R15
	MOVQ shown+32(FP), R10
	MOVQ w+40(FP), CX
	MOVQ h+48(FP), DX
	MOVQ $1024, R9
	LOW(CX, K1)
	HALVES
	CMPQ CX, $16
	JGT  cell32
	ROW(cell16, rows16, X16, X17)
	ROW(cell32, rows32, Y16, Y17)

// Each sprite has a key, a stride of 1024 and a width of at most 16, and 16 bytes of each row can be read.
// Its fields are a byte higher in a Stamp.
//
// func stampsAVX512(dst *byte, stride int, src *byte, stamps *Stamp, count, origin int)
TEXT ·stampsAVX512(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ src+16(FP), R12
	MOVQ stamps+24(FP), R15
	MOVQ count+32(FP), R10
	ADDQ origin+40(FP), DI
	MOVQ $0xd24, R9 // for BEXTR: 13 bits from bit 36
	MOVL $2, R11

stamp:
	MOVQ         (R15), SI
	MOVQ         16(R15), R13
	IMULQ        R8, R13
	ADDQ         8(R15), R13
	ADDQ         DI, R13
	BEXTRQ       R9, SI, DX
	RORXQ        $49, SI, AX
	VPBROADCASTB AX, X17
	RORXQ        $58, SI, AX
	SHLXL        AX, R11, AX
	DECL         AX
	KMOVD        AX, K1
	SHRQ         $8, SI
	ANDL         $0xfffffff, SI
	ADDQ         R12, SI

row:
	VMOVDQU64  (SI), X16
	VPCMPB     $4, X17, X16, K1, K2
	VMOVDQU8   X16, K2, (R13)
	ADDQ       $1024, SI
	ADDQ       R8, R13
	SUBQ       $1, DX
	JGE        row
	ADDQ       $24, R15
	SUBQ       $1, R10
	JNZ        stamp
	RET

// The width is a multiple of 32, and the source's rows are that rounded up to a multiple of 64.
//
// func packedAVX512(dst *byte, stride int, src *byte, w, h, key int)
TEXT ·packedAVX512(SB), NOSPLIT, $0-48
	MOVQ         dst+0(FP), DI
	MOVQ         stride+8(FP), R8
	MOVQ         src+16(FP), SI
	MOVQ         w+24(FP), CX
	MOVQ         h+32(FP), DX
	MOVQ         key+40(FP), AX
	VPBROADCASTB AX, Z17
	MOVQ         CX, BX
	ANDQ         $-64, BX

row:
	XORQ AX, AX

line:
	VMOVDQU64 (SI), Z16
	VPCMPB    $4, Z17, Z16, K2
	VMOVDQU8  Z16, K2, (DI)(AX*1)
	ADDQ      $64, SI
	ADDQ      $64, AX
	CMPQ      AX, BX
	JLT       line
	CMPQ      AX, CX
	JGE       next
	VMOVDQU64 (SI), Y16
	VPCMPB    $4, Y17, Y16, K2
	VMOVDQU8  Y16, K2, (DI)(AX*1)
	ADDQ      $64, SI

next:
	ADDQ R8, DI
	SUBQ $1, DX
	JNZ  row
	RET

// MIRROR and REMAP draw a strip whose top is at R12 in the source and R13 in the destination.
#define MIRROR(rows, pixels, keys, index) \
rows: \
	VMOVDQU8.Z (R12), K1, pixels; \
	VPERMB     pixels, index, pixels; \
	PUT(pixels, keys, (R13)); \
	VMOVDQU8.Z (R12)(R11*1), K1, pixels; \
	VPERMB     pixels, index, pixels; \
	PUT(pixels, keys, (R13)(R14*1)); \
	ADDQ       R9, R12; \
	ADDQ       R8, R13; \
	SUBQ       $1, BX; \
	JNZ        rows

// func mirrorAVX512(dst *byte, stride int, src *byte, srcStride, w, h, key int)
TEXT ·mirrorAVX512(SB), NOSPLIT, $0-56
	MOVQ dst+0(FP), DI
	MOVQ stride+8(FP), R8
	MOVQ src+16(FP), SI
	MOVQ srcStride+24(FP), R9
	MOVQ w+32(FP), CX
	MOVQ h+40(FP), DX
	MOVQ key+48(FP), BX
	KEY
	HALVES

strip:
	STRIP
	KANDQ        K1, K3, K3
	SUBQ         R10, CX
	LEAQ         (SI)(CX*1), R12
	MOVQ         DI, R13
	MOVQ         DX, BX
	VPBROADCASTB R10, Z18
	VPSUBB       counting<>(SB), Z18, Z18
	CMPQ         R10, $32
	JGT          rows64
	CMPQ         R10, $16
	JGT          rows32
	MIRROR(rows16, X16, X17, X18)
	RET
	MIRROR(rows32, Y16, Y17, Y18)
	RET
	MIRROR(rows64, Z16, Z17, Z18)
	ADDQ         $64, DI
	TESTQ        CX, CX
	JNZ          strip
	RET

#define REMAP(rows, lookup, pixels, keys, result) \
rows: \
	VMOVDQU8.Z (R12), K1, pixels; \
	OPAQUE(pixels, keys, K1); \
	TESTB      R11, R11; \
	JZ         lookup; \
	VMOVDQU8.Z (R13), K1, pixels; \
lookup: \
	LOOKUP; \
	VMOVDQU8   result, K2, (R13); \
	ADDQ       R9, R12; \
	ADDQ       R8, R13; \
	DECQ       BX; \
	JNZ        rows

// func remapAVX512(dst *byte, stride int, src *byte, srcStride, w, h, key int, table *[256]byte, under bool)
TEXT ·remapAVX512(SB), NOSPLIT, $0-65
	MOVQ      dst+0(FP), DI
	MOVQ      stride+8(FP), R8
	MOVQ      src+16(FP), SI
	MOVQ      srcStride+24(FP), R9
	MOVQ      w+32(FP), CX
	MOVQ      h+40(FP), DX
	MOVQ      key+48(FP), BX
	MOVQ      table+56(FP), AX
	MOVBLZX   under+64(FP), R11
	VMOVDQU64 (AX), Z20
	VMOVDQU64 64(AX), Z21
	VMOVDQU64 128(AX), Z22
	VMOVDQU64 192(AX), Z23
	KEY

strip:
	STRIP
	MOVQ SI, R12
	MOVQ DI, R13
	MOVQ DX, BX
	CMPQ R10, $32
	JGT  rows64
	CMPQ R10, $16
	JGT  rows32
	REMAP(rows16, lookup16, X16, X17, X18)
	RET
	REMAP(rows32, lookup32, Y16, Y17, Y18)
	RET
	REMAP(rows64, lookup64, Z16, Z17, Z18)
	ADDQ $64, SI
	ADDQ $64, DI
	SUBQ $64, CX
	JGT  strip
	RET

// func stencilAVX512(dst *byte, stride int, columns *byte, w, h int, bit, c byte)
TEXT ·stencilAVX512(SB), NOSPLIT, $0-42
	MOVQ         dst+0(FP), DI
	MOVQ         stride+8(FP), R8
	MOVQ         columns+16(FP), SI
	MOVQ         w+24(FP), CX
	MOVQ         h+32(FP), DX
	MOVBLZX      bit+40(FP), R9
	MOVBLZX      c+41(FP), AX
	VPBROADCASTB AX, Z17

strip:
	STRIP
	VMOVDQU8.Z   (SI), K1, Z16
	VPBROADCASTB R9, Z18
	MOVQ         DI, R13
	MOVQ         DX, BX

row:
	VPTESTMB Z18, Z16, K2
	VMOVDQU8 Z17, K2, (R13)
	VPADDB   Z18, Z18, Z18
	ADDQ     R8, R13
	DECQ     BX
	JNZ      row
	ADDQ     $64, SI
	ADDQ     $64, DI
	SUBQ     $64, CX
	JGT      strip
	RET

// func shuffleAVX512(dst *byte, stride int, src *byte, index *[64]byte, w, h, y, dy, key int)
TEXT ·shuffleAVX512(SB), NOSPLIT, $0-72
	MOVQ      dst+0(FP), DI
	MOVQ      stride+8(FP), R8
	MOVQ      src+16(FP), SI
	MOVQ      index+24(FP), AX
	MOVQ      w+32(FP), CX
	MOVQ      h+40(FP), DX
	MOVQ      y+48(FP), R10
	MOVQ      dy+56(FP), R9
	MOVQ      key+64(FP), BX
	VMOVDQU64 (AX), Z18
	KEY
	LOW(CX, K1)

row:
	RORXQ    $32, R10, AX
	SHLL     $10, AX
	VPERMB   (SI)(AX*1), Z18, Z16
	OPAQUE(Z16, Z17, K1)
	VMOVDQU8 Z16, K2, (DI)
	ADDQ     R9, R10
	ADDQ     R8, DI
	DECQ     DX
	JNZ      row
	RET

// The bytes 1 to 64.
DATA counting<>+0(SB)/8, $0x0807060504030201
DATA counting<>+8(SB)/8, $0x100f0e0d0c0b0a09
DATA counting<>+16(SB)/8, $0x1817161514131211
DATA counting<>+24(SB)/8, $0x201f1e1d1c1b1a19
DATA counting<>+32(SB)/8, $0x2827262524232221
DATA counting<>+40(SB)/8, $0x302f2e2d2c2b2a29
DATA counting<>+48(SB)/8, $0x3837363534333231
DATA counting<>+56(SB)/8, $0x403f3e3d3c3b3a39
GLOBL counting<>(SB), RODATA|NOPTR, $64
