//go:build !purego

#include "textflag.h"

// These kernels draw in strips of 16, 8 or 4 columns. A width that isn't a whole
// number of strips ends with one that overlaps the one before.
//
// R0, R1   destination and its stride      R4, R5    width and height
// R2, R3   source and its stride           V14, V13  the key, and all ones if there is one

#define KEY \
	VDUP R6, V14.B16; \
	LSR  $8, R6; \
	SUB  $1, R6; \
	VDUP R6, V13.B16

// BLEND sets V0 to V1 where source is transparent.
#define BLEND(source) \
	VCMEQ V14.B16, source.B16, V4.B16; \
	VAND  V13.B16, V4.B16, V4.B16; \
	VBIT  V4.B16, V1.B16, V0.B16

// STRIPS starts a strip at column R10, with R13 in the destination and R11 rows to go.
#define STRIPS(strip, size) \
	MOVD $0, R10; \
	SUB  $size, R4; \
strip: \
	CMP  R4, R10; \
	CSEL GT, R4, R10, R10; \
	ADD  R10, R0, R13; \
	MOVD R5, R11

#define NEXTSTRIP(strip, rows, size) \
	ADD  R1, R13; \
	SUBS $1, R11; \
	BNE  rows; \
	CMP  R4, R10; \
	ADD  $size, R10; \
	BLT  strip; \
	RET

#define NEXTROW(rows) \
	ADD  R1, R0; \
	SUBS $1, R5; \
	BNE  rows; \
	RET

// FILL stores both ends of each row.
#define FILL(rows, move, size) \
rows: \
	ADD  R4, R0, R13; \
	move F0, (R0); \
	move F0, -size(R13); \
	NEXTROW(rows)

// RUN fills from R13 up to R14, which are at least 32 bytes apart.
#define RUN(whole) \
	SUB     $32, R14; \
whole: \
	FSTPQ.P (F0, F0), 32(R13); \
	CMP     R14, R13; \
	BLO     whole; \
	FSTPQ   (F0, F0), (R14)

// func fillVector(dst *byte, stride, w, h int, c byte)
TEXT ·fillVector(SB), NOSPLIT, $0-33
	MOVD  dst+0(FP), R0
	MOVD  stride+8(FP), R1
	MOVD  w+16(FP), R4
	MOVD  h+24(FP), R5
	MOVBU c+32(FP), R6
	VDUP  R6, V0.B16
	CMP   $32, R4
	BGT   wide
	CMP   $16, R4
	BGE   rows16
	CMP   $8, R4
	BGE   rows8
	FILL(rows4, FMOVS, 4)
	FILL(rows8, FMOVD, 8)
	FILL(rows16, FMOVQ, 16)

wide:
	MOVD R0, R13
	ADD  R4, R0, R14
	RUN(whole)
	NEXTROW(wide)

// func spansVector(dst *byte, stride, w, h int, spans *Span, shift int, c byte)
TEXT ·spansVector(SB), NOSPLIT, $0-49
	MOVD  dst+0(FP), R0
	MOVD  stride+8(FP), R1
	MOVD  w+16(FP), R4
	MOVD  h+24(FP), R5
	MOVD  spans+32(FP), R2
	MOVD  shift+40(FP), R3
	MOVBU c+48(FP), R6
	VDUP  R6, V0.B16
	MOVD  $halves<>+32(SB), R7
	SUB   $32, R4, R8

row:
	LDPSW.P 8(R2), (R10, R11)
	ADDS    R3, R10
	CSEL    LT, ZR, R10, R10
	ADD     R3, R11
	CMP     R4, R11
	CSEL    GT, R4, R11, R11
	SUBS    R10, R11, R12
	BLE     next
	CMP     $32, R12
	BGT     long

	// A short span is blended into the 32 bytes at R12 that hold it.
	CMP   R8, R10
	CSEL  LT, R10, R8, R12
	ADD   R12, R7, R13
	SUB   R10, R13, R10
	SUB   R11, R13, R11
	ADD   R12, R0, R13
	FLDPQ (R10), (F1, F2)
	FLDPQ (R11), (F3, F4)
	FLDPQ (R13), (F5, F6)
	VEOR  V3.B16, V1.B16, V1.B16
	VEOR  V4.B16, V2.B16, V2.B16
	VBIT  V1.B16, V0.B16, V5.B16
	VBIT  V2.B16, V0.B16, V6.B16
	FSTPQ (F5, F6), (R13)

