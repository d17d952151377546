package apptest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori/lesson"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
)

// tour walks through the app, and has something checked at each stop.
type tour struct {
	*uitest.App
	book  *words.Book
	check func(stop string)
	// hurried leaves out what takes long and adds no control.
	hurried bool
}

// ExpectFit marks a stop.
func (t tour) ExpectFit(stop string) {
	t.Helper()
	t.check(stop)
}

// tours are short, as one test walks each many times.
var tours = map[string]func(tour){
	"shell": tourShell, "tictactoe": tourTicTacToe, "snake": tourSnake, "journey": tourJourney, "journey-end": tourJourneyEnd,
	"vanishing": tourVanishing, "ultimate": tourUltimate, "tictactoe-puzzle": tourTicTacToePuzzle,
	"snake-gardens": tourSnakeGardens,
	"journey-maze":  tourJourneyMaze,
	"room-host":     tourRoomHost, "room-guest": tourRoomGuest, "cup": tourCup, "league": tourLeague,
	"yutnori": tourYutnori, "yutnori-duel": tourYutnoriDuel, "yutnori-crowd": tourYutnoriCrowd, "yutnori-end": tourYutnoriEnd,
	"yutnori-marking": tourYutnoriMarking, "yutnori-evening": tourYutnoriEvening,
	"yutnori-stake":  tourYutnoriStake,
	"yutnori-puzzle": tourYutnoriPuzzle, "yutnori-analysis": tourYutnoriAnalysis,
	"yutnori-ranks": tourRanks, "yutnori-lesson": tourYutnoriLesson, "yutnori-teams": tourYutnoriTeams,
}

func (t tour) press(keys ...string) {
	t.Helper()
	for _, key := range keys {
		t.Press(t.book.Say(key))
	}
}

// visit checks the screen behind a row of buttons, and comes back.
func (t tour) visit(stop string, keys ...string) {
	t.Helper()
	t.press(keys...)
	t.ExpectFit(stop)
	t.Type(fyne.KeyEscape)
}

func (t tour) resume(game, options, moves string) {
	t.Helper()
	write(t, t.Config, game+".save.json", record(game, options, moves))
	t.Restart()
	t.Window.Play(game)
}

func TestEveryScreenFitsTheSmallestPhone(t *testing.T) {
	for name, walk := range tours {
		t.Run(name, func(t *testing.T) {
			app := uitest.Start(t, config())
			app.Sizes = [][2]float32{{320, 568}}
			walk(tour{app, words.Open(words.English), app.ExpectFit, true})
		})
	}
}

func TestEveryScreenFitsATelevision(t *testing.T) {
	for name, walk := range tours {
		t.Run(name, func(t *testing.T) {
			app := uitest.Start(t, config())
			app.Sizes = [][2]float32{uitest.Television}
			walk(tour{app, words.Open(words.English), app.ExpectFit, true})
		})
	}
}

func TestEveryScreenFits(t *testing.T) {
	sweep(t, func(t *testing.T, walk func(tour)) {
		for _, language := range []words.Language{words.English, words.Korean} {
			t.Run(string(language), func(t *testing.T) {
				c := config()
				c.Language = language
				app := uitest.Start(t, c)
				walk(tour{app, words.Open(language), app.ExpectFit, false})
			})
			t.Run(string(language)+"-largest-text", func(t *testing.T) {
				c := config()
				c.Language = language
				write(t, c, "settings.json", `{"version":1,"data":{"textSize":"largest"}}`)
				app := uitest.Start(t, c)
				walk(tour{app, words.Open(language), func(stop string) {
					app.Sizes = [][2]float32{{360, 640}, {320, 568}}
					app.ExpectFit("largest-" + stop)
				}, false})
			})
		}
	})
}

func tourShell(t tour) {
	t.ExpectFit("home")
	t.visit("settings", "settings.title")
	t.press("history.title")
	t.Settle()
	t.ExpectFit("history-empty")
	t.Type(fyne.KeyEscape)
	t.visit("open", "open.button")
	t.visit("open-refused", "open.button", "open.paste")

	t.resume("tictactoe", `{"size":3,"line":3}`, `"5"`)
	t.visit("share", "app.menu", "share.title")
	t.visit("share-copied", "app.menu", "share.title", "share.copy")
	t.visit("share-saved", "app.menu", "share.title", "share.file")
	t.Type(fyne.KeyEscape)
	t.ExpectFit("home-resume")

	t.resume("tictactoe", `{}`, ``)
	t.Settle()
	t.ExpectFit("damaged")
}

