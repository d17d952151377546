package coach_test

import (
	"math"
	"slices"
	"testing"

	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
)

// A witness sees only where the pieces stand before and after each move. It
// uses none of the coach's code, nor the rules' account of what a move did.
type witness struct {
	t          *testing.T
	start, end yutnori.Position
	acts       []act
}

// act is what one move was seen to do.
type act struct {
	yutnori.Move
	rest                                    yutnori.Station
	caught                                  int
	finished, stacked, twinned, fell, short bool
}

func watch(t *testing.T, p yutnori.Position, line []yutnori.Move) witness {
	w := witness{t: t, start: p}
	for _, move := range line {
		next, me := yuttest.Apply(t, p, move), w.start.Seat
		gain := func(seat uint8, at yutnori.Station) int { return next.Count(seat, at) - p.Count(seat, at) }
		a := act{Move: move, rest: move.To, finished: gain(me, yutnori.Finished) > 0}
		waited := gain(me, yutnori.Waiting)
		if move.From == yutnori.Waiting {
			waited++
		}
		a.fell, a.twinned = waited > 0, waited < 0
		if mark := p.Rules.MarkAt(move.To); a.fell || mark.Kind == yutnori.Jump {
			a.rest = mark.To
		}
		a.stacked = a.rest.OnBoard() && a.rest != move.From && p.Count(me, a.rest) > 0
		a.short = move.Throw != yutnori.BackDo && slices.Contains([]yutnori.Station{21, 26, 28}, p.Route(move)[0])
		a.short = a.short && isFork(move.From)
		for seat := range p.Sides {
			if seat != me {
				a.caught += gain(seat, yutnori.Waiting)
			}
		}
		w.acts = append(w.acts, a)
		p = next
	}
	w.end = p
	return w
}

func isFork(at yutnori.Station) bool { return at == 5 || at == 10 || at == 23 }

func (w witness) caught() (pieces int) {
	for _, a := range w.acts {
		pieces += a.caught
	}
	return pieces
}

func (w witness) throwsAgain() bool { return w.end.Seat == w.start.Seat && w.end.Phase != yutnori.Won }

// stepsHome counts the steps of the shortest way round the drawn board.
func stepsHome(at yutnori.Station) int {
	fewest := math.MaxInt
	for _, way := range [][]yutnori.Station{
		{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20},
		{1, 2, 3, 4, 5, 21, 22, 23, 28, 29, 20},
		{6, 7, 8, 9, 10, 26, 27, 23, 28, 29, 20},
		{24, 25, 15, 16, 17, 18, 19, 20},
	} {
		if i := slices.Index(way, at); i >= 0 {
			fewest = min(fewest, len(way)-i)
		}
	}
	return fewest
}

// hit is the chance that a side's new turn, of four throws at most, can catch the pile on a station.
func hit(t *testing.T, p yutnori.Position, hunter uint8, at yutnori.Station) float64 {
	type stage struct {
		pieces [yutnori.MaxSides][yutnori.MaxPieces]yutnori.Piece
		bank   yutnori.Bank
		phase  yutnori.Phase
		throws int
	}
	owner, _ := p.Occupant(at)
	known := map[stage]float64{}
	var follow func(p yutnori.Position, throws int) float64
	follow = func(p yutnori.Position, throws int) float64 {
		switch {
		case p.Count(owner, at) == 0:
			return 1
		case p.Seat != hunter || p.Phase == yutnori.Won:
			return 0
		case throws == 0:
			p.Phase = yutnori.Moving
		}
		key := stage{p.Pieces, p.Bank, p.Phase, throws}
		chance, found := known[key]
		if found {
			return chance
		}
		for _, move := range p.AppendMoves(nil) {
			if chance < 1 {
				chance = max(chance, follow(after(t, p, move), throws))
			}
		}
		for throw, odds := range p.Rules.Odds() {
			if odds > 0 && p.Phase == yutnori.Throwing {
				next := after(t, p, yutnori.Move{Throw: yutnori.Throw(throw)})
				chance += follow(next, throws-1) * float64(odds) / yutnori.OddsTotal
			}
		}
		known[key] = chance
		return chance
	}
	p.Seat, p.Phase, p.Bank = hunter, yutnori.Throwing, yutnori.Bank{}
	return follow(p, 4)
}

