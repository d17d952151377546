//go:build !linux || android || mobile

package quirks

import "madang/gamecore/schedule"

// AwaitVariant does nothing where the system always states a variant.
func AwaitVariant(schedule.Clock) {}
