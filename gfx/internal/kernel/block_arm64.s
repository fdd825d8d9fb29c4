//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// Each two rows of the block are one vector, and the window is in V16 to V31.

#define WINDOW(a, b, c, d) \
	VLD1.P (R2)(R3), [a.B16]; \
	VLD1.P (R2)(R3), [b.B16]; \
	VLD1.P (R2)(R3), [c.B16]; \
	VLD1.P (R2)(R3), [d.B16]

// FOURTH shifts the indices of a quarter of the pixels into V2, and steps u and v,
// in V0 and V1, to the pixels after.
#define FOURTH \
	VUSHR $8, V2.S4, V2.S4; \
	VUSHR $24, V0.S4, V3.S4; \
	VUSHR $28, V1.S4, V4.S4; \
	VSLI  $4, V4.S4, V3.S4; \
	VSLI  $24, V3.S4, V2.S4; \
	VADD  V8.S4, V0.S4, V0.S4; \
	VADD  V9.S4, V1.S4, V1.S4

// WITHIN sets a vector to whether it is from low to high.
#define WITHIN(value, low, high) \
	VDUP  low, V4.B16; \
	VUMAX V4.B16, value.B16, V1.B16; \
	VDUP  high, V4.B16; \
	VUMIN V4.B16, V1.B16, V1.B16; \
	VCMEQ V1.B16, value.B16, value.B16

// func blockVector(dst *byte, stride int, window *byte, b *block, u, v int32, left, top, right, bottom byte)
TEXT ·blockVector(SB), NOSPLIT, $0-44
	MOVD  dst+0(FP), R0
	MOVD  stride+8(FP), R1
	MOVD  window+16(FP), R2
	MOVD  b+24(FP), R4
	MOVW  u+32(FP), R5
	MOVW  v+36(FP), R6
	MOVBU left+40(FP), R10
	MOVBU top+41(FP), R11
	MOVBU right+42(FP), R12
	MOVBU bottom+43(FP), R13
	MOVD  $1024, R3
	WINDOW(V16, V17, V18, V19)
	WINDOW(V20, V21, V22, V23)
	WINDOW(V24, V25, V26, V27)
	WINDOW(V28, V29, V30, V31)
	FMOVQ block_u(R4), F6
	FMOVQ block_v(R4), F7
	MOVW  block_acrossU(R4), R7
	VDUP  R7, V8.S4
	MOVW  block_acrossV(R4), R7
	VDUP  R7, V9.S4
	MOVW  block_downU(R4), R8
	MOVW  block_downV(R4), R9
	MOVBU block_key(R4), R7
	VDUP  R7, V10.B16
	MOVBU block_keyed(R4), R7
	VDUP  R7, V11.B16
	VMOVI $64, V12.B16
	VMOVI $15, V13.B16
	MOVD  $4, R7

pair:
	VDUP R5, V0.S4
	VDUP R6, V1.S4
	VADD V6.S4, V0.S4, V0.S4
	VADD V7.S4, V1.S4, V1.S4
	FOURTH
	FOURTH
	FOURTH
	FOURTH

	VTBL V2.B16, [V16.B16, V17.B16, V18.B16, V19.B16], V0.B16
	VSUB V12.B16, V2.B16, V3.B16
	VTBX V3.B16, [V20.B16, V21.B16, V22.B16, V23.B16], V0.B16
	VSUB V12.B16, V3.B16, V3.B16
	VTBX V3.B16, [V24.B16, V25.B16, V26.B16, V27.B16], V0.B16
	VSUB V12.B16, V3.B16, V3.B16
	VTBX V3.B16, [V28.B16, V29.B16, V30.B16, V31.B16], V0.B16

	VUSHR $4, V2.B16, V3.B16
	VAND  V13.B16, V2.B16, V2.B16
	WITHIN(V2, R10, R12)
	WITHIN(V3, R11, R13)
	VAND  V3.B16, V2.B16, V2.B16
	VCMEQ V10.B16, V0.B16, V3.B16
	VAND  V11.B16, V3.B16, V3.B16

	ADD  R1, R0, R14
	VLD1 (R0), V1.D[0]
	VLD1 (R14), V1.D[1]
	VBIT V3.B16, V1.B16, V0.B16
	VBIT V2.B16, V0.B16, V1.B16
	VST1 V1.D[0], (R0)
	VST1 V1.D[1], (R14)
	ADD  R1, R14, R0
	ADD  R8, R5
	ADD  R9, R6
	SUBS $1, R7
	BNE  pair
	RET
