// Package zone gives a moment as the device's own clock showed it. Go's time.Local is the zone
// that held when the app started, and in a browser and on Android only its offset.
package zone

import "time"

// Local is t.Local(), with the summer time of t's own date.
func Local(t time.Time) time.Time { return t.In(locationAt(t)) }

// Stamp writes a moment to the minute, as lists of games do.
func Stamp(t time.Time) string { return Local(t).Format("2006-01-02 15:04") }
