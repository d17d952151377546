package yutnori

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// Throw is how the four sticks fell.
type Throw uint8

// The throws. From Do to Mo, the value is the number of steps.
const (
	BackDo Throw = iota
	Do
	Gae
	Geol
	Yut
	Mo
	Nak // a stick left the mat; never banked
)

var throwNames = [...]string{"backdo", "do", "gae", "geol", "yut", "mo", "nak"}

func (t Throw) String() string {
	if t > Nak {
		return fmt.Sprintf("throw(%d)", uint8(t))
	}
	return throwNames[t]
}

// ParseThrow reads a throw's name in lower case.
func ParseThrow(name string) (Throw, error) {
	i := slices.Index(throwNames[:], name)
	if i < 0 {
		return 0, fmt.Errorf("%q is not a throw", name)
	}
	return Throw(i), nil
}

// EarnsThrow tells whether the thrower goes again.
func (t Throw) EarnsThrow() bool { return t == Yut || t == Mo }

// Bank counts the unspent throws of each kind.
type Bank [Nak]uint16

// Throws lists the bank in rising order, with repeats.
func (b Bank) Throws() []Throw {
	var throws []Throw
	for throw, count := range b {
		for range count {
			throws = append(throws, Throw(throw))
		}
	}
	return throws
}

// OddsTotal is the sum of the weights that Odds returns.
const OddsTotal = 200_000

// Odds returns each throw's chance, in parts of OddsTotal.
func (r Rules) Odds() [Nak + 1]int {
	flat := 6
	if r.EvenSticks {
		flat = 5
	}
	round := 10 - flat
	oneFlat := flat * round * round * round
	odds := [Nak + 1]int{
		BackDo: oneFlat,
		Do:     3 * oneFlat,
		Gae:    6 * flat * flat * round * round,
		Geol:   4 * flat * flat * flat * round,
		Yut:    flat * flat * flat * flat,
		Mo:     round * round * round * round,
	}
	if r.NoBackDo {
		odds[Do], odds[BackDo] = 4*oneFlat, 0
	}
	staysOnMat := 20
	if r.Nak {
		staysOnMat, odds[Nak] = 19, OddsTotal/20
	}
	for throw := range Nak {
		odds[throw] *= staysOnMat
	}
	return odds
}

// Cast returns throw number n of the game with that seed. It depends on nothing
// else, so no player can bend it and an undo brings the same throws back.
func (r Rules) Cast(seed uint64, n int) Throw {
	var source rand.PCG
	source.Seed(seed, 0)
	source.Seed(source.Uint64(), uint64(n)) // mixed, so that near seeds have no throws in common
	ticket := int(source.Uint64() % OddsTotal)
	for throw, weight := range r.Odds() {
		ticket -= weight
		if ticket < 0 {
			return Throw(throw)
		}
	}
	panic("yutnori: the odds do not add up")
}
