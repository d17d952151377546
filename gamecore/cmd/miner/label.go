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

// kind is what a puzzle is labelled with, and a set balanced by.
type kind struct {
	grade puzzle.Grade
	theme puzzle.Theme
	// greedyFinds tells that the greedy player reaches the best position in some of its tries.
	greedyFinds bool
}

func (s study) kind() kind {
	greedyEnds := attempts(yutnori.Greedy, s.position)
	greedyFinds := slices.Contains(greedyEnds, s.best().End)
	best, lure := effectsOf(s.position, s.best()), effectsOf(s.position, s.lure(greedyEnds))
	return kind{s.grade(best, lure, greedyFinds), s.theme(best, lure), greedyFinds}
}

// theme names the first thing that sets the best answer apart. It is AnyTheme if none fits.
func (s study) theme(best, lure effects) puzzle.Theme {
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
	case best.caught == 0 && best.exposed <= lure.exposed-muchSafer: // a catch earns a throw, which changes the risks
		return puzzle.Safety
	case best.shortcuts != lure.shortcuts || best.forks != lure.forks:
		return puzzle.Shortcut
	case !slices.Equal(best.left, lure.left):
		return puzzle.WhichPiece
	}
	return puzzle.AnyTheme
}

// grade counts the things that make a puzzle hard for a person.
func (s study) grade(best, lure effects, greedyFinds bool) puzzle.Grade {
	hurdles := 0
	for _, isThere := range []bool{
		len(s.best().Moves) > 1,
		len(s.answers) > 3,
		len(s.answers) > 8,
		s.gap() < plainGap,
		!greedyFinds,
		best.caught < lure.caught || best.finished < lure.finished,
		best.caught == 0 && best.exposed >= lure.exposed+muchSafer,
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
