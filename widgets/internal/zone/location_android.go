package zone

// #include <time.h>
import "C"

import "time"

func locationAt(t time.Time) *time.Location {
	seconds := C.time_t(t.Unix())
	var local C.struct_tm
	if converted := C.localtime_r(&seconds, &local); converted == nil {
		return time.Local
	}
	return time.FixedZone("", int(local.tm_gmtoff))
}