func tourVanishing(t tour) {
	t.press("tictactoe.title", "tictactoe.kind-vanishing")
	t.ExpectFit("vanishing-setup")
	t.visit("vanishing-how", "app.how-to")
	t.resume("tictactoe", `{"size":3,"line":3,"kind":"vanishing","computer":"medium","computerMark":"o"}`,
		`"2","3","4","5","9","6"`)
	t.ExpectFit("vanishing")
	t.press("app.hint")
	t.Settle()
	t.ExpectFit("vanishing-hint")
}

func tourUltimate(t tour) {
	t.press("tictactoe.title", "tictactoe.kind-ultimate")
	t.visit("ultimate-how", "app.how-to")
	t.press("app.start")
	t.ExpectFit("ultimate-new")
	t.resume("tictactoe", `{"size":3,"line":3,"kind":"ultimate","computer":"perfect","computerMark":"o"}`,
		`"15","51","14","41","16","65","52","23","35","59","95","55","87","76"`)
	t.ExpectFit("ultimate")
	t.Type(fyne.KeyUp, fyne.KeyUp, fyne.KeyRight)
	t.ExpectFit("ultimate-aim")

	t.Window.OpenRecord([]byte(record("tictactoe", `{"size":3,"line":3,"kind":"ultimate"}`, `"15","51"`)))
	t.Settle()
	t.press("review.previous")
	t.ExpectFit("ultimate-review")
}

func tourTicTacToePuzzle(t tour) {
	t.press("tictactoe.puzzle")
	t.Settle()
	t.press("app.hint")
	t.Settle()
	t.ExpectFit("tictactoe-puzzle")
	for range 2 {
		for _, digit := range "123456789" {
			t.Type(fyne.KeyName(digit))
			t.Settle()
		}
	}
	t.ExpectFit("tictactoe-puzzle-end")
}

func tourTicTacToe(t tour) {
	t.press("tictactoe.title")
	t.ExpectFit("tictactoe-setup")
	t.visit("tictactoe-how", "app.how-to")
	t.visit("tictactoe-pair", "home.way-screen")
	t.press("app.start")
	t.ExpectFit("tictactoe-new")
	t.visit("tictactoe-menu", "app.menu")

	t.resume("tictactoe", `{"size":5,"line":4,"computer":"easy","computerMark":"o"}`, `"13","1","12","2"`)
	t.press("app.hint")
	t.Settle()
	t.ExpectFit("tictactoe-hint")

	t.resume("tictactoe", `{"size":3,"line":3}`, `"5","2","1","4"`)
	t.Type(fyne.Key9)
	t.Clock.Advance(1500 * time.Millisecond)
	t.ExpectFit("tictactoe-shout")
	t.Settle()
	t.ExpectFit("tictactoe-won")
	t.press("review.title")
	t.ExpectFit("review-waiting")
	t.Settle()
	t.press("review.next-notable")
	t.ExpectFit("tictactoe-review")
	t.visit("tictactoe-summary", "review.summary")
	t.Type(fyne.KeyEscape, fyne.KeyEscape)
	t.press("history.title", "tictactoe.short")
	t.Settle()
	t.ExpectFit("tictactoe-history")
	t.visit("history-clear", "app.menu", "history.clear")
}

func tourYutnori(t tour) {
	t.press("yutnori.title")
	t.ExpectFit("yutnori-setup")
	t.visit("yutnori-how", "app.how-to")
	t.visit("yutnori-house-rules", "yutnori.house-rules")
	t.press("home.way-screen")
	t.ExpectFit("yutnori-teams")
	t.press("people.add-side", "people.add-side", "yutnori.side-4", "people.face-tiger")
	t.ExpectFit("yutnori-teams-four")
	t.visit("yutnori-teams-rules", "people.change")
	t.visit("stakes", "people.change", "stake.title", "stake.ready-own")
	t.Type(fyne.KeyEscape)
	t.visit("yutnori-add-person", "people.add-person", "people.add")
	t.press("app.start")
	t.ExpectFit("yutnori-new")
	t.visit("yutnori-menu", "app.menu")
	t.visit("yutnori-rules", "app.menu", "yutnori.rules-in-force")
}

func tourYutnoriTeams(t tour) {
	var sides []string
	for _, name := range []string{"우리 집에서 제일 잘 던지는 편", "The Cousins from Busan"} {
		var members []string
		for i := range 12 {
			members = append(members, fmt.Sprintf(`"%d %s Wilhelmina"`, i, name))
		}
		sides = append(sides, fmt.Sprintf(`{"name":"%s","members":[%s]}`, name, strings.Join(members, ",")))
	}
	write(t, t.Config, "yutnori.setup.json",
		`{"version":2,"data":{"options":{"rules":{"pieces":1},"realSticks":true,"sides":[`+strings.Join(sides, ",")+`]}}}`)
	t.Restart()
	t.press("yutnori.title", "home.way-screen")
	t.ExpectFit("teams-of-twelve")
	t.Press("0 The Cousins from Busan Wilhelmina")
	t.ExpectFit("teams-person")
	t.visit("teams-name-and-face", "people.name-and-face")
	t.press("app.start")
	t.ExpectFit("teams-playing")
	t.press("app.menu", "yutnori.referee")
	t.Press(t.book.Count("yutnori.referee-waiting", 1), t.book.Count("yutnori.referee-finished", 0))
	t.Settle()
	t.ExpectFit("teams-won")
}

