package main

import (
	"slices"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
)

const (
	// muchSafer is the difference in pieces exposed that makes a puzzle one of safety.
	muchSafer = 0.2
	// plainGap is a lead that a person can see without counting.
	plainGap = 0.07
)

// theme names the first way in which the best answer and the lure differ. It is AnyTheme if none fits.
func (s study) theme() puzzle.Theme {
	lureAnswer := s.lure()
	best, lure := deedsOf(s.position, s.best()), deedsOf(s.position, lureAnswer)
	switch {
	case best.backed != lure.backed:
		return puzzle.BackDo
	case orderMatters(s.position, s.best()):
		return puzzle.ThrowOrder
	case best.caughtOn != lure.caughtOn:
		return puzzle.CatchOrRun
	case best.finished != lure.finished:
		return puzzle.FinishOrStay
	case best.stacked != lure.stacked:
		return puzzle.StackOrSpread
	case best.exposed <= lure.exposed-muchSafer:
		return puzzle.Safety
	case best.shortcuts != lure.shortcuts || best.forks != lure.forks:
		return puzzle.Shortcut
	case !slices.Equal(s.piecesMoved(s.best()), s.piecesMoved(lureAnswer)):
		return puzzle.WhichPiece
	}
	return puzzle.AnyTheme
}

// piecesMoved lists the places that an answer takes pieces from.
func (s study) piecesMoved(answer puzzle.Answer) (places []yutnori.Station) {
	for at := range yutnori.Finished {
		if answer.End.Count(s.position.Seat, at) < s.position.Count(s.position.Seat, at) {
			places = append(places, at)
		}
	}
	return places
}

// grade counts the things that make a puzzle hard for a person.
func (s study) grade() puzzle.Grade {
	best, lure := deedsOf(s.position, s.best()), deedsOf(s.position, s.lure())
	hurdles := 0
	for _, isThere := range []bool{
		len(s.best().Moves) > 1,
		len(s.answers) > 3,
		len(s.answers) > 8,
		s.gap() < plainGap,
		!s.greedyFinds(),
		best.caught < lure.caught || best.finished < lure.finished,
		best.exposed >= lure.exposed+muchSafer,
	} {
		if isThere {
			hurdles++
		}
	}
	switch {
	case hurdles <= 2:
		return puzzle.Easy
	case hurdles == 3:
		return puzzle.Medium
	}
	return puzzle.Hard
}
