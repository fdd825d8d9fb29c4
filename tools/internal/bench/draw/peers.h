// The peers' side of the benchmark. Every loop is in C, so cgo costs nothing per call.
#include <stdint.h>

// An item is one thing to draw: a position, a sprite's number, and more points for lines and triangles.
typedef struct { int32_t x, y, sprite, x1, y1, x2, y2; } item;

typedef enum {
	SDL_SPRITE, SDL_SWAPPED, SDL_RECT,
	RENDERER_RECT, RENDERER_TRIANGLE, RENDERER_LINE,
	ALLEGRO_SPRITE, ALLEGRO_RLE, ALLEGRO_FLIPPED, ALLEGRO_SWAPPED, ALLEGRO_SCALED, ALLEGRO_ROTATED,
	ALLEGRO_RECT, ALLEGRO_CIRCLE, ALLEGRO_TRIANGLE, ALLEGRO_LINE, ALLEGRO_TEXT, ALLEGRO_MIXED,
	LIBC_CLEAR,
} call;

// peers_open returns 0 on success.
int peers_open(void);
// peers_sprite sets sprite i, in which colour 0 is transparent.
void peers_sprite(int i, int w, int h, const uint8_t *pix);
// peers_draw makes one call for each item. w and h are the size of a rectangle, a scaled sprite or a circle's box.
void peers_draw(call c, const item *items, int count, int w, int h, const char *text);
// peers_bounce moves and draws sprite 0 with SDL2, count times, as the bouncing cart does in a tick.
void peers_bounce(int count);