next:
	NEXTROW(row)

long:
	ADD R10, R0, R13
	ADD R11, R0, R14
	RUN(whole)
	B   next

#define BLIT(strip, rows, move, size) \
	STRIPS(strip, size); \
	ADD  R10, R2, R12; \
rows: \
	move (R12), F0; \
	move (R13), F1; \
	BLEND(V0); \
	move F0, (R13); \
	ADD  R3, R12; \
	NEXTSTRIP(strip, rows, size)

// func blitVector(dst *byte, stride int, src *byte, srcStride, w, h, key int)
TEXT ·blitVector(SB), NOSPLIT, $0-56
	MOVD dst+0(FP), R0
	MOVD stride+8(FP), R1
	MOVD src+16(FP), R2
	MOVD srcStride+24(FP), R3
	MOVD w+32(FP), R4
	MOVD h+40(FP), R5
	MOVD key+48(FP), R6
	KEY
	CMP  $8, R4
	BLT  narrowest
	CMP  $16, R4
	BLT  narrow
	BLIT(strip16, rows16, FMOVQ, 16)

narrow:
	BLIT(strip8, rows8, FMOVD, 8)

narrowest:
	BLIT(strip4, rows4, FMOVS, 4)

#define MIRROR(strip, rows, move, size) \
	MOVD  $reversed<>+(16-size)(SB), R7; \
	FMOVQ (R7), F5; \
	STRIPS(strip, size); \
	ADD   R4, R2, R12; \
	SUB   R10, R12; \
rows: \
	move  (R12), F0; \
	move  (R13), F1; \
	VTBL  V5.B16, [V0.B16], V0.B16; \
	BLEND(V0); \
	move  F0, (R13); \
	ADD   R3, R12; \
	NEXTSTRIP(strip, rows, size)

// func mirrorVector(dst *byte, stride int, src *byte, srcStride, w, h, key int)
TEXT ·mirrorVector(SB), NOSPLIT, $0-56
	MOVD dst+0(FP), R0
	MOVD stride+8(FP), R1
	MOVD src+16(FP), R2
	MOVD srcStride+24(FP), R3
	MOVD w+32(FP), R4
	MOVD h+40(FP), R5
	MOVD key+48(FP), R6
	KEY
	CMP  $16, R4
	BLT  narrow
	MIRROR(strip16, rows16, FMOVQ, 16)

narrow:
	MIRROR(strip8, rows8, FMOVD, 8)

// The table is in V16 to V31, V5 holds 64s, and V6 chooses the destination to look up.
#define REMAP(rows, move) \
	MOVD R2, R12; \
	MOVD R0, R13; \
	MOVD R5, R11; \
rows: \
	move (R12), F2; \
	move (R13), F1; \
	VMOV V6.B16, V3.B16; \
	VBSL V2.B16, V1.B16, V3.B16; \
	VTBL V3.B16, [V16.B16, V17.B16, V18.B16, V19.B16], V0.B16; \
	VSUB V5.B16, V3.B16, V3.B16; \
	VTBX V3.B16, [V20.B16, V21.B16, V22.B16, V23.B16], V0.B16; \
	VSUB V5.B16, V3.B16, V3.B16; \
	VTBX V3.B16, [V24.B16, V25.B16, V26.B16, V27.B16], V0.B16; \
	VSUB V5.B16, V3.B16, V3.B16; \
	VTBX V3.B16, [V28.B16, V29.B16, V30.B16, V31.B16], V0.B16; \
	BLEND(V2); \
	move F0, (R13); \
	ADD  R3, R12; \
	ADD  R1, R13; \
	SUBS $1, R11; \
	BNE  rows

