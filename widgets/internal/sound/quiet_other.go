//go:build (!linux || android) && !ci && !nosound

package sound

// silenceDrivers has nothing to do: only Linux's audio libraries print.
func silenceDrivers() {}
