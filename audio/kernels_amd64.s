//go:build !purego

#include "textflag.h"

// Each kernel makes one lane, eight frames at a time. kernels.go says what they compute.
#define LANE_BYTES 320

DATA counting<>+0(SB)/8, $0x0000000100000000
DATA counting<>+8(SB)/8, $0x0000000300000002
DATA counting<>+16(SB)/8, $0x0000000500000004
DATA counting<>+24(SB)/8, $0x0000000700000006
GLOBL counting<>(SB), RODATA|NOPTR, $32

// FILL fills a vector with a 32-bit constant or argument.
#define FILL(value, x, y) \
	MOVL         value, AX; \
	VMOVD        AX, x;     \
	VPBROADCASTD x, y

// RAMP leaves start + i*step in lane i of Y0, and 8*step in Y1.
#define RAMP(start, step) \
	FILL(start, X0, Y0);          \
	FILL(step, X1, Y1);           \
	VPMULLD counting<>(SB), Y1, Y2; \
	VPADDD  Y2, Y0, Y0;             \
	VPSLLD  $3, Y1, Y1

// NEXT advances the ramp and the offset CX, and goes round until the lane is done.
#define NEXT(label) \
	VPADDD Y1, Y0, Y0;      \
	ADDQ   $32, CX;         \
	CMPQ   CX, $LANE_BYTES; \
	JB     label;           \
	VZEROUPPER

// GATHER loads the pair of 16-bit values at each index. It uses Y15.
#define GATHER(address, y) \
	VPCMPEQD   Y15, Y15, Y15; \
	VPXOR      y, y, y;       \
	VPGATHERDD Y15, address, y

// func detectAVX2() bool
TEXT ·detectAVX2(SB), NOSPLIT, $0-1
	MOVB $0, ret+0(FP)
	MOVL $1, AX
	CPUID
	ANDL $0x18000000, CX // AVX, and XGETBV
	CMPL CX, $0x18000000
	JNE  done
	XORL CX, CX
	XGETBV
	ANDL $6, AX          // the system saves the vector registers
	CMPL AX, $6
	JNE  done
	MOVL $7, AX
	XORL CX, CX
	CPUID
	BTL  $5, BX
	SETCS ret+0(FP)

done:
	RET

// func addWaveAVX2(out *lane, wave *cycle, phase, increment uint32, weight int32)
TEXT ·addWaveAVX2(SB), NOSPLIT, $0-28
	MOVQ out+0(FP), DI
	MOVQ wave+8(FP), SI
	RAMP(phase+16(FP), increment+20(FP))
	FILL(weight+24(FP), X6, Y6)
	FILL($0x4000, X7, Y7)
	XORL CX, CX

loop:
	VPSRLD   $22, Y0, Y2
	GATHER((SI)(Y2*2), Y3)
	VPSLLD   $10, Y0, Y4
	VPSRLD   $18, Y4, Y4
	VPSUBD   Y4, Y7, Y5
	VPSLLD   $16, Y4, Y4
	VPOR     Y5, Y4, Y4          // 1 - fraction, and fraction
	VPMADDWD Y4, Y3, Y3
	VPSRAD   $14, Y3, Y3
	VPMULLD  Y6, Y3, Y3
	VPSRAD   $8, Y3, Y3
	VPADDD   (DI)(CX*1), Y3, Y3
	VMOVDQU  Y3, (DI)(CX*1)
	NEXT(loop)
	RET

// func addNoiseAVX2(out *lane, phase, increment uint32, weight int32)
TEXT ·addNoiseAVX2(SB), NOSPLIT, $0-20
	MOVQ out+0(FP), DI
	RAMP(phase+8(FP), increment+12(FP))
	FILL(weight+16(FP), X5, Y5)
	FILL($0x9e3779b1, X6, Y6)
	FILL($0x85ebca6b, X7, Y7)
	XORL CX, CX

loop:
	VPSRLD  $12, Y0, Y2
	VPMULLD Y6, Y2, Y2
	VPSRLD  $15, Y2, Y3
	VPXOR   Y3, Y2, Y2
	VPMULLD Y7, Y2, Y2
	VPSRAD  $18, Y2, Y2
	VPMULLD Y5, Y2, Y2
	VPSRAD  $8, Y2, Y2
	VPADDD  (DI)(CX*1), Y2, Y2
	VMOVDQU Y2, (DI)(CX*1)
	NEXT(loop)
	RET

