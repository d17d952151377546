// Package rating judges the choices in finished games of yutnori. It gives each
// person a rank that luck has no part in, and keeps their mistakes.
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
	"madang/gamecore/yutnori/flow"
)

// Tally sums up choices.
type Tally struct {
	Choices int `json:"choices"`
	Best    int `json:"best"`
	// Lost is the winning chance that was given away, and Stake what moving at random would have given away.
	Lost  float64 `json:"lost"`
	Stake float64 `json:"stake"`
}

// Plus returns the sum of two tallies.
func (t Tally) Plus(other Tally) Tally {
	return Tally{t.Choices + other.Choices, t.Best + other.Best, rounded(t.Lost + other.Lost), rounded(t.Stake + other.Stake)}
}

// rounded keeps the file short.
func rounded(chance float64) float64 { return math.Round(chance*1e5) / 1e5 }

// tallyOf returns the tally of a choice that was made in p.
func tallyOf(p *yutnori.Position, choice coach.Step) Tally {
	tally := Tally{Choices: 1, Lost: rounded(choice.Lost), Stake: stakeIn(p)}
	if choice.Grade == coach.Best {
		tally.Best = 1
	}
	return tally
}

// stakeIn is how far the average move falls short of the best. A glance is enough, as only its sum over many choices is used.
func stakeIn(p *yutnori.Position) float64 {
	contest := yutvalue.ContestIn(p).Position
	options := yutsearch.Shipped(contest.Sides).Glance(&contest)
	var best, sum float64
	for _, option := range options {
		chance := float64(option.Chances[contest.Seat])
		best, sum = max(best, chance), sum+chance
	}
	return max(0, best-sum/float64(len(options)))
}

// judgeGame judges the people's choices, and leaves the computers' alone.
func judgeGame(ctx context.Context, entry history.Entry, game *yutnori.Record) (verdict, error) {
	v := verdict{Entry: entry.Name, Ended: entry.Ended}
	table := table{game.Options(), entry.Lineup}
	states := flow.States(game)
	for i, move := range game.Moves() {
		state := states[i]
		if !table.isPerson(state.Seat) {
			continue
		}
		step, err := coach.Judge(ctx, state, move)
		if err != nil {
			return verdict{}, err
		}
		if !step.Choice {
			continue
		}
		who, tally := table.playerIn(state), tallyOf(&state.Position, step)
		v.credit(who, tally)
		isMistake := step.Grade == coach.Mistake || step.Grade == coach.Blunder
		// Most of a practice game is a copy of another, which may be someone else's.
		if isMistake && table.isHere(state.Seat) && !game.Practice {
			v.Rules = game.Options().Rules
			v.Slips = append(v.Slips, slip{who, state.Position.String(), move, tally.Lost, state.Rules.Places})
		}
	}
	slices.Reverse(v.Slips)
	return v, nil
}
