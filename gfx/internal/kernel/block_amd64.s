//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// Each half of the block is one vector. R15 is the block, and Y8 and Y9 are u and v.

// FOURTH shifts the indices of a quarter of the pixels into a vector, and steps to the pixels after.
#define FOURTH(index) \
	VPAND  Y12, Y8, Y4; \
	VPAND  Y13, Y9, Y5; \
	VPSRLD $8, index, index; \
	VPOR   Y4, Y5, Y5; \
	VPOR   Y5, index, index; \
	VPADDD Y10, Y8, Y8; \
	VPADDD Y11, Y9, Y9

#define INDICES(index) \
	VPADDD block_u(R15), Y6, Y8; \
	VPADDD block_v(R15), Y7, Y9; \
	VPXOR  index, index, index; \
	FOURTH(index); FOURTH(index); FOURTH(index); FOURTH(index)

// PICK adds to pixels those that come from the window's row in Y4, and moves on a
// row. The saturating addition sets the top bit, which gives 0, of any index above 15.
#define PICK(index, pixels) \
	VPADDUSB Y10, index, Y5; \
	VPSHUFB  Y5, Y4, Y5; \
	VPOR     Y5, pixels, pixels; \
	VPSUBB   Y11, index, index

// PUT stores four rows, except pixels that are transparent or outside the source.
#define PUT(index, pixels, low) \
	VPAND        Y8, index, Y4; \
	VPSRLW       $4, index, index; \
	VPAND        Y8, index, index; \
	VPCMPGTB     Y4, Y9, Y5; \
	VPCMPGTB     Y10, Y4, Y4; \
	VPOR         Y4, Y5, Y5; \
	VPCMPGTB     index, Y11, Y4; \
	VPCMPGTB     Y12, index, index; \
	VPOR         Y4, index, index; \
	VPCMPEQB     Y13, pixels, Y4; \
	VPAND        Y14, Y4, Y4; \
	VPOR         Y4, Y5, Y5; \
	VPOR         Y5, index, index; \
	LEAQ         (DI)(R8*2), AX; \
	VMOVQ        (DI), X4; \
	VMOVHPS      (DI)(R8*1), X4, X4; \
	VMOVQ        (AX), X5; \
	VMOVHPS      (AX)(R8*1), X5, X5; \
	VINSERTI128  $1, X5, Y4, Y4; \
	VPBLENDVB    index, Y4, pixels, pixels; \
	VEXTRACTI128 $1, pixels, X5; \
	VMOVQ        low, (DI); \
	VMOVHPS      low, (DI)(R8*1); \
	VMOVQ        X5, (AX); \
	VMOVHPS      X5, (AX)(R8*1); \
	LEAQ         (DI)(R8*4), DI

// func blockVector(dst *byte, stride int, window *byte, b *block, u, v int32, left, top, right, bottom byte)
TEXT ·blockVector(SB), NOSPLIT, $0-44
	MOVQ         dst+0(FP), DI
	MOVQ         stride+8(FP), R8
	MOVQ         window+16(FP), SI
	MOVQ         b+24(FP), R15
	VBROADCASTSS u+32(FP), Y6
	VBROADCASTSS v+36(FP), Y7
	VPBROADCASTD block_acrossU(R15), Y10
	VPBROADCASTD block_acrossV(R15), Y11
	VPBROADCASTD constants<>+0(SB), Y12
	VPBROADCASTD constants<>+4(SB), Y13
	INDICES(Y0)
	VPBROADCASTD block_downU(R15), Y4
	VPBROADCASTD block_downV(R15), Y5
	VPADDD       Y4, Y4, Y4
	VPADDD       Y5, Y5, Y5
	VPADDD       Y4, Y6, Y6
	VPADDD       Y5, Y7, Y7
	INDICES(Y1)

	VPBROADCASTD constants<>+8(SB), Y10
	VPBROADCASTD constants<>+12(SB), Y11
	VMOVDQA      Y0, Y6
	VMOVDQA      Y1, Y7
	VPXOR        Y2, Y2, Y2
	VPXOR        Y3, Y3, Y3
	MOVQ         block_rows(R15), CX

row:
	VBROADCASTI128 (SI), Y4
	PICK(Y6, Y2)
	PICK(Y7, Y3)
	ADDQ           $1024, SI
	SUBQ           $1, CX
	JNZ            row

	VPBROADCASTD constants<>+16(SB), Y8
	VPBROADCASTB left+40(FP), Y9
	VPBROADCASTB right+42(FP), Y10
	VPBROADCASTB top+41(FP), Y11
	VPBROADCASTB bottom+43(FP), Y12
	VPBROADCASTB block_key(R15), Y13
	VPBROADCASTB block_keyed(R15), Y14
	PUT(Y0, Y2, X2)
	PUT(Y1, Y3, X3)
	VZEROUPPER
	RET

DATA constants<>+0(SB)/4, $0x0f000000
DATA constants<>+4(SB)/4, $0xf0000000
DATA constants<>+8(SB)/4, $0x70707070
DATA constants<>+12(SB)/4, $0x10101010
DATA constants<>+16(SB)/4, $0x0f0f0f0f
GLOBL constants<>(SB), RODATA|NOPTR, $20
