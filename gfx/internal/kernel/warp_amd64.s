//go:build !purego && !noavx512

#include "textflag.h"
#include "avx512_amd64.h"

// The warp draws blocks of 8×8 pixels, a vector each. A block's pixels all come
// from one window of 16×16 in the source, which fits in four vectors: so sampling
// is a table lookup, with v in the high half of each index and u in the low.
// Windows that miss the source are skipped, so none is farther out than 15 pixels.
//
// Z24, Z25   u and v of every fourth pixel, from the block's least; whole texels at bit 24 and bit 28
// Z26, Z27   their steps from pixel to pixel
// R10, R11   the block's least u and v
// R12, R13   those of the first block in its row

// SPREAD sets lanes and steps for one coordinate, and moves its start to the least in a block.
#define SPREAD(across, down, start, shift, lanes, steps) \
	MOVQ         across(R15), AX; \
	MOVQ         down(R15), BX; \
	VPBROADCASTD AX, steps; \
	VPBROADCASTD BX, Z16; \
	VPMULLD      Z28, steps, lanes; \
	VPMULLD      Z29, Z16, Z16; \
	VPADDD       Z16, lanes, lanes; \
	XORQ         CX, CX; \
	TESTQ        AX, AX; \
	CMOVQGT      CX, AX; \
	TESTQ        BX, BX; \
	CMOVQGT      CX, BX; \
	ADDQ         BX, AX; \
	IMULQ        $7, AX; \
	ADDQ         AX, start; \
	VPBROADCASTD AX, Z16; \
	VPSUBD       Z16, lanes, lanes; \
	VPSLLD       shift, lanes, lanes; \
	VPSLLD       shift, steps, steps

// FOURTH shifts the indices of a quarter of the pixels into Z16, and steps back to the pixels before.
#define FOURTH \
	VMOVDQA64  Z30, Z20; \
	VPTERNLOGD $0xca, Z18, Z19, Z20; \
	VPSHLDD    $8, Z20, Z16, Z16; \
	VPSUBD     Z26, Z18, Z18; \
	VPSUBD     Z27, Z19, Z19

// WINDOW loads four rows of the window at AX.
#define WINDOW(offset, low, whole) \
	VMOVDQU64    (offset+0)(AX), low; \
	VINSERTI32X4 $1, (offset+1024)(AX), whole, whole; \
	VINSERTI32X4 $2, (offset+2048)(AX), whole, whole; \
	VINSERTI32X4 $3, (offset+3072)(AX), whole, whole

// INSIDE narrows K1 to the pixels where origin plus the byte in Z18 is from 0 up to size.
#define INSIDE(origin, size) \
	MOVQ         origin, AX; \
	NEGQ         AX; \
	MOVQ         size, R14; \
	ADDQ         AX, R14; \
	CMPQ         AX, minus16-16(SP); \
	CMOVQLT      minus16-16(SP), AX; \
	CMPQ         R14, plus16-24(SP); \
	CMOVQGT      plus16-24(SP), R14; \
	VPBROADCASTB AX, Z19; \
	VPBROADCASTB R14, Z20; \
	VPCMPB       $5, Z19, Z18, K1, K1; \
	VPCMPB       $1, Z20, Z18, K1, K1

// PAIR stores two rows of the block from the low 16 bytes of a vector, and moves down.
#define PAIR(pixels) \
	KANDQ    K6, K2, K4; \
	KANDQ    K7, K2, K1; \
	VMOVDQU8 pixels, K4, (AX); \
	VMOVDQU8 pixels, K1, -8(AX)(R8*1); \
	KSHIFTRQ $16, K2, K2; \
	LEAQ     (AX)(R8*2), AX

