package sound

/*
#cgo pkg-config: alsa
#cgo LDFLAGS: -ldl
#include <alsa/asoundlib.h>
#include <dlfcn.h>

static void ignore_alsa(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void ignore_jack(const char *message) {}

static void hush(void) {
	snd_lib_error_set_handler(ignore_alsa);

	void *jack = dlopen("libjack.so.0", RTLD_LAZY);
	if (jack == NULL) return;
	void (*on_error)(void (*)(const char *)) = dlsym(jack, "jack_set_error_function");
	if (on_error != NULL) on_error(ignore_jack);
}
*/
import "C"

// hushDrivers stops ALSA from printing to stderr about each device that it cannot open.
// oto tries them all, so JACK's library, where it is installed, would complain too.
func hushDrivers() { C.hush() }
