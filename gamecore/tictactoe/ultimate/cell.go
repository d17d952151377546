package ultimate

import "madang/gamecore/tictactoe/xo"

// CellOf returns a spot of a small board, both from 0 to 8, row by row. As text it is their two digits, from 1.
func CellOf(small, spot int) xo.Cell { return xo.Cell(10*(small+1) + spot) }

// Split undoes CellOf.
func Split(cell xo.Cell) (small, spot int) { return int(cell)/10 - 1, int(cell) % 10 }

// IsCell tells whether a cell is one of the 81.
func IsCell(cell xo.Cell) bool {
	small, spot := Split(cell)
	return 0 <= small && small < 9 && spot < 9
}

// CellAt returns the cell in a row and a column of the whole, both from 0 to 8.
func CellAt(row, column int) xo.Cell { return CellOf(row/3*3+column/3, row%3*3+column%3) }

// Place undoes CellAt.
func Place(cell xo.Cell) (row, column int) {
	small, spot := Split(cell)
	return small/3*3 + spot/3, small%3*3 + spot%3
}
