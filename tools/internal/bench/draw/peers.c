//go:build bench

#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_FIX_ALIASES
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <allegro.h>
#include <errno.h>
#include <string.h>

#include "peers.h"

enum { WIDTH = 320, HEIGHT = 240, SPRITES = 1024, BALLS = 10000 };

static SDL_Surface *sdl_target, *sdl_sprites[SPRITES], *sdl_swapped[SPRITES];
static SDL_Renderer *renderer;
static BITMAP *target, *sprites[SPRITES];
static RLE_SPRITE *runs[SPRITES];
static COLOR_MAP swap;
static SDL_Palette *palette, *swapped_palette;
static struct { int32_t x, y, dx, dy; } balls[BALLS];

int peers_open(void) {
	if (install_allegro(SYSTEM_NONE, &errno, NULL) != 0) return 1;
	set_color_depth(8);
	target = create_bitmap(WIDTH, HEIGHT);
	sdl_target = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 8, SDL_PIXELFORMAT_INDEX8);
	if (!target || !sdl_target) return 1;
	palette = SDL_AllocPalette(256);
	swapped_palette = SDL_AllocPalette(256);
	for (int i = 0; i < 256; i++) {
		SDL_Color color = {i, 255 - i, i / 2, 255};
		SDL_SetPaletteColors(palette, &color, i, 1);
		SDL_SetPaletteColors(swapped_palette, &color, i ^ 1, 1);
		swap.data[0][i] = i ^ 1;
	}
	color_map = &swap;
	uint32_t seed = 1;
	for (int i = 0; i < BALLS; i++) {
		int32_t r[4];
		for (int j = 0; j < 4; j++) r[j] = (seed = seed * 1664525 + 1013904223) >> 8;
		balls[i].x = r[0] % ((WIDTH - 16) << 8), balls[i].y = r[1] % ((HEIGHT - 16) << 8);
		balls[i].dx = r[2] % 1024 - 512, balls[i].dy = r[3] % 1024 - 512;
	}
	if (SDL_SetSurfacePalette(sdl_target, palette) != 0) return 1;
	// The software renderer is fastest with its own line routine, and in the first colour, which it finds at once.
	SDL_SetHint(SDL_HINT_RENDER_LINE_METHOD, "2");
	SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
	renderer = SDL_CreateSoftwareRenderer(sdl_target);
	return !renderer || SDL_SetRenderDrawColor(renderer, 0, 255, 0, 255) != 0;
}

static SDL_Surface *sdl_sprite(int w, int h, const uint8_t *pix, SDL_Palette *colors) {
	SDL_Surface *s = SDL_CreateRGBSurfaceWithFormat(0, w, h, 8, SDL_PIXELFORMAT_INDEX8);
	for (int y = 0; y < h; y++) memcpy((uint8_t *)s->pixels + y * s->pitch, pix + y * w, w);
	SDL_SetSurfacePalette(s, colors);
	SDL_SetColorKey(s, SDL_TRUE, 0);
	SDL_SetSurfaceRLE(s, 1);
	return s;
}

void peers_sprite(int i, int w, int h, const uint8_t *pix) {
	if (sprites[i]) {
		SDL_FreeSurface(sdl_sprites[i]), SDL_FreeSurface(sdl_swapped[i]);
		destroy_bitmap(sprites[i]), destroy_rle_sprite(runs[i]);
	}
	sdl_sprites[i] = sdl_sprite(w, h, pix, palette);
	sdl_swapped[i] = sdl_sprite(w, h, pix, swapped_palette);
	sprites[i] = create_bitmap(w, h);
	for (int y = 0; y < h; y++) memcpy(sprites[i]->line[y], pix + y * w, w);
	runs[i] = get_rle_sprite(sprites[i]);
}

