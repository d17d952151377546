package stats

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/story"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/zone"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/text"
)

// tale is what is told of a finished game, on a sheet and in a picture alike.
type tale struct {
	places           []uint8
	headline, series string
	// lines are the places, and then the feats.
	lines []taleLine
}

type taleLine struct{ title, who string }

func taleOf(env *screen.Env, game *yutnori.Record) tale {
	names, s := text.NewNamer(env, game.Options()), scene.StandingOf(game)
	told := tale{
		places: s.State.Places(), headline: names.Outcome(s.State.Winner(), s.IsFinal), series: names.Series(s.Score),
	}
	for place, seat := range told.places {
		who := names.Side(seat)
		if members := names.Members(seat); members != "" {
			who += " (" + members + ")"
		}
		told.lines = append(told.lines, taleLine{text.PlaceName(env, place), who})
	}
	feats := story.Of(game)
	for _, f := range []struct {
		key string
		story.Feat
	}{
		{"yutnori.feat-catches", feats.Catches}, {"yutnori.feat-caught", feats.Caught},
		{"yutnori.feat-yut-mo", feats.YutAndMo}, {"yutnori.feat-comeback", feats.Comeback},
	} {
		var players []string
		for _, player := range f.Players {
			players = append(players, names.Member(player))
		}
		if f.Count > 0 {
			told.lines = append(told.lines, taleLine{env.Count(f.key, f.Count), strings.Join(players, " · ")})
		}
	}
	return told
}

// OpenStory opens the sheet that tells how a finished game went.
func OpenStory(env *screen.Env, game *yutnori.Record) {
	env.Push(func(p *screen.Page) {
		told := taleOf(env, game)
		podium := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
			art.Podium(c, geom.Box(size), told.places)
		})
		rows := layout.Column(look.Gap, layout.Sized(0, 120, podium),
			controls.Heading(told.headline, 22).Centred().Within(0))
		if told.series != "" {
			rows.Add(controls.Body(told.series).Centred())
		}
		for _, line := range told.lines {
			rows.Add(controls.Card(layout.Column(0, controls.Note(line.title),
				controls.Heading(line.who, 17).Within(0))))
		}
		p.Sheet, p.Title, p.Content = true, env.Say("yutnori.story"), rows
		p.Footer = controls.NewButton(env.Say("yutnori.save-picture"), func() {
			env.SaveFile(game.Options().Game(), ".png",
				told.poster(env.Say("app.name")+" · "+zone.Local(game.Started).Format(time.DateOnly)))
		}).Styled(controls.Main)
	})
}
