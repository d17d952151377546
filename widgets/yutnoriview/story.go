package yutnoriview

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
)

// story is what is told of a finished game, on a sheet and in a picture alike.
type story struct {
	places           []uint8
	headline, series string
	// lines are the places, and then the feats.
	lines []storyLine
}

type storyLine struct{ title, who string }

func storyOf(env *screen.Env, game *yutnori.Record) story {
	names, s := namer{env, game.Options()}, standingOf(game)
	told := story{places: s.state.Places(), headline: names.outcome(s), series: names.series(s)}
	for place, seat := range told.places {
		who := names.side(seat)
		if members := names.members(seat); members != "" {
			who += " (" + members + ")"
		}
		told.lines = append(told.lines, storyLine{placeName(env, place), who})
	}
	feats := flow.StoryOf(game)
	for _, f := range []struct {
		key string
		flow.Feat
	}{
		{"yutnori.feat-catches", feats.Catches}, {"yutnori.feat-caught", feats.Caught},
		{"yutnori.feat-yut-mo", feats.YutAndMo}, {"yutnori.feat-comeback", feats.Comeback},
	} {
		var players []string
		for _, player := range f.Players {
			players = append(players, names.member(player))
		}
		if f.Count > 0 {
			told.lines = append(told.lines, storyLine{env.Count(f.key, f.Count), strings.Join(players, " · ")})
		}
	}
	return told
}

func placeName(env *screen.Env, place int) string {
	return env.Say("yutnori.place-" + strconv.Itoa(place+1))
}

func (g *game) openStory() {
	env, game := g.env, g.model.Game()
	env.Push(func(p *screen.Page) {
		told := storyOf(env, game)
		podium := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) { art.Podium(c, boxAt(fyne.Position{}, size), told.places) })
		rows := layout.Column(look.Gap, layout.Sized(0, 120, podium), controls.Heading(told.headline, 22).Centred().Within(0))
		if told.series != "" {
			rows.Add(controls.Body(told.series).Centred())
		}
		for _, line := range told.lines {
			rows.Add(controls.Card(layout.Column(0, controls.Note(line.title), controls.Heading(line.who, 17).Within(0))))
		}
		p.Sheet, p.Title, p.Content = true, env.Say("yutnori.story"), rows
		p.Footer = controls.NewButton(env.Say("yutnori.save-picture"), func() {
			env.SaveFile(game.Options().Game(), ".png", told.poster(env.Say("app.name")+" · "+game.Started.Local().Format(time.DateOnly)))
		}).Styled(controls.Main)
	})
}