// after is yuttest.Apply without its mark as a helper, which costs more than the move.
func after(t *testing.T, p yutnori.Position, move yutnori.Move) yutnori.Position {
	next, err := p.Apply(move)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

// hunted remembers risks, as several claims are about one position. The owner stands in the seat.
var hunted = map[yutnori.Position]map[yutnori.Station]float64{}

// risksIn gives the risk to each pile of a side.
func risksIn(t *testing.T, p yutnori.Position, owner uint8) map[yutnori.Station]float64 {
	p.Seat = owner
	if risks, known := hunted[p]; known {
		return risks
	}
	risks := map[yutnori.Station]float64{}
	hunted[p] = risks
	for _, piece := range p.Side(owner) {
		if _, done := risks[piece.At]; done || !piece.At.OnBoard() {
			continue
		}
		safe := 1.0
		for rival := range p.Sides {
			if rival != owner && !p.HasFinished(rival) {
				safe *= 1 - hit(t, p, rival, piece.At)
			}
		}
		risks[piece.At] = 1 - safe
	}
	return risks
}

func highest(risks map[yutnori.Station]float64) (most float64) {
	for _, risk := range risks {
		most = max(most, risk)
	}
	return most
}

// endsOf adds every position in which spending the hand can end.
func endsOf(t *testing.T, p yutnori.Position, ends map[yutnori.Position]bool) map[yutnori.Position]bool {
	if p.Phase != yutnori.Moving {
		ends[p] = true
	}
	for _, move := range p.AppendMoves(nil) {
		endsOf(t, after(t, p, move), ends)
	}
	return ends
}

// lone holds, by the rules, the throws that one piece needs on average from each place.
var lone = map[yutnori.Rules]map[yutnori.Piece]float64{}

func loneThrows(t *testing.T, rules yutnori.Rules) map[yutnori.Piece]float64 {
	rules.Pieces, rules.Nak, rules.Places = 1, false, false
	if lone[rules] != nil {
		return lone[rules]
	}
	pieces := []yutnori.Piece{
		{At: 15, Via: 14}, {At: 15, Via: 25}, {At: 20, Via: 19}, {At: 20, Via: 29},
		{At: 23, Via: 22}, {At: 23, Via: 27},
	}
	for at := range yutnori.Finished {
		if at != 15 && at != 20 && at != 23 {
			pieces = append(pieces, yutnori.Piece{At: at})
		}
	}
	needs := map[yutnori.Piece]float64{}
	for change := 1.0; change > 1e-6; {
		change = 0
		for _, piece := range pieces {
			mean := 1.0
			for throw := range yutnori.Nak {
				p := yutnori.Position{Rules: rules, Sides: 2, Phase: yutnori.Moving}
				p.Pieces[0][0] = piece
				p.Bank[throw] = 1
				var ways []float64
				for _, move := range p.AppendMoves(nil) {
					ways = append(ways, needs[after(t, p, move).Pieces[0][0]])
				}
				if ways == nil {
					ways = append(ways, needs[piece])
				}
				mean += slices.Min(ways) * float64(rules.Odds()[throw]) / yutnori.OddsTotal
			}
			change = max(change, math.Abs(mean-needs[piece]))
			needs[piece] = mean
		}
	}
	lone[rules] = needs
	return needs
}

// toGo sums what a side's piles and waiting pieces need.
func toGo(t *testing.T, p yutnori.Position, seat uint8) (throws float64) {
	needs := loneThrows(t, p.Rules)
	for _, piece := range p.Side(seat) {
		share := 1.0
		if piece.At.OnBoard() {
			share /= float64(p.Count(seat, piece.At))
		}
		throws += share * needs[piece]
	}
	return throws
}

// dealt is what the line has cost the rivals, in throws.
func (w witness) dealt() (throws float64) {
	for seat := range w.start.Sides {
		if seat != w.start.Seat {
			throws += toGo(w.t, w.end, seat) - toGo(w.t, w.start, seat)
		}
	}
	return throws
}
