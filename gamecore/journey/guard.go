package journey

import (
	"slices"

	"madang/gamecore/grid"
)

// GuardMode is what the guard is trying to do.
type GuardMode uint8

// The guard's modes.
const (
	Chasing  GuardMode = iota // it heads for the player
	Guarding                  // it heads back to the star, to cut the player's way
)

const (
	// caution is the lead in steps below which the guard fears for the star.
	caution = 2
	// alarmSteps keeps the mode from flickering when the player pauses or sidesteps.
	alarmSteps = 3
)

// GuardMode returns what the guard is trying to do.
func (s *State) GuardMode() GuardMode {
	if s.alarm > 0 {
		return Guarding
	}
	return Chasing
}

// GuardPath returns the cells that the guard means to walk, from its next one
// to the player or the star. The caller must not change them, and Apply does.
func (s *State) GuardPath() []grid.Point { return slices.Clip(s.guardPath) }

// restPeriod returns n if the guard rests on every nth step.
func (s *State) restPeriod() int { return [...]int{Easy: 2, Normal: 4, Hardcore: 5}[s.difficulty] }

// GuardWaits tells whether the guard is still in its wait at the start.
func (s *State) GuardWaits() bool { return s.steps <= s.wait }

// GuardWakes tells whether the last step was the first after its wait.
func (s *State) GuardWakes() bool { return s.steps == s.wait+1 }

// moveGuard holds the guard still if the player walks into it, so that swapping
// cells is a meeting on one. A wall that has just risen also stops it.
func (s *State) moveGuard() {
	resting := s.GuardWaits() || s.steps%s.restPeriod() == 0
	if next := s.guardPath[0]; !resting && s.guard != s.player && s.Open(next) {
		s.guard = next
	}
}

// planGuard chooses the guard's mode and path. A guard that already stands on
// one of the player's shortest ways has cut it, and attacks. That is always so
// on the star, which is why it cannot camp there.
func (s *State) planGuard() {
	s.findGuardPath(s.player)
	gap := len(s.guardPath)
	switch {
	case gap == 1, gap+s.StepsToStar(s.guard) == s.StepsToStar(s.player):
		s.alarm = 0
	case s.starThreatened():
		s.alarm = alarmSteps
	case s.alarm > 0:
		s.alarm--
	}
	if s.GuardMode() == Guarding {
		s.findGuardPath(s.terrain.star)
	}
}

// starThreatened reports whether the player is making for the star, and would
// get there first or nearly so.
func (s *State) starThreatened() bool {
	player, period := s.StepsToStar(s.player), s.restPeriod()
	approaching := player < s.StepsToStar(s.previousPlayer)
	return approaching && player <= s.StepsToStar(s.guard)*period/(period-1)+caution
}

// findGuardPath always finds one: a game without it has ended.
func (s *State) findGuardPath(to grid.Point) {
	s.guardPath, _ = s.finder.AppendPath(s.guardPath[:0], s.terrain.cells, s.guard, to)
}
