package yutnori_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
)

func everyPut(sides uint8, allowed func(seat uint8, from, to yutnori.Station) bool) (moves []yutnori.Move) {
	for seat := range sides {
		for from := range yutnori.Finished + 1 {
			for to := range yutnori.Finished + 2 {
				if allowed(seat, from, to) {
					moves = append(moves, yutnori.Put(seat, from, to))
				}
			}
		}
	}
	return moves
}

func tableMoves(s yutnori.State) []yutnori.Move {
	switch {
	case s.CanPlayOn():
		return []yutnori.Move{yutnori.PlayOn}
	case !s.CanReferee():
		return nil
	}
	return append(everyPut(s.Sides, func(seat uint8, from, to yutnori.Station) bool {
		return from != to && to <= yutnori.Finished && s.Count(seat, from) > 0
	}), yutnori.Pass)
}

func TestRandomPlayOnRandomBoards(t *testing.T) {
	suite := gametest.Suite[yutnori.Options, yutnori.State, yutnori.Move]{
		Games: 1, MaxMoves: 9000, Rare: tableMoves,
		Describe: func(s yutnori.State) string {
			if read := yuttest.Parse(t, s.Rules, s.String()); read != s.Position {
				t.Errorf("%v changes when written and read", s)
			}
			return fmt.Sprintf("%v %d %v", s, s.Places(), s.Refereed)
		},
		Legal: func(s yutnori.State) []yutnori.Move {
			moves := s.AppendMoves(nil)
			for throw := range yutnori.Nak + 1 {
				if s.Phase == yutnori.Throwing && (throw != yutnori.Nak || s.Rules.Nak) {
					moves = append(moves, yutnori.Move{Throw: throw})
				}
			}
			return moves
		},
		Candidates: everyPut(yutnori.MaxSides+1, func(uint8, yutnori.Station, yutnori.Station) bool { return true }),
	}
	for range len(suite.Candidates) / 10 {
		suite.Candidates = append(suite.Candidates, yutnori.Pass, yutnori.PlayOn)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 90 {
		rules := yutnori.Rules{Pieces: uint8(1 + random.IntN(yutnori.MaxPieces)), Places: random.IntN(2) == 0}
		for _, s := range rules.Switches() {
			*s.On = random.IntN(3) == 0
		}
		suite.Options = append(suite.Options, yutnori.Options{
			Rules: yuttest.WithRandomMarks(rules, random), Sides: make([]yutnori.Side, 2+i%3),
			RealSticks: i%2 == 0, OpeningThrow: i%5 == 0,
		})
	}
	suite.Run(t)
}

// foretold returns each side's count in each place, as a landing says it will be.
func foretold(p *yutnori.Position, seat uint8, move yutnori.Move) [yutnori.MaxSides][yutnori.Finished + 1]int {
	counts, landing := census(p), p.Landing(move)
	counts[seat][move.From] -= landing.Moved
	if landing.End.OnBoard() {
		counts[seat][landing.End] = landing.Stacked
	}
	counts[seat][landing.End] += landing.Moved
	counts[landing.CaughtSeat][landing.End] -= landing.Caught
	counts[landing.CaughtSeat][yutnori.Waiting] += landing.Caught
	if landing.Joined {
		counts[seat][yutnori.Waiting]--
		counts[seat][landing.End]++
	}
	return counts
}

func census(p *yutnori.Position) (counts [yutnori.MaxSides][yutnori.Finished + 1]int) {
	for seat := range p.Sides {
		for _, piece := range p.Side(seat) {
			counts[seat][piece.At]++
		}
	}
	return counts
}

func TestALandingSaysAllThatHappens(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for p := range yuttest.MarkedPositions(t, 40) {
		check := func(seat uint8, move yutnori.Move) {
			if next := yuttest.Apply(t, p, move); census(&next) != foretold(&p, seat, move) {
				t.Fatalf("%v in %v under %+v gives %v, not %+v", move, p, p.Rules, next, p.Landing(move))
			}
		}
		for _, move := range p.AppendMoves(nil) {
			check(p.Seat, move)
		}
		seat := uint8(random.IntN(int(p.Sides)))
		if from, to := p.Side(seat)[0].At, yutnori.Station(random.IntN(31)); from != to {
			check(seat, yutnori.Put(seat, from, to))
		}
	}
}
