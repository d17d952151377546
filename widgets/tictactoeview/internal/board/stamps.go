package board

import (
	"slices"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/paint"
	"madang/widgets/tictactoeview/internal/art"
)

// How strong the ink is of a mark that is not at its full.
const (
	proposed = .55 // not yet played
	spent    = .45 // off the winning line, or in a small board that nobody won
	fading   = .32 // the next to vanish
	covered  = .18 // under a large mark
)

// stamps lists what is on the paper, from the bottom up.
func (p Picture) stamps(drawn Progress) []art.Stamp {
	return slices.Concat(p.lights(drawn), p.marks(drawn), p.claims(drawn), p.pointers(), p.strike(drawn))
}

// divide parts the stamps into those that will not change again, in a closed board or a finished game, and the rest.
func (p Picture) divide(drawn Progress) (settled, loose []art.Stamp) {
	for _, stamp := range p.stamps(drawn) {
		if p.Position.Over() && drawn == Finished() || p.isInClosedBoard(stamp, drawn) {
			settled = append(settled, stamp)
		} else {
			loose = append(loose, stamp)
		}
	}
	return settled, loose
}

func (p Picture) isInClosedBoard(stamp art.Stamp, drawn Progress) bool {
	mark, isMark := stamp.(art.Mark)
	if !isMark || !p.isNested() {
		return false
	}
	for small := range 9 {
		if p.grid().Small(small).Holds(mark.Cell.Centre()) {
			isBeingDrawn := drawn != Finished() && p.Latest != NoCell && tictactoe.SmallOf(p.Latest) == small
			return p.Position.SmallClosed(small) && !isBeingDrawn
		}
	}
	return false
}

// lights come on once the mark that sends there has been seen.
func (p Picture) lights(drawn Progress) (stamps []art.Stamp) {
	if drawn.Mark == 1 && drawn.Claim == 1 {
		for _, small := range p.Lit() {
			stamps = append(stamps, art.Frame{Style: art.Lit, Box: p.grid().Small(small)})
		}
	}
	if p.Latest != NoCell && p.Position.Size() > 3 && !p.Position.Over() && !p.Claims() {
		stamps = append(stamps, art.Frame{Style: art.Latest, Box: p.box(p.Latest)})
	}
	for _, cell := range p.Advice.Best() {
		stamps = append(stamps, art.Frame{Style: art.Advised, Box: p.box(cell)})
	}
	return stamps
}

func (p Picture) marks(drawn Progress) (stamps []art.Stamp) {
	size, line := p.Position.Size(), p.Position.WinningLine()
	for i := range size * size {
		cell := p.Position.CellAt(i/size, i%size)
		mark := art.Mark{Mark: p.Position.At(cell), Cell: p.box(cell), Drawn: 1, Opacity: p.opacity(cell, line, drawn)}
		switch {
		case cell == p.Gone && drawn.Mark < 1:
			mark.Mark, mark.Opacity = p.Position.At(p.Latest), fading*(1-drawn.Mark)
		case cell == p.Latest:
			mark.Drawn = .12 + .88*drawn.Mark // so that the tap's own frame shows ink
		}
		if mark.Mark != tictactoe.None {
			stamps = append(stamps, mark)
		}
	}
	return stamps
}

func (p Picture) opacity(cell tictactoe.Cell, line []tictactoe.Cell, drawn Progress) float32 {
	if p.isNested() {
		return p.opacityIn(tictactoe.SmallOf(cell), drawn)
	}
	if next, fades := p.fading(p.Position.At(cell)); fades && next == cell {
		return fading
	}
	if len(line) > 0 && drawn.Line == 1 && !slices.Contains(line, cell) {
		return spent
	}
	return 1
}

func (m Move) fading(mark tictactoe.Mark) (tictactoe.Cell, bool) {
	if m.Position.Kind() != tictactoe.Vanishing || m.Position.Over() || mark == tictactoe.None {
		return NoCell, false
	}
	return m.Position.Fading(mark)
}

func (p Picture) opacityIn(small int, drawn Progress) float32 {
	switch {
	case !p.Position.SmallClosed(small) || p.claimed(small, drawn) == 0:
		return 1
	case p.Position.SmallWinner(small) == tictactoe.None:
		return spent
	}
	return covered
}

// claimed returns how much of a closed board's large mark is drawn.
func (p Picture) claimed(small int, drawn Progress) float32 {
	if p.Claims() && tictactoe.SmallOf(p.Latest) == small {
		return drawn.Claim
	}
	return 1
}

func (p Picture) claims(drawn Progress) (stamps []art.Stamp) {
	if !p.isNested() {
		return nil
	}
	for small := range 9 {
		mark := art.Mark{Mark: p.Position.SmallWinner(small), Drawn: p.claimed(small, drawn), Opacity: 1}
		mark.Cell = p.grid().Small(small).Inset(-.012)
		if mark.Mark != tictactoe.None && mark.Drawn > 0 {
			stamps = append(stamps, mark)
		}
	}
	return stamps
}

func (p Picture) pointers() (stamps []art.Stamp) {
	propose := func(box paint.Rect) {
		stamps = append(stamps, art.Mark{Mark: p.Position.Turn(), Cell: box, Drawn: 1, Opacity: proposed})
	}
	switch {
	case p.Played == NoCell:
	case p.isNested():
		propose(p.box(p.Played))
		stamps = append(stamps, art.Frame{Style: art.Cursor, Box: p.box(p.Played)})
	default: // clear of the coach's word
		box := p.box(p.Played)
		propose(paint.Centred(box.At(.5, .39), .72*box.Width(), .72*box.Width()))
	}
	if p.Aims() {
		propose(p.box(p.Cursor))
		for _, small := range p.Position.Sends(p.Cursor) {
			stamps = append(stamps, art.Frame{Style: art.Next, Box: p.grid().Small(small)})
		}
	}
	if p.Cursor != NoCell && !p.Position.Over() {
		stamps = append(stamps, art.Frame{Style: art.Cursor, Box: p.box(p.Cursor)})
	}
	return stamps
}

func (p Picture) strike(drawn Progress) []art.Stamp {
	line := p.Position.WinningLine()
	if len(line) == 0 {
		return nil
	}
	first, last := p.box(line[0]), p.box(line[len(line)-1])
	if p.isNested() {
		first, last = p.grid().Small(tictactoe.SmallOf(line[0])), p.grid().Small(tictactoe.SmallOf(line[len(line)-1]))
	}
	return art.Strike(first, last, clock.Ease(drawn.Line))
}
