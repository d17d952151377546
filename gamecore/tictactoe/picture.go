package tictactoe

import (
	"strings"

	"madang/gamecore/record"
	"madang/gamecore/room"
)

// ownPicture is what a guest's page needs beside the marks. Small boards count from 1 here, as in a cell's text.
type ownPicture struct {
	Line []string `json:"line,omitempty"`
	// Fading is the mark that the next move takes away, and Waning the one that goes at the move after.
	Fading string `json:"fading,omitempty"`
	Waning string `json:"waning,omitempty"`
	// Boards has a letter for each small board: its winner, a dot while it is open, or a dash.
	Boards string `json:"boards,omitempty"`
	Lit    []int  `json:"lit,omitempty"`
}

type ownStep struct {
	To    Cell  `json:"to"`
	Sends []int `json:"sends,omitempty"`
}

func (definition) Draw(game *Record) room.Picture {
	board, tally := game.State(), TallyOf(game)
	picture := room.Picture{
		Position: board.String(), Score: []int{tally.X, tally.O}, Stake: game.Options().Stake,
		Pieces: [][]string{cellsWith(board, X), cellsWith(board, O)},
		Own: room.Encode(ownPicture{
			Line:   record.Words(board.WinningLine()),
			Fading: fadingCell(board, board.Turn()), Waning: fadingCell(board, board.Turn().Other()),
			Boards: smallLetters(board), Lit: fromOne(board.Lit()),
		}),
	}
	if board.Winner() != None {
		winner := board.Winner().Seat()
		picture.Winner, picture.Places = &winner, []int{winner, 1 - winner}
	}
	if debtor := Debtor(game); debtor != None {
		picture.Debtors = []int{debtor.Seat()}
	}
	return picture
}

func (definition) Describe(_ Options, before Board, cell Cell) room.Step {
	return room.Step{Kind: "move", Own: room.Encode(ownStep{cell, fromOne(before.Sends(cell))})}
}

func cellsWith(b Board, mark Mark) []string {
	var cells []Cell
	for cell := range b.CellAt(b.Size()-1, b.Size()-1) + 1 {
		if b.At(cell) == mark {
			cells = append(cells, cell)
		}
	}
	return record.Words(cells)
}

func fadingCell(b Board, side Mark) string {
	if cell, fades := b.Fading(side); fades {
		return record.Word(cell)
	}
	return ""
}

func smallLetters(b Board) string {
	if b.Kind() != Ultimate {
		return ""
	}
	var letters strings.Builder
	for small := range 9 {
		if winner := b.SmallWinner(small); winner == None && b.SmallClosed(small) {
			letters.WriteString("-")
		} else {
			letters.WriteString(winner.String())
		}
	}
	return letters.String()
}

func fromOne(smalls []int) []int {
	for i := range smalls {
		smalls[i]++
	}
	return smalls
}
