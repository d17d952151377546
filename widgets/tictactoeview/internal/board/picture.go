// Package board is the widget that shows a position on the paper, and says where it is touched. It knows no rule.
package board

import (
	"slices"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/paint"
	"madang/widgets/tictactoeview/internal/art"
)

// NoCell and NoSmall stand where there is no cell, and no small board.
const (
	NoCell  tictactoe.Cell = -1
	NoSmall int            = -1
)

// Picture is all that a board shows.
type Picture struct {
	Move
	Choice
}

// Move is a position, and how it came about.
type Move struct {
	Position tictactoe.Board
	// Latest is the cell that was played, and Gone the one whose mark vanished for it.
	Latest, Gone tictactoe.Cell
	// isNew is set for a move that is to be drawn from its start.
	isNew bool
}

// At returns a position that no move is known to have led to.
func At(position tictactoe.Board) Move { return Move{Position: position, Latest: NoCell, Gone: NoCell} }

// After returns the move that led from one position to the next.
func After(before tictactoe.Board, cell tictactoe.Cell, after tictactoe.Board) Move {
	move := Move{Position: after, Latest: cell, Gone: NoCell, isNew: true}
	if gone, fades := At(before).fading(before.Turn()); fades {
		move.Gone = gone
	}
	return move
}

// Claims tells whether the move won a small board.
func (m Move) Claims() bool {
	return m.isNested() && m.Latest != NoCell && m.Position.SmallWinner(tictactoe.SmallOf(m.Latest)) != tictactoe.None
}

func (m Move) isNested() bool { return m.Position.Kind() == tictactoe.Ultimate }

func (m Move) grid() art.Grid { return art.Grid(m.Position.Size()) }

func (m Move) box(cell tictactoe.Cell) paint.Rect { return m.grid().Cell(m.Position.Place(cell)) }

// Choice is what is pointed out.
type Choice struct {
	// Cursor is the cell that a key or a finger aims at, and Played the move that was made from here, in a review.
	Cursor, Played tictactoe.Cell
	// Picked is the small board that was chosen, where the choice was free.
	Picked int
	// Advice is the coach's, if it was asked.
	Advice tictactoe.Advice
}

// NoChoice points out nothing.
func NoChoice() Choice { return Choice{Cursor: NoCell, Played: NoCell, Picked: NoSmall} }

// Lit returns the small boards that are lit.
func (p Picture) Lit() []int {
	switch {
	case !p.isNested() || p.Position.Over():
		return nil
	case p.Picked != NoSmall:
		return []int{p.Picked}
	}
	return p.Position.Lit()
}

// Aims tells whether the cursor is on a small board's cell that can be played.
func (p Picture) Aims() bool { return p.isNested() && slices.Contains(p.Position.Legal(), p.Cursor) }

// Progress is how far each part of the latest move is drawn, from 0 to 1.
type Progress struct {
	// Claim is the large mark over a small board that was won, and Line the stroke through a winning line.
	Mark, Claim, Line float32
}

// Finished is the progress of a board at rest.
func Finished() Progress { return Progress{1, 1, 1} }

// Sketch paints a position on a plain sheet, in the unit square.
func Sketch(c paint.Canvas, position tictactoe.Board) {
	p := Picture{At(position), NoChoice()}
	art.Card(c)
	p.grid().Paint(c)
	for _, stamp := range p.stamps(Finished()) {
		stamp.Paint(c)
	}
}
