package rating

import (
	"context"
	"math"
	"slices"

	"madang/gamecore/history"
	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
)

// Tally sums up choices.
type Tally struct {
	Choices int `json:"choices"`
	Best    int `json:"best"`
	// Lost is the winning chance that was given away.
	Lost float64 `json:"lost"`
	// Cost is Lost, with no choice counting for more than dearest. Stake is what moving at random would have cost.
	Cost  float64 `json:"cost"`
	Stake float64 `json:"stake"`
}

// dearest is where blunders begin. Whether one costs 10 points or 40 is up to the sticks.
const dearest = 0.08

func (t Tally) plus(other Tally) Tally {
	return Tally{
		Choices: t.Choices + other.Choices, Best: t.Best + other.Best,
		Lost: rounded(t.Lost + other.Lost), Cost: rounded(t.Cost + other.Cost), Stake: rounded(t.Stake + other.Stake),
	}
}

// rounded keeps the file short.
func rounded(chance float64) float64 { return math.Round(chance*1e5) / 1e5 }

// tallyOf returns the tally of a choice that was made in p.
func tallyOf(p *yutnori.Position, choice coach.Step) Tally {
	tally := Tally{Choices: 1, Lost: rounded(choice.Lost), Cost: min(choice.Lost, dearest), Stake: stakeIn(p)}
	if choice.Grade == coach.Best {
		tally.Best = 1
	}
	return tally
}

// stakeIn is the cost of the average move. A glance is enough, as only its sum over many choices is used.
func stakeIn(p *yutnori.Position) float64 {
	contest := yutvalue.ContestIn(p).Position
	options := yutsearch.Shipped(&contest).Glance(&contest)
	var best, sum float64
	for _, option := range options {
		best = max(best, float64(option.Chances[contest.Seat]))
	}
	for _, option := range options {
		sum += min(best-float64(option.Chances[contest.Seat]), dearest)
	}
	return sum / float64(len(options))
}

// judgeGame judges the people's choices, and leaves the computers' alone.
func judgeGame(ctx context.Context, game *yutnori.Record, lineup *history.Lineup) (verdict, error) {
	var v verdict
	seats := seating{game.Options(), lineup}
	states := yutnori.States(game)
	for i, move := range game.Moves() {
		state := states[i]
		if !seats.isPerson(state.Seat) || seats.filed(state.Seat).Aided {
			continue
		}
		step, err := coach.Judge(ctx, state, move)
		if err != nil {
			return verdict{}, err
		}
		if !step.Choice {
			continue
		}
		who, tally := seats.playerIn(state), tallyOf(&state.Position, step)
		v.credit(who, tally)
		isMistake := step.Grade.IsMistake()
		// Most of a practice game is a copy of another, which may be someone else's.
		if isMistake && seats.isHere(state.Seat) && !game.Practice {
			v.Rules = game.Options().Rules
			v.Slips = append(v.Slips, slipOf(who, state.Position, move, tally.Lost))
		}
	}
	slices.Reverse(v.Slips)
	return v, nil
}