static void mixed(const item *p, int i, int w, int h, const char *text) {
	switch (p->x1) {
	case 0: rectfill(target, p->x, p->y, p->x + w - 1, p->y + h - 1, i & 255); break;
	case 1: circlefill(target, p->x, p->y, w / 2, i & 255); break;
	case 2: fastline(target, p->x, p->y, p->x2, p->y2, i & 255); break;
	case 3: textout_ex(target, font, text, p->x, p->y, i & 255, -1); break;
	case 4: draw_sprite_h_flip(target, sprites[p->sprite], p->x, p->y); break;
	default: SDL_BlitSurface(sdl_sprites[p->sprite], NULL, sdl_target, &(SDL_Rect){p->x, p->y, 0, 0});
	}
}

void peers_draw(call c, const item *items, int count, int w, int h, const char *text) {
#define EACH(statement) for (int i = 0; i < count; i++) { const item *p = items + i; (void)p; statement; } break
#define BOX (&(SDL_Rect){p->x, p->y, w, h})
#define CORNER(x, y) {{x, y}, {0, 255, 0, 255}}
	switch (c) {
	case SDL_SPRITE: EACH(SDL_BlitSurface(sdl_sprites[p->sprite], NULL, sdl_target, BOX));
	case SDL_SWAPPED: EACH(SDL_BlitSurface(sdl_swapped[p->sprite], NULL, sdl_target, BOX));
	case SDL_RECT: EACH(SDL_FillRect(sdl_target, BOX, i & 255));
	case RENDERER_RECT: EACH(SDL_RenderFillRect(renderer, BOX));
	case RENDERER_TRIANGLE: EACH(SDL_RenderGeometry(renderer, NULL, ((SDL_Vertex[]){CORNER(p->x, p->y), CORNER(p->x1, p->y1), CORNER(p->x2, p->y2)}), 3, NULL, 0));
	case RENDERER_LINE: EACH(SDL_RenderDrawLine(renderer, p->x, p->y, p->x1, p->y1));
	case ALLEGRO_SPRITE: EACH(draw_sprite(target, sprites[p->sprite], p->x, p->y));
	case ALLEGRO_RLE: EACH(draw_rle_sprite(target, runs[p->sprite], p->x, p->y));
	case ALLEGRO_FLIPPED: EACH(draw_sprite_h_flip(target, sprites[p->sprite], p->x, p->y));
	case ALLEGRO_SWAPPED: EACH(draw_lit_rle_sprite(target, runs[p->sprite], p->x, p->y, 0));
	case ALLEGRO_SCALED: EACH(stretch_sprite(target, sprites[p->sprite], p->x, p->y, w, h));
	case ALLEGRO_ROTATED: EACH(rotate_sprite(target, sprites[p->sprite], p->x, p->y, itofix(256) / 12));
	case ALLEGRO_RECT: EACH(rectfill(target, p->x, p->y, p->x + w - 1, p->y + h - 1, i & 255));
	case ALLEGRO_CIRCLE: EACH(circlefill(target, p->x + w / 2, p->y + w / 2, w / 2, i & 255));
	case ALLEGRO_TRIANGLE: EACH(triangle(target, p->x, p->y, p->x1, p->y1, p->x2, p->y2, i & 255));
	case ALLEGRO_LINE: EACH(fastline(target, p->x, p->y, p->x1, p->y1, i & 255));
	case ALLEGRO_TEXT: EACH(textout_ex(target, font, text, p->x, p->y, i & 255, -1));
	case ALLEGRO_MIXED: EACH(mixed(p, i, w, h, text));
	case LIBC_CLEAR: EACH(memset(sdl_target->pixels, i, WIDTH * HEIGHT); __asm__ volatile("" ::: "memory"));
	}
	SDL_RenderFlush(renderer);
}

void peers_bounce(int count) {
	SDL_FillRect(sdl_target, NULL, 1);
	for (int i = 0; i < count && i < BALLS; i++) {
		balls[i].x += balls[i].dx, balls[i].y += balls[i].dy;
		if (balls[i].x < 0 || balls[i].x > (WIDTH - 16) << 8) balls[i].dx = -balls[i].dx;
		if (balls[i].y < 0 || balls[i].y > (HEIGHT - 16) << 8) balls[i].dy = -balls[i].dy;
		SDL_BlitSurface(sdl_sprites[0], NULL, sdl_target, &(SDL_Rect){balls[i].x >> 8, balls[i].y >> 8, 0, 0});
	}
}
