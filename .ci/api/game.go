// Package api uses all that the release promised of shell.Game. That is an alias
// of an internal type, which may move, and apidiff would call a move a break.
package api

import (
	"madang/widgets/journeyview"
	"madang/widgets/shell"
	"madang/widgets/snakeview"
	"madang/widgets/tictactoeview"
	"madang/widgets/yutnoriview"
)

var (
	_ string       = shell.Game{Name: ""}.Name
	_ []shell.Game = shell.Config{}.Games
	_              = []func() shell.Game{journeyview.Game, snakeview.Game, tictactoeview.Game, yutnoriview.Game}
)
