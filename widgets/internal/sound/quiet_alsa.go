//go:build linux && !android && !ci && !nosound

package sound

/*
#cgo pkg-config: alsa
#cgo LDFLAGS: -ldl
#include <alsa/asoundlib.h>
#include <dlfcn.h>

static void ignore_alsa(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void ignore_jack(const char *message) {}

static void silence_drivers(void) {
	snd_lib_error_set_handler(ignore_alsa);

	// Finding no default device, oto tries every ALSA plug-in, and JACK's prints by itself.
	void *jack = dlopen("libjack.so.0", RTLD_LAZY);
	void (*set_handler)(void (*)(const char *)) = jack ? dlsym(jack, "jack_set_error_function") : NULL;
	if (set_handler) {
		set_handler(ignore_jack);
	}
}
*/
import "C"

// silenceDrivers stops the system's libraries from printing about each device that they lack.
func silenceDrivers() { C.silence_drivers() }
