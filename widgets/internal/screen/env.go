// Package screen is what a game is given by the window, and the pages that it fills in.
package screen

import (
	"math/rand/v2"
	"time"

	"madang/gamecore/people"
	"madang/gamecore/schedule"
	"madang/gamecore/store"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/words"
)

// Env is what the shell gives every game. It is used on Fyne's goroutine only.
type Env struct {
	// Book is replaced when the language changes.
	*words.Book
	Navigator
	Rooms    Rooms
	Store    *store.Store
	People   people.Household
	Clock    schedule.Clock
	Settings Settings
	Speaker  func(sound.Effect)
	// ByFinger is true on a phone, and elsewhere once a finger has been used.
	ByFinger Value[bool]
	// Seed is the seed of the next new game.
	Seed uint64
	// Rand seeds the opponents, and has nothing to do with the throws.
	Rand *rand.Rand
}

// Navigator moves between screens, which form a stack over the home screen.
type Navigator interface {
	// Push goes one level deeper, and Pop one level up.
	Push(Screen)
	Pop()
	// Home closes every screen over the home screen.
	Home()
	// Replace calls start, which opens a game in place of the one in progress. It shows
	// that over the home screen, with an offer to bring back what it replaced.
	Replace(game string, start func())
	// BringBack goes back to a game that was displaced, and asks which if there are several.
	BringBack(game string)
	// Rebuild builds the screens in view anew.
	Rebuild()
	// Relayout lays out the top screen again, after rows came or went.
	Relayout()
	// KeepAwake keeps the device from sleeping or blanking, whatever page is on top, until release is called.
	KeepAwake() (release func())
	// Share offers a record of a game for saving or copying.
	Share(game string, played Shared)
	// SaveFile hands the player a file of a game, such as a picture with the extension ".png".
	SaveFile(game, extension string, data []byte)
}

// NewSeed returns the seed for a new game.
func (e *Env) NewSeed() uint64 {
	e.Seed++
	return e.Seed - 1
}

// NoteFinger sets ByFinger.
func (e *Env) NoteFinger() {
	if !e.ByFinger.Now() {
		e.ByFinger.Publish(true)
	}
}

// Sound plays an effect, unless the player has muted the app.
func (e *Env) Sound(effect sound.Effect) {
	if !e.Settings.Muted {
		e.Speaker(effect)
	}
}

// Motion returns how long an animation lasts: no time, with motion off.
func (e *Env) Motion(duration time.Duration) time.Duration {
	if !e.Settings.Motion {
		return 0
	}
	return duration
}
