package tictactoeview

import (
	"fmt"
	"strings"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/tictactoeview/internal/board"
)

var (
	classic   = tictactoe.Options{Size: 3, Line: 3}
	larger    = tictactoe.Options{Size: 4, Line: 4}
	vanishing = tictactoe.Options{Size: 3, Line: 3, Kind: tictactoe.Vanishing}
	ultimate  = tictactoe.Options{Size: 3, Line: 3, Kind: tictactoe.Ultimate}
)

// sketch draws the position after some moves, which are written as in a record.
func sketch(options tictactoe.Options, moves string) controls.Art {
	return func(c paint.Canvas) {
		position, err := options.Start(0)
		for _, move := range strings.Fields(moves) {
			var cell tictactoe.Cell
			if err == nil {
				err = cell.UnmarshalText([]byte(move))
			}
			if err == nil {
				position, err = position.Apply(cell)
			}
		}
		if err != nil {
			panic(fmt.Sprintf("tictactoeview: the sketch %q is no game: %v", moves, err))
		}
		board.Sketch(c, position)
	}
}

// twoBoardsWon leaves X the top left board and O the middle one.
const twoBoardsWon = "15 51 14 41 16 65 52 23 35 59 95 55 87 76"

var kindPictures = map[tictactoe.Kind]controls.Art{
	tictactoe.Classic:   sketch(classic, "1 3 5 7 9"),
	tictactoe.Vanishing: sketch(vanishing, "2 3 4 5 9 6"),
	tictactoe.Ultimate:  sketch(ultimate, twoBoardsWon),
}

func (*game) Art(c paint.Canvas) {
	courtyard.Mat(c, paint.Rect{Max: paint.Pt(1, 1)}, .1, .09)
	kindPictures[tictactoe.Classic](c.Around(paint.Pt(.5, .5), .86))
}

var lessons = map[tictactoe.Kind][]screen.Lesson{
	tictactoe.Classic: {
		{Art: sketch(classic, "5 3"), Key: "tictactoe.how-turns"},
		{Art: kindPictures[tictactoe.Classic], Key: "tictactoe.how-line"},
		{Art: sketch(larger, "5 2 6 11 7 13 8"), Key: "tictactoe.how-boards"},
	},
	tictactoe.Vanishing: {
		{Art: kindPictures[tictactoe.Vanishing], Key: "tictactoe.how-three"},
		{Art: sketch(vanishing, "2 3 4 5 9 6 7 1 8"), Key: "tictactoe.how-faint"},
	},
	tictactoe.Ultimate: {
		{Art: sketch(ultimate, "53"), Key: "tictactoe.how-sends"},
		{Art: kindPictures[tictactoe.Ultimate], Key: "tictactoe.how-claim"},
		{Art: sketch(ultimate, "53 35"), Key: "tictactoe.how-slide"},
	},
}

// howTo teaches the kind that is chosen when it is opened.
func (g *game) howTo(kind func() tictactoe.Kind) screen.MenuItem {
	open := func() { g.env.HowTo(gameID, lessons[kind()]).Do() }
	return screen.MenuItem{Title: g.env.Say("app.how-to"), Do: open}
}
