#include <signal.h>

#include "_cgo_export.h"

static bool (*environment)(unsigned, void *);
static void (*print)(int level, const char *format, ...);
static void (*video)(const void *, unsigned, unsigned, size_t);
static size_t (*audio)(const int16_t *, size_t);
static void (*poll_input)(void);
static int16_t (*input)(unsigned, unsigned, unsigned, unsigned);

void retro_set_environment(bool (*callback)(unsigned, void *)) {
	environment = callback;
	vole_offer_options();
}

void retro_set_video_refresh(void (*callback)(const void *, unsigned, unsigned, size_t)) { video = callback; }
void retro_set_audio_sample_batch(size_t (*callback)(const int16_t *, size_t)) { audio = callback; }
void retro_set_input_poll(void (*callback)(void)) { poll_input = callback; }
void retro_set_input_state(int16_t (*callback)(unsigned, unsigned, unsigned, unsigned)) { input = callback; }

void retro_init(void) {
	if (!vole_ask(ASK_LOG, &print)) {
		print = NULL;
	}
}

unsigned retro_api_version(void) { return INTERFACE_VERSION; }
unsigned retro_get_region(void) { return REGION_60HZ; }

// A core must have these too. Vole writes its saves itself, so it shows the front end no memory.
void retro_set_audio_sample(void (*callback)(int16_t, int16_t)) {}
void retro_set_controller_port_device(unsigned port, unsigned device) {}
void retro_cheat_reset(void) {}
void retro_cheat_set(unsigned index, bool enabled, const char *code) {}
bool retro_load_game_special(unsigned kind, const game_info *games, size_t count) { return false; }
void *retro_get_memory_data(unsigned kind) { return NULL; }
size_t retro_get_memory_size(unsigned kind) { return 0; }

bool vole_ask(unsigned request, void *data) { return environment && environment(request, data); }

void vole_log(const char *line) {
	if (print) {
		print(LEVEL_INFO, "%s\n", line);
	}
}

void vole_poll(void) { poll_input(); }

int16_t vole_input(unsigned port, unsigned device, unsigned index, unsigned id) { return input(port, device, index, id); }

void vole_show(const uint32_t *pixels, unsigned width, unsigned height) { video(pixels, width, height, width * sizeof *pixels); }

void vole_play(const int16_t *samples, size_t frames) {
	// A front end may take only some of the frames at a time.
	for (size_t done = 0, taken = 1; done < frames && taken > 0; done += taken) {
		taken = audio(samples + 2 * done, frames - done);
	}
}

// A signal's handler would overrun a goroutine's small stack, so each must have SA_ONSTACK.
// Go adds that to the handlers that it finds as it starts, but RetroArch sets its own
// later, and again whenever it opens its window.
void vole_mend_signals(void) {
#ifdef SA_ONSTACK
	for (int number = 1; number < 32; number++) {
		struct sigaction action;
		if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN &&
			!(action.sa_flags & SA_ONSTACK)) {
			action.sa_flags |= SA_ONSTACK;
			sigaction(number, &action, NULL);
		}
	}
#endif
}
