package apptest

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/snake/bot"
	"madang/gamecore/snake/garden"
	"madang/resources/gardens"
)

func tourSnake(t tour) {
	t.press("snake.title")
	t.ExpectFit("snake-path-new")
	t.press("snake.free")
	t.visit("snake-watch", "snake.watch")
	tourRealTime(t, "snake")
}

// takeOverGarden opens the bot's game in a garden, from 1, three quarters of the way to gold.
func (t tour) takeOverGarden(number int) {
	all, err := garden.Load(gardens.Files())
	if err != nil {
		t.Fatal(err)
	}
	plan := all[number-1].Plan
	played, err := bot.Play(plan, 2)
	if err != nil || plan.Medal(played.State().Score()) != garden.Gold {
		t.Fatalf("the bot won no gold: %v", err)
	}
	save, err := played.Prefix(len(played.Moves()) * 3 / 4).Encode()
	if err != nil {
		t.Fatal(err)
	}
	write(t, t.Config, "snake.save.json", string(save))
	t.Restart()
	t.Window.Play("snake")
}

func tourSnakeGardens(t tour) {
	t.takeOverGarden(1)
	t.press("realtime.resume")
	t.Settle()
	t.ExpectFit("snake-garden-opened")
	write(t, t.Config, "snake.best.json", `{"version":1,"data":{
		"garden/persimmon-yard":{"score":19,"grade":"S"}, "garden/jar-terrace":{"score":13,"grade":"A"},
		"garden/lotus-pond":{"score":8,"grade":"B"}, "garden/stone-lanes":{"score":22,"grade":"S"},
		"garden/gaps":{"score":9,"grade":"B"}}}`)
	t.takeOverGarden(12)
	t.ExpectFit("snake-garden-paused")
	t.press("realtime.resume")
	t.Until(func() bool { return !t.Shows(t.book.Say("realtime.get-ready")) })
	t.ExpectFit("snake-garden-running")
	t.Settle()
	t.ExpectFit("snake-garden-medal")
	t.visit("snake-garden-replay", "realtime.replay")
	t.press("snake.gardens")
	t.ExpectFit("snake-path")
	t.press("app.start")
	t.Type(fyne.KeyLeft)
	t.ExpectFit("snake-garden-backwards")
	t.Type(fyne.KeyUp)
	t.Settle()
	t.ExpectFit("snake-garden-lost")
	t.press("app.back", "snake.today")
	t.ExpectFit("snake-today")
}
