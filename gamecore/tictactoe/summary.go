package tictactoe

import (
	"madang/gamecore/history"
	"madang/gamecore/people"
)

// Summarise files a game under its opponent and its rules, with the names of those who played.
func (d definition) Summarise(game *Record) history.Entry {
	options, winner := game.Options(), game.State().Winner()
	entry := history.Entry{Kind: string(options.Computer), Winner: int(winner), Board: options.Key()}
	if sides := d.Sides(options); options.Players != [2]people.Person{} {
		entry.Lineup = history.LineupOf(sides, func(seat int) int { return placeOf(seat, winner) })
	}
	if winner != None {
		entry.WinnerName = options.Players[winner.Seat()].Name
	}
	switch {
	case options.Computer == Person:
		entry.Kind = People
	case winner == None:
		entry.Result = history.Drawn
	case winner == options.ComputerMark:
		entry.Result = history.Lost
	default:
		entry.Result = history.Won
	}
	return entry
}

// placeOf gives nobody a place in a draw.
func placeOf(seat int, winner Mark) int {
	switch {
	case winner == None:
		return 0
	case winner.Seat() == seat:
		return 1
	}
	return 2
}
