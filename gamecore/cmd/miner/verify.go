package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"madang/gamecore/yutnori/puzzle"
)

// verify studies one in every so many puzzles of a set afresh, and names each that fails.
func verify(out io.Writer, set []puzzle.Puzzle, every int, seed uint64) error {
	searcher := newSearcher()
	var faults []error
	var gaps, leads []float64
	for i := 0; i < len(set); i += every {
		p := set[i]
		s := newStudy(searcher, p.Position, deeper())
		err := s.bearsOut(p)
		if err == nil {
			// The seed is turned over, so that these are not the throws that chose the puzzle.
			lead := s.rollOut(searcher, ^seed)
			gaps = append(gaps, s.gap())
			leads = append(leads, lead.Mean())
			err = lead.refutation()
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("puzzle %d, %v: %w", i+1, p.Position, err))
		}
	}
	_, err := fmt.Fprintf(out, "%slead by the deeper search: %s\nlead by fresh rollouts: %s\n",
		census(set), spread(gaps), spread(leads))
	return errors.Join(append(faults, err)...)
}

// bearsOut checks a puzzle's solution, lead and labels against the study of its position.
func (s study) bearsOut(p puzzle.Puzzle) error {
	switch {
	case s.gap() < promisedGap:
		return fmt.Errorf("the best answer leads by only %.1f points", 100*s.gap())
	case p.Judge(s.best().End) != puzzle.Right:
		return fmt.Errorf("the best answer is %v, not %v", s.best().Moves, p.Solution)
	}
	if k := s.kind(); k.grade != p.Grade || k.theme != p.Theme {
		return fmt.Errorf("it is %v and %v, not %v and %v", k.grade, k.theme, p.Grade, p.Theme)
	}
	return nil
}

// refutation is an error if the lead is under the promise by more than chance explains in a set of a thousand.
func (l *lead) refutation() error {
	if l.Mean()+3*l.StandardError() >= promisedGap {
		return nil
	}
	return fmt.Errorf("rollouts give a lead of only %.1f ± %.1f points", 100*l.Mean(), 200*l.StandardError())
}

func spread(leads []float64) string {
	if len(leads) == 0 {
		return "none"
	}
	slices.Sort(leads)
	short, _ := slices.BinarySearch(leads, promisedGap)
	return fmt.Sprintf("least %.1f, median %.1f points; %d of %d under %.0f",
		100*leads[0], 100*leads[len(leads)/2], short, len(leads), 100*promisedGap)
}
