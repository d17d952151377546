package cup

import (
	"fmt"
	"math/bits"
)

// Rounds counts the columns of the draw.
func (c Cup) Rounds() int {
	count := len(c.Entrants)
	if c.Form == League {
		return count - 1 + count%2
	}
	return bits.Len(uint(count - 1))
}

func (c Cup) bracket() []Fixture {
	fixtures := c.firstRound()
	last := fixtures
	for round := 1; len(last) > 1; round++ {
		var next []Fixture
		for place := range len(last) / 2 {
			f := inRound(round, place, last[2*place].Winner, last[2*place+1].Winner)
			if len(last) == 2 {
				f.Stage = Final
			}
			next = append(next, c.settled(f))
		}
		if len(last) == 2 && c.ThirdPlace && len(c.Entrants) > Fewest { // of three, the third is known
			third := inRound(round, 1, last[0].Loser(), last[1].Loser())
			third.Stage = ForThirdPlace
			fixtures = append(fixtures, c.settled(third))
		}
		fixtures = append(fixtures, next...)
		last = next
	}
	return fixtures
}

func inRound(round, place, first, second int) Fixture {
	key := fmt.Sprintf("%d.%d", round+1, place+1)
	return Fixture{Key: key, Stage: InRound, Round: round, Place: place, Sides: [2]int{first, second}}
}

// firstRound spreads the byes over the halves and quarters of the draw, by reversing the bits of each place.
func (c Cup) firstRound() []Fixture {
	depth := c.Rounds() - 1
	places := 1 << depth
	byes := 2*places - len(c.Entrants)
	var fixtures []Fixture
	entrant := 0
	for place := range places {
		if int(bits.Reverse8(uint8(place))>>(8-depth)) < byes {
			bye := inRound(0, place, entrant, Nobody)
			bye.Winner, bye.IsOver, bye.IsBye = entrant, true, true
			fixtures = append(fixtures, bye)
			entrant++
		} else {
			fixtures = append(fixtures, c.settled(inRound(0, place, entrant, entrant+1)))
			entrant += 2
		}
	}
	return fixtures
}

// heights says how far each entrant has come in a knock-out.
func (c Cup) heights(fixtures []Fixture) []int {
	heights := make([]int, len(c.Entrants))
	for _, f := range fixtures {
		switch {
		case f.Winner == Nobody:
		case f.Stage == ForThirdPlace:
			heights[f.Winner]++
		default:
			heights[f.Winner] += 2
		}
	}
	return heights
}
