package yutgame

import (
	"slices"

	"madang/gamecore/history"
	"madang/gamecore/yutnori"
)

// summaryOf files a game under its strongest computer. The people win if any of them is first.
func summaryOf(game *yutnori.Record) history.Entry {
	options, winner := game.Options(), game.State().Winner()
	entry := history.Entry{
		Kind: "people", Winner: int(winner) + 1, WinnerName: options.Sides[winner].Title(), Throws: CountThrows(game),
	}
	entry.Refereed = game.State().Refereed
	entry.Lineup = history.LineupOf(options.Sides, func(seat int) int {
		return slices.Index(game.State().Places(), uint8(seat)) + 1
	})
	seated := func(level yutnori.Level) bool {
		return slices.ContainsFunc(options.Sides, func(s yutnori.Side) bool { return s.Computer == level })
	}
	if !seated(yutnori.Person) {
		entry.Kind = "computers"
		return entry
	}
	levels := []yutnori.Level{yutnori.Random, yutnori.Greedy, yutnori.Beginner, yutnori.Skilled, yutnori.Master}
	for _, level := range levels {
		if seated(level) {
			entry.Kind, entry.Result = string(level), history.Lost
		}
	}
	if entry.Result != "" && options.Sides[winner].IsPerson() {
		entry.Result = history.Won
	}
	return entry
}

// CountThrows leaves out real sticks, whose true chances nobody knows.
func CountThrows(game *yutnori.Record) *history.Throws {
	options, states := game.Options(), yutnori.States(game)
	odds := options.Rules.Odds()
	throws := &history.Throws{People: make([]int, len(odds)), Computers: make([]int, len(odds)), Odds: odds[:]}
	for i, move := range game.Moves() {
		switch {
		case !move.IsThrow():
		case !options.Sides[states[i].Seat].IsPerson():
			throws.Computers[move.Throw]++
		case !options.RealSticks:
			throws.People[move.Throw]++
		}
	}
	return throws
}
