package apptest

import (
	"testing"

	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/window"
	"madang/widgets/journeyview"
	"madang/widgets/snakeview"
	"madang/widgets/tictactoeview"
	"madang/widgets/yutnoriview"
)

func config() window.Config {
	return uitest.Config(yutnoriview.Game(), tictactoeview.Game(), snakeview.Game(), journeyview.Game())
}

func write(t testing.TB, c window.Config, name, content string) {
	t.Helper()
	if err := c.Files.Write(name, []byte(content)); err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, c window.Config, name string) string {
	t.Helper()
	data, err := c.Files.Read(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func record(game, options, moves string) string {
	return `{"format":"madang-record","version":1,"game":"` + game + `","options":` + options + `,"seed":"1","moves":[` + moves + `]}`
}