// The width is a multiple of 8: strips that look up the destination can't overlap.
//
// func remapVector(dst *byte, stride int, src *byte, srcStride, w, h, key int, table *[256]byte, under bool)
TEXT ·remapVector(SB), NOSPLIT, $0-65
	MOVD   dst+0(FP), R0
	MOVD   stride+8(FP), R1
	MOVD   src+16(FP), R2
	MOVD   srcStride+24(FP), R3
	MOVD   w+32(FP), R4
	MOVD   h+40(FP), R5
	MOVD   key+48(FP), R6
	MOVD   table+56(FP), R7
	KEY
	VLD1.P 64(R7), [V16.B16, V17.B16, V18.B16, V19.B16]
	VLD1.P 64(R7), [V20.B16, V21.B16, V22.B16, V23.B16]
	VLD1.P 64(R7), [V24.B16, V25.B16, V26.B16, V27.B16]
	VLD1   (R7), [V28.B16, V29.B16, V30.B16, V31.B16]
	VMOVI  $64, V5.B16
	MOVBU  under+64(FP), R7
	NEG    R7, R7
	VDUP   R7, V6.B16

strip:
	SUBS $16, R4
	BLT  narrow
	REMAP(rows16, FMOVQ)
	ADD  $16, R2
	ADD  $16, R0
	B    strip

narrow:
	TBZ $3, R4, done
	REMAP(rows8, FMOVD)

done:
	RET

#define STENCIL(strip, rows, move, size) \
	STRIPS(strip, size); \
	ADD    R10, R2, R12; \
	move   (R12), F0; \
	VDUP   R6, V2.B16; \
rows: \
	move   (R13), F1; \
	VCMTST V2.B16, V0.B16, V3.B16; \
	VBIT   V3.B16, V4.B16, V1.B16; \
	move   F1, (R13); \
	VADD   V2.B16, V2.B16, V2.B16; \
	NEXTSTRIP(strip, rows, size)

// func stencilVector(dst *byte, stride int, columns *byte, w, h int, bit, c byte)
TEXT ·stencilVector(SB), NOSPLIT, $0-42
	MOVD  dst+0(FP), R0
	MOVD  stride+8(FP), R1
	MOVD  columns+16(FP), R2
	MOVD  w+24(FP), R4
	MOVD  h+32(FP), R5
	MOVBU bit+40(FP), R6
	MOVBU c+41(FP), R7
	VDUP  R7, V4.B16
	CMP   $16, R4
	BLT   narrow
	STENCIL(strip16, rows16, FMOVQ, 16)

narrow:
	STENCIL(strip8, rows8, FMOVD, 8)

#define SHUFFLE(rows, move) \
rows: \
	LSR   $32, R10, R12; \
	ADD   R12<<10, R2, R12; \
	FMOVQ (R12), F0; \
	move  (R0), F1; \
	VTBL  V5.B16, [V0.B16], V0.B16; \
	BLEND(V0); \
	move  F0, (R0); \
	ADD   R3, R10; \
	NEXTROW(rows)

// The width is 8 or 16.
//
// func shuffleVector(dst *byte, stride int, src *byte, index *[64]byte, w, h, y, dy, key int)
TEXT ·shuffleVector(SB), NOSPLIT, $0-72
	MOVD  dst+0(FP), R0
	MOVD  stride+8(FP), R1
	MOVD  src+16(FP), R2
	MOVD  index+24(FP), R7
	MOVD  w+32(FP), R4
	MOVD  h+40(FP), R5
	MOVD  y+48(FP), R10
	MOVD  dy+56(FP), R3
	MOVD  key+64(FP), R6
	FMOVQ (R7), F5
	KEY
	CMP   $16, R4
	BLT   rows8
	SHUFFLE(rows16, FMOVQ)
	SHUFFLE(rows8, FMOVD)

// The 32 bytes from n before the middle have their first n set.
DATA halves<>+0(SB)/8, $-1
DATA halves<>+8(SB)/8, $-1
DATA halves<>+16(SB)/8, $-1
DATA halves<>+24(SB)/8, $-1
GLOBL halves<>(SB), RODATA|NOPTR, $64

DATA reversed<>+0(SB)/8, $0x08090a0b0c0d0e0f
DATA reversed<>+8(SB)/8, $0x0001020304050607
GLOBL reversed<>(SB), RODATA|NOPTR, $32
