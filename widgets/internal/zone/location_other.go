//go:build !js && !windows && !(android && cgo)

package zone

import (
	"os"
	"time"
)

// systemZone is where Linux and macOS keep the zone that is set.
var systemZone = "/etc/localtime"

func locationAt(time.Time) *time.Location {
	if _, overridden := os.LookupEnv("TZ"); overridden {
		return time.Local
	}
	data, _ := os.ReadFile(systemZone) // no data is no zone
	location, err := time.LoadLocationFromTZData("", data)
	if err != nil {
		return time.Local
	}
	return location
}
