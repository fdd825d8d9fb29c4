//go:build cgo && !windows && !darwin

package speaker

/*
#cgo pkg-config: alsa
#cgo linux LDFLAGS: -ldl
#include <alsa/asoundlib.h>
#include <dlfcn.h>

static void ignore_alsa(const char *file, int line, const char *function, int error, const char *format, ...) {}
static void ignore_jack(const char *message) {}

static void hush_alsa(void) {
	snd_lib_error_set_handler(ignore_alsa);
}

// The handle is never closed, so that the library keeps these settings when ALSA loads it.
static void hush_jack(void) {
	void *jack = dlopen("libjack.so.0", RTLD_LAZY);
	const char *setters[] = {"jack_set_error_function", "jack_set_info_function"};
	for (int i = 0; jack && i < 2; i++) {
		void (*set)(void (*)(const char *)) = dlsym(jack, setters[i]);
		if (set) set(ignore_jack);
	}
}
*/
import "C"

// hushLibraries keeps ALSA off standard error, and JACK too: when the default
// device fails oto tries every other that ALSA lists.
func hushLibraries() {
	C.hush_alsa()
	C.hush_jack()
}