func tourYutnoriDuel(t tour) {
	const duel = `{"rules":{"pieces":4},"sides":[{},{"computer":"beginner"}]}`
	t.resume("yutnori", duel, `"mo*2","gae","mo:w-5","mo:w-5","gae:w-2","yut*2","do","yut:w-4","yut:4-8","do:w-1","yut","geol"`)
	t.ExpectFit("yutnori-choose")
	t.press("app.hint")
	t.Settle()
	t.ExpectFit("yutnori-hint")
	t.press("coach.show-numbers")
	t.Settle()
	t.ExpectFit("yutnori-hint-numbers")
	t.press("app.back")
	t.ExpectFit("home-yutnori")
}

func tourYutnoriCrowd(t tour) {
	const crowd = `{"rules":{"pieces":4,"nak":true},"realSticks":true,"sides":[
		{"name":"WWWWWWWWWWWWWWWWWWWWWWWW","members":["우리 집에서 제일 잘 던지는 할머니"]},{"name":"🐯 <b>&\n팀"},{},{"computer":"master"}]}`
	t.resume("yutnori", crowd, ``)
	if !t.hurried {
		t.press("app.menu", "yutnori.show-chances")
	}
	t.Settle()
	t.ExpectFit("yutnori-real-sticks")
	t.press("yutnori.throw-backdo")
	t.Settle()
	t.ExpectFit("yutnori-passed")
	t.resume("yutnori", crowd, `"do","do:w-1","gae","gae:w-2","geol","geol:w-3","yut","nak","yut:w-4",
		"yut*12","mo*3","do","yut:w-4","gae","gae:w-2","backdo","do:2-3","gae"`)
	t.press("app.menu", "settings.title", "yutnori.station-names", "app.close")
	t.Type(fyne.KeyRight)
	t.Settle()
	t.ExpectFit("yutnori-full-bank")
}

func tourYutnoriEnd(t tour) {
	t.resume("yutnori", `{"rules":{"pieces":2},"sides":[{"name":"우리 집에서 제일 잘 던지는 편"},{"computer":"master"}]}`,
		`"mo","gae","mo:w-5","gae:w-2","do","do:w-1","mo*2","yut*2","geol","geol:5-23","yut:23-f","mo:2-7","mo:7-12","yut:12-16"`)
	for !t.Shows(t.book.Say("app.again")) {
		t.Type(fyne.KeySpace)
		t.Settle()
	}
	t.ExpectFit("yutnori-over")
	t.press("review.title")
	t.Settle()
	t.ExpectFit("yutnori-summary")
	t.press("coach.show-numbers")
	t.ExpectFit("yutnori-summary-numbers")
	t.visit("yutnori-find", "coach.find")
	t.press("review.step-through")
	for stop := range 3 {
		if t.hurried && stop > 0 {
			break
		}
		t.press("review.next-notable")
		t.Settle()
		t.ExpectFit(fmt.Sprint("yutnori-review-", stop))
	}
	t.Type(fyne.KeyEscape, fyne.KeyEscape)
	t.press("history.title")
	t.Settle()
	t.ExpectFit("yutnori-history")
	t.press("history.figures")
	t.Settle()
	t.ExpectFit("yutnori-figures")
}

func tourYutnoriLesson(t tour) {
	t.press("lesson.title")
	for _, scene := range lesson.Scenes() {
		for step := 0; step <= len(scene.Steps); step++ {
			t.ExpectFit(fmt.Sprint("lesson-", scene.Name, "-", step))
			if t.Button(t.book.Say("yutnori.choose-for-me")) != nil {
				t.press("yutnori.choose-for-me")
			}
			t.Type(fyne.KeyReturn)
			t.Settle()
		}
	}
}

func tourYutnoriPuzzle(t tour) {
	t.press("coach.training")
	t.Settle()
	t.ExpectFit("training")
	t.press("app.close", "coach.daily")
	t.ExpectFit("puzzle")
	t.press("coach.show")
	t.Settle()
	t.ExpectFit("puzzle-shown")
	for t.Button(t.book.Say("coach.next")) == nil {
		t.press("coach.move-short")
		t.Settle()
	}
	t.ExpectFit("puzzle-answered")
}

