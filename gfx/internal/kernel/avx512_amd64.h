// LOW sets a mask to its low n bits, or to all of them for n from 64 to 255.
#define LOW(n, mask) \
	MOVQ  $-1, AX; \
	BZHIQ n, AX, AX; \
	KMOVQ AX, mask

// KEY takes the key in BX. It fills Z17 with it, and sets K3 to all ones if there is none.
#define KEY \
	VPBROADCASTB BX, Z17; \
	SHRQ         $8, BX; \
	NEGQ         BX; \
	KMOVQ        BX, K3

// OPAQUE sets K2 to the bytes of pixels that are in a mask and not transparent.
#define OPAQUE(pixels, keys, mask) \
	VPCMPB $4, keys, pixels, K2; \
	KORQ   K3, K2, K2; \
	KANDQ  mask, K2, K2

// LOOKUP sets Z18 to the bytes of the table in Z20 to Z23 that Z16 picks, and spoils Z16.
#define LOOKUP \
	VPMOVB2M  Z16, K4; \
	VMOVDQA64 Z16, Z18; \
	VPERMI2B  Z21, Z20, Z18; \
	VPERMI2B  Z23, Z22, Z16; \
	VMOVDQU8  Z16, K4, Z18
