package zone

import (
	"time"

	"golang.org/x/sys/windows"
)

// locationAt keeps to Go's zone, which knows summer time, for as long as Windows agrees with it.
func locationAt(time.Time) *time.Location {
	const summerTime = 2
	var set windows.Timezoneinformation
	season, err := windows.GetTimeZoneInformation(&set)
	minutesBehind := set.Bias + set.StandardBias
	if season == summerTime {
		minutesBehind = set.Bias + set.DaylightBias
	}
	offset := -60 * int(minutesBehind)
	if _, known := time.Now().Zone(); err != nil || offset == known {
		return time.Local
	}
	return time.FixedZone("", offset)
}