func tourYutnoriAnalysis(t tour) {
	t.press("coach.training", "coach.analysis", "yutnori.throw-backdo")
	t.ExpectFit("analysis-refused")
	t.press("coach.clear", "app.ok")
	t.Settle()
	t.ExpectFit("analysis-throwing")
	t.resume("yutnori", `{"rules":{"pieces":4},"sides":[{},{}],"from":"w,5,5,10/w,3,8,22 1 backdo,gae,yut move"}`, ``)
	t.press("app.menu", "coach.analysis")
	t.Settle()
	t.Type(fyne.KeyLeft)
	t.ExpectFit("analysis")
}

func tourYutnoriMarking(t tour) {
	tapCentre := func() {
		isOther := func(w fyne.Widget) bool { return fmt.Sprintf("%T", w) != "*board.Plan" }
		plans := slices.DeleteFunc(uitest.Find[fyne.Widget](t.App), isOther)
		t.Tap(plans[0], .5, .5)
	}
	t.press("yutnori.title", "yutnori.house-rules", "yutnori.preset-festival", "yutnori.own-board")
	t.ExpectFit("yutnori-own-board")
	tapCentre()
	t.ExpectFit("yutnori-mark")
	t.visit("yutnori-jump", "yutnori.mark-jump.title")
	tapCentre()
	t.visit("yutnori-missions", "yutnori.mark-mission.title")
}

func tourYutnoriEvening(t tour) {
	options := `{"rules":{"pieces":1,"marks":"pit=29,twin=12,jump=7-25"},"realSticks":true,"series":{"bestOf":3,"wins":[1,0,1,0]},
		"missions":[{"at":2,"text":"` + strings.Repeat("노래하기 ", 16) + `"}],
		"sides":[{"name":"큰집","members":["할머니","민준"]},{"name":"작은집"},{},{"computer":"master"}]}`
	t.resume("yutnori", options, `"put2:w-9","gae"`)
	t.ExpectFit("yutnori-marked")
	t.visit("yutnori-referee", "app.menu", "yutnori.referee")
	t.visit("yutnori-players", "app.menu", "yutnori.change-players")
	t.Type(fyne.KeySpace)
	t.Settle()
	t.ExpectFit("yutnori-mission")
	t.resume("yutnori", options, `"put1:w-f"`)
	t.ExpectFit("yutnori-first")
	t.resume("yutnori", options, `"mo","do","mo:w-5","do:5-21","put1:21-f","play-on","put3:w-f","put2:w-f"`)
	t.ExpectFit("yutnori-podium")
	t.visit("yutnori-story", "yutnori.story")
}

func tourYutnoriStake(t tour) {
	options := `{"rules":{"pieces":1},"realSticks":true,"minutes":10,"series":{"bestOf":3,"wins":[1,1,1]},
		"stake":{"text":"` + strings.Repeat("떡국 끓이기 ", 8) + `"},
		"sides":[{"name":"큰집","members":["할머니","민준","서연"]},{"name":"작은집"},{"computer":"master"}]}`
	t.resume("yutnori", options, ``)
	t.ExpectFit("yutnori-decider")
	t.resume("yutnori", options, `"time-up","geol","geol:w-3"`)
	t.ExpectFit("yutnori-last-round")
	t.press("app.menu", "yutnori.just-sticks")
	t.Type(fyne.KeySpace)
	t.Settle()
	t.ExpectFit("yutnori-sticks")
	t.resume("yutnori", options, `"time-up","geol","geol:w-3","do","do:w-1","gae","gae:w-2"`)
	t.ExpectFit("yutnori-on-time")
	t.press("app.menu", "podium.title")
	t.Settle()
	t.ExpectFit("podium")
}

// tourRealTime plays a game from its set-up sheet to a loss, and then replays it.
func tourRealTime(t tour, game string) {
	t.ExpectFit(game + "-setup")
	t.visit(game+"-how", "app.how-to")
	t.press("app.start")
	t.ExpectFit(game + "-waiting")
	t.visit(game+"-menu", "app.menu")
	t.Type(fyne.KeyUp)
	t.Clock.Advance(300 * time.Millisecond)
	t.ExpectFit(game + "-running")
	t.Type(fyne.KeyP)
	t.ExpectFit(game + "-paused")
	t.Type(fyne.KeyEscape)
	t.ExpectFit(game + "-resume")
	t.press("home.resume", "realtime.resume")
	t.ExpectFit(game + "-countdown")
	t.Settle()
	t.ExpectFit(game + "-over")
	t.press("app.back", "history.title", game+".short")
	t.Settle()
	t.ExpectFit(game + "-history")
	t.press("history.figures")
	t.Settle()
	t.ExpectFit(game + "-figures")
	t.Window.OpenRecord([]byte(read(t, t.Config, game+".save.json")))
	t.ExpectFit(game + "-replay")
	t.Settle()
	t.ExpectFit(game + "-replayed")
}

func tourJourney(t tour) {
	t.press("journey.title")
	tourRealTime(t, "journey")
}