// func resampleAVX2(out *lane, in *window, position, speed uint32)
TEXT ·resampleAVX2(SB), NOSPLIT, $0-24
	MOVQ out+0(FP), DI
	MOVQ in+8(FP), SI
	RAMP(position+16(FP), speed+20(FP))

	// Pairs of weights for (a, b) and (c, d), low half first.
	FILL($0x0003ffff, X8, Y8)   // -a + 3b
	FILL($0x0001fffd, X9, Y9)   // -3c + d
	FILL($0xfffb0002, X10, Y10) // 2a - 5b
	FILL($0xffff0004, X11, Y11) // 4c - d
	FILL($0x00000001, X12, Y12) // a, or c
	XORL CX, CX

loop:
	VPSRLD   $20, Y0, Y2
	GATHER((SI)(Y2*2), Y3)
	GATHER(4(SI)(Y2*2), Y4)
	VPSLLD   $12, Y0, Y2
	VPSRLD   $21, Y2, Y2    // t
	VPMADDWD Y8, Y3, Y5
	VPMADDWD Y9, Y4, Y6
	VPADDD   Y6, Y5, Y5
	VPMULLD  Y2, Y5, Y5
	VPSRAD   $11, Y5, Y5
	VPMADDWD Y10, Y3, Y6
	VPADDD   Y6, Y5, Y5
	VPMADDWD Y11, Y4, Y6
	VPADDD   Y6, Y5, Y5
	VPMULLD  Y2, Y5, Y5
	VPSRAD   $11, Y5, Y5
	VPMADDWD Y12, Y4, Y6
	VPADDD   Y6, Y5, Y5
	VPMADDWD Y12, Y3, Y6
	VPSUBD   Y6, Y5, Y5
	VPMULLD  Y2, Y5, Y5
	VPSRAD   $12, Y5, Y5
	VPSRAD   $16, Y3, Y3    // b
	VPADDD   Y3, Y5, Y5
	VMOVDQU  Y5, (DI)(CX*1)
	NEXT(loop)
	RET

// func addScaledAVX2(out, in *lane, gain, slope int32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-24
	MOVQ out+0(FP), DI
	MOVQ in+8(FP), SI
	MOVL gain+16(FP), DX
	ADDL slope+20(FP), DX
	RAMP(DX, slope+20(FP))
	XORL CX, CX

loop:
	VPSRAD  $8, Y0, Y2
	VPMULLD (SI)(CX*1), Y2, Y2
	VPSRAD  $15, Y2, Y2
	VPADDD  (DI)(CX*1), Y2, Y2
	VMOVDQU Y2, (DI)(CX*1)
	NEXT(loop)
	RET

// func peakAVX2(in *lane) int32
TEXT ·peakAVX2(SB), NOSPLIT, $0-12
	MOVQ  in+0(FP), SI
	VPXOR Y0, Y0, Y0
	XORL  CX, CX

loop:
	VMOVDQU (SI)(CX*1), Y1
	VPSRAD  $31, Y1, Y2
	VPXOR   Y2, Y1, Y1
	VPMAXSD Y1, Y0, Y0
	ADDQ    $32, CX
	CMPQ    CX, $LANE_BYTES
	JB      loop

	VEXTRACTI128 $1, Y0, X1
	VPMAXSD      X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPMAXSD      X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPMAXSD      X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+8(FP)
	VZEROUPPER
	RET

// func packAVX2(out *[stepFrames]Frame, left, right *lane)
TEXT ·packAVX2(SB), NOSPLIT, $0-24
	MOVQ out+0(FP), DI
	MOVQ left+8(FP), SI
	MOVQ right+16(FP), DX
	XORL CX, CX

loop:
	VMOVDQU    (SI)(CX*1), Y2
	VPUNPCKLDQ (DX)(CX*1), Y2, Y3
	VPUNPCKHDQ (DX)(CX*1), Y2, Y4
	VPACKSSDW  Y4, Y3, Y3
	VMOVDQU    Y3, (DI)(CX*1)
	ADDQ       $32, CX
	CMPQ       CX, $LANE_BYTES
	JB         loop
	VZEROUPPER
	RET
