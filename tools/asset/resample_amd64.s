//go:build !purego

#include "textflag.h"

// func dotProducts(samples, weights []int16) (high, low int32)
TEXT ·dotProducts(SB), NOSPLIT, $0-56
	MOVQ samples_base+0(FP), SI
	MOVQ samples_len+8(FP), CX
	MOVQ weights_base+24(FP), DI
	LEAQ (DI)(CX*2), DX
	PXOR X0, X0
	PXOR X1, X1

eight:
	MOVOU   -16(SI)(CX*2), X2
	MOVOU   -16(DI)(CX*2), X3
	MOVOU   -16(DX)(CX*2), X4
	PMADDWL X2, X3
	PMADDWL X2, X4
	PADDL   X3, X0
	PADDL   X4, X1
	SUBQ    $8, CX
	JG      eight

	// Add up the four lanes of each sum, leaving high in lane 0 and low in lane 1.
	MOVO      X0, X2
	PUNPCKLLQ X1, X0
	PUNPCKHLQ X1, X2
	PADDL     X2, X0
	PSHUFD    $0x4e, X0, X1
	PADDL     X1, X0
	MOVQ      X0, AX
	MOVL      AX, high+48(FP)
	SHRQ      $32, AX
	MOVL      AX, low+52(FP)
	RET
