// A front end that loads the core, plays a cart and unloads the core, over and over:
//
//	host CORE CART ROUNDS
//
// It is built with libretro's own header, and prints a hash of each round's frames and sound.
// The cart mustn't change its save when Start or Right is pressed.

#include <assert.h>
#include <dirent.h>
#include <dlfcn.h>
#include <libretro.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#include "../frontend.h"

#define SAME(ours, theirs) _Static_assert((long)(ours) == (long)(theirs), #ours)
#define FIELD(type, field, their_type, their_field) \
	SAME(offsetof(type, field), offsetof(struct their_type, their_field)); \
	SAME(sizeof(type), sizeof(struct their_type))

SAME(ASK_MESSAGE, RETRO_ENVIRONMENT_SET_MESSAGE);
SAME(ASK_SHUTDOWN, RETRO_ENVIRONMENT_SHUTDOWN);
SAME(ASK_PIXEL_FORMAT, RETRO_ENVIRONMENT_SET_PIXEL_FORMAT);
SAME(ASK_INPUT_LABELS, RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS);
SAME(ASK_OPTION, RETRO_ENVIRONMENT_GET_VARIABLE);
SAME(ASK_OPTIONS, RETRO_ENVIRONMENT_SET_VARIABLES);
SAME(ASK_OPTIONS_CHANGED, RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE);
SAME(ASK_LOG, RETRO_ENVIRONMENT_GET_LOG_INTERFACE);
SAME(ASK_SAVE_FOLDER, RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY);
SAME(ASK_QUIRKS, RETRO_ENVIRONMENT_SET_SERIALIZATION_QUIRKS);
SAME(ASK_OUTPUTS, RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE);
SAME(INTERFACE_VERSION, RETRO_API_VERSION);
SAME(FORMAT_XRGB8888, RETRO_PIXEL_FORMAT_XRGB8888);
SAME(QUIRK_STATES_GROW, RETRO_SERIALIZATION_QUIRK_CORE_VARIABLE_SIZE);
SAME(LEVEL_INFO, RETRO_LOG_INFO);
SAME(REGION_60HZ, RETRO_REGION_NTSC);
FIELD(core_info, needs_path, retro_system_info, need_fullpath);
FIELD(screen_shape, aspect, retro_game_geometry, aspect_ratio);
FIELD(output_info, sample_rate, retro_system_av_info, timing.sample_rate);
FIELD(game_info, path, retro_game_info, path);
FIELD(message, frames, retro_message, frames);
FIELD(option, value, retro_variable, value);
FIELD(input_label, text, retro_input_descriptor, description);

#define CALL(name) ((__typeof__(name) *)dlsym(core, #name))

static uint64_t hash;
static int frame;

static void mix(const void *data, size_t size) {
	for (size_t i = 0; i < size / 8; i++) hash = (hash ^ hash >> 29 ^ ((const uint64_t *)data)[i]) * 1099511628211u;
}

static bool environment(unsigned request, void *data) {
	if (request == RETRO_ENVIRONMENT_SET_MESSAGE) printf("message: %s\n", ((struct retro_message *)data)->msg);
	if (request == RETRO_ENVIRONMENT_GET_VARIABLE) ((struct retro_variable *)data)->value = "0";
	return request == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT || request == RETRO_ENVIRONMENT_GET_VARIABLE;
}

static void show(const void *pixels, unsigned width, unsigned height, size_t pitch) { mix(pixels, height * pitch); }

static size_t play(const int16_t *samples, size_t frames) {
	frames = frames > 512 ? 512 : frames;
	mix(samples, 4 * frames);
	return frames;
}

static void poll_input(void) {}

static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id) {
	return device == RETRO_DEVICE_JOYPAD && id == (frame % 8 < 3 ? RETRO_DEVICE_ID_JOYPAD_START : RETRO_DEVICE_ID_JOYPAD_RIGHT);
}

static uint64_t run(void *core, int from, int to) {
	hash = 0;
	for (frame = from; frame < to; frame++) CALL(retro_run)();
	return hash;
}

// The handler uses more stack than a goroutine has to spare.
static void interrupt(int number) {
	volatile char scratch[4096];
	for (size_t i = 0; i < sizeof scratch; i++) scratch[i] = -1;
}

static int count_files(const char *path) {
	int count = 0;
	DIR *folder = opendir(path);
	while (readdir(folder)) count++;
	closedir(folder);
	return count;
}

static long resident_mebibytes(void) {
	long pages = 0;
	FILE *file = fopen("/proc/self/statm", "r");
	assert(fscanf(file, "%*d %ld", &pages) == 1);
	fclose(file);
	return pages / 256;
}

int main(int count, char **arguments) {
	for (int round = 0; round < atoi(arguments[3]); round++) {
		void *core = dlopen(arguments[1], RTLD_NOW);
		if (!core) return puts(dlerror()), 1;
		struct retro_system_info info;
		CALL(retro_get_system_info)(&info);
		assert(strcmp(info.library_name, "Vole") == 0 && info.need_fullpath);
		sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
		CALL(retro_set_environment)(environment);
		CALL(retro_init)();
		CALL(retro_set_video_refresh)(show);
		CALL(retro_set_audio_sample_batch)(play);
		CALL(retro_set_input_poll)(poll_input);
		CALL(retro_set_input_state)(input);
		assert(!CALL(retro_load_game)(NULL));
		assert(CALL(retro_load_game)(&(struct retro_game_info){.path = arguments[2]}));
		setitimer(ITIMER_REAL, &(struct itimerval){{0, 2000}, {0, 2000}}, NULL);

		size_t size = CALL(retro_serialize_size)();
		void *state = malloc(size);
		uint64_t before = run(core, 0, 20);
		assert(CALL(retro_serialize)(state, size) == (size > 0));
		uint64_t after = run(core, 20, 40);
		assert(CALL(retro_unserialize)(state, size) == (size > 0));
		assert(run(core, 20, 40) == after && CALL(retro_serialize_size)() == size);
		CALL(retro_reset)();
		assert(run(core, 0, 20) == before);
		free(state);

		setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
		CALL(retro_unload_game)();
		CALL(retro_deinit)();
		dlclose(core);
		printf("hash %016lx files %d memory %ld\n", before ^ after, count_files("/proc/self/fd"), resident_mebibytes());
	}
}