// func warpAVX512(dst *byte, stride, w, h int, src *byte, srcW, srcH, key int, m *Mapping)
TEXT ·warpAVX512(SB), NOSPLIT, $24-72
	MOVQ         stride+8(FP), R8
	MOVQ         h+24(FP), DX
	MOVQ         src+32(FP), SI
	MOVQ         key+56(FP), BX
	MOVQ         m+64(FP), R15
	MOVQ         dst+0(FP), AX
	MOVQ         AX, row-8(SP)
	MOVQ         $-16, minus16-16(SP)
	MOVQ         $16, plus16-24(SP)
	KEY
	MOVQ         0(R15), R12
	MOVQ         8(R15), R13
	VPMOVZXBD    lastColumns<>(SB), Z28
	VPMOVZXBD    blockRows<>(SB), Z29
	SPREAD(16, 32, R12, $4, Z24, Z26)
	SPREAD(24, 40, R13, $8, Z25, Z27)
	MOVL         $0xf0f0f0f0, AX
	VPBROADCASTD AX, Z30
	MOVQ         $0x0706050403020100, AX
	VPBROADCASTQ AX, Z31
	MOVL         $0x00ff, AX
	KMOVQ        AX, K6
	KSHIFTLQ     $8, K6, K7

blocks:
	// K5 is the rows that are left.
	MOVQ    $8, BX
	CMPQ    DX, BX
	CMOVQLT DX, BX
	SHLQ    $3, BX
	LOW(BX, K5)
	MOVQ    row-8(SP), DI
	MOVQ    w+16(FP), R9
	MOVQ    R12, R10
	MOVQ    R13, R11

block:
	// BX and CX are the window's corner.
	MOVQ R10, BX
	MOVQ R11, CX
	SARQ $20, BX
	SARQ $20, CX
	CMPQ BX, $-16
	JLE  next
	CMPQ CX, $-16
	JLE  next
	CMPQ BX, srcW+40(FP)
	JGE  next
	CMPQ CX, srcH+48(FP)
	JGE  next

	VPBROADCASTD R10, Z18
	VPBROADCASTD R11, Z19
	VPSLLD       $12, Z18, Z18
	VPSLLD       $12, Z19, Z19
	VPSRLD       $8, Z18, Z18
	VPSRLD       $4, Z19, Z19
	VPADDD       Z24, Z18, Z18
	VPADDD       Z25, Z19, Z19
	VPXORD       Z16, Z16, Z16
	FOURTH
	FOURTH
	FOURTH
	FOURTH

	MOVQ         $8, AX
	CMPQ         R9, AX
	CMOVQLT      R9, AX
	VPBROADCASTB AX, Z18
	VPCMPB       $1, Z18, Z31, K5, K1
	VPANDND      Z16, Z30, Z18
	INSIDE(BX, srcW+40(FP))
	VPSRLD       $4, Z16, Z18
	VPANDND      Z18, Z30, Z18
	INSIDE(CX, srcH+48(FP))

	SHLQ $10, CX
	ADDQ BX, CX
	LEAQ (SI)(CX*1), AX
	WINDOW(0, X20, Z20)
	WINDOW(4096, X21, Z21)
	WINDOW(8192, X22, Z22)
	WINDOW(12288, X23, Z23)
	LOOKUP
	OPAQUE(Z18, Z17, K1)

	MOVQ          DI, AX
	PAIR(X18)
	VEXTRACTI32X4 $1, Z18, X16
	PAIR(X16)
	VEXTRACTI32X4 $2, Z18, X16
	PAIR(X16)
	VEXTRACTI32X4 $3, Z18, X16
	PAIR(X16)

next:
	MOVQ 16(R15), AX
	MOVQ 24(R15), BX
	LEAQ (R10)(AX*8), R10
	LEAQ (R11)(BX*8), R11
	ADDQ $8, DI
	SUBQ $8, R9
	JGT  block

	MOVQ 32(R15), AX
	MOVQ 40(R15), BX
	LEAQ (R12)(AX*8), R12
	LEAQ (R13)(BX*8), R13
	LEAQ (R8*8), AX
	ADDQ AX, row-8(SP)
	SUBQ $8, DX
	JGT  blocks
	RET

// The column and row of the last of each four pixels of a block.
DATA lastColumns<>+0(SB)/8, $0x0703070307030703
DATA lastColumns<>+8(SB)/8, $0x0703070307030703
GLOBL lastColumns<>(SB), RODATA|NOPTR, $16
DATA blockRows<>+0(SB)/8, $0x0303020201010000
DATA blockRows<>+8(SB)/8, $0x0707060605050404
GLOBL blockRows<>(SB), RODATA|NOPTR, $16
