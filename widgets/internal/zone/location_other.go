//go:build !js && !(android && cgo)

package zone

import "time"

func locationAt(time.Time) *time.Location { return time.Local }
