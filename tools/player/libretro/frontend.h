// The part of libretro's interface that the core uses, in version 1 of that interface.
// A test compares these numbers and layouts with the header that RetroArch comes with.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What a core can ask of its front end.
enum {
	ASK_MESSAGE = 6,
	ASK_SHUTDOWN = 7,
	ASK_PIXEL_FORMAT = 10,
	ASK_INPUT_LABELS = 11,
	ASK_OPTION = 15,
	ASK_OPTIONS = 16,
	ASK_OPTIONS_CHANGED = 17,
	ASK_LOG = 27,
	ASK_SAVE_FOLDER = 31,
	ASK_QUIRKS = 44,
	ASK_OUTPUTS = 0x10000 | 47,
};

enum { INTERFACE_VERSION = 1, FORMAT_XRGB8888 = 1, QUIRK_STATES_GROW = 4, OUTPUT_VIDEO = 1, LEVEL_INFO = 1, REGION_60HZ = 0 };

typedef struct { const char *name, *version, *extensions; bool needs_path, keeps_archives; } core_info;
typedef struct { unsigned width, height, max_width, max_height; float aspect; } screen_shape;
typedef struct { screen_shape shape; double frame_rate, sample_rate; } output_info;
typedef struct { const char *path; const void *data; size_t size; const char *meta; } game_info;
typedef struct { const char *text; unsigned frames; } message;
typedef struct { const char *key, *value; } option;
typedef struct { unsigned port, device, index, id; const char *text; } input_label;

// Go can't call through a pointer to a C function, so frontend.c keeps the callbacks and these call them.
bool vole_ask(unsigned request, void *data);
void vole_log(const char *line);
void vole_poll(void);
int16_t vole_input(unsigned port, unsigned device, unsigned index, unsigned id);
void vole_show(const uint32_t *pixels, unsigned width, unsigned height);
void vole_play(const int16_t *samples, size_t frames);

void vole_mend_signals(void);
