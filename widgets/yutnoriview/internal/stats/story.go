package stats

import (
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/story"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/podium"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/text"
)

// EndingOf returns what a podium tells of a finished game, or of the series that it has ended.
func EndingOf(env *screen.Env, game *yutnori.Record) podium.Ending {
	names, s := text.NewNamer(env, game.Options()), scene.StandingOf(game)
	ending := podium.Ending{
		Game: s.Options.Game(), Title: env.Say("podium.winner"), Score: names.Series(s.Score),
		Places: names.Places(s.State.Places()), Details: detailsOf(names, game), Date: game.Started,
	}
	if s.IsFinal {
		ending.Title = env.Say("podium.champion")
		ending.Places = names.Places(yutgame.Ranking(game))
	}
	if len(s.Debtors) > 0 {
		ending.Stake = s.Options.Stake
		ending.Last = names.Sides(s.Debtors)
	}
	return ending
}

// detailsOf returns a game's places, and then its feats.
func detailsOf(names text.Namer, game *yutnori.Record) (details []podium.Detail) {
	for place, seat := range game.State().Places() {
		who := names.Side(seat)
		if members := names.Members(seat); members != "" {
			who += " (" + members + ")"
		}
		details = append(details, podium.Detail{Caption: text.PlaceName(names.Env, place), Text: who})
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
			caption := names.Env.Count(f.key, f.Count)
			details = append(details, podium.Detail{Caption: caption, Text: strings.Join(players, " · ")})
		}
	}
	return details
}

// OpenStory opens the sheet that tells how a finished game went.
func OpenStory(env *screen.Env, game *yutnori.Record) {
	env.Push(func(p *screen.Page) {
		names, s, ending := text.NewNamer(env, game.Options()), scene.StandingOf(game), EndingOf(env, game)
		steps := controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
			podium.Steps(c, geom.Box(size), ending.Places)
		})
		rows := layout.Column(look.Gap, layout.Sized(0, 120, steps),
			controls.Heading(names.Outcome(s.State.Winner(), s.IsFinal), 22).Centred().Within(0))
		lines := []string{ending.Score, names.Owed(s.Debtors)}
		if s.State.TimedOut() {
			lines = append(lines, env.Say("yutnori.won-on-time"))
		}
		for _, line := range lines {
			if line != "" {
				rows.Add(controls.Body(line).Centred())
			}
		}
		for _, detail := range ending.Details {
			rows.Add(controls.Card(layout.Column(0, controls.Note(detail.Caption),
				controls.Heading(detail.Text, 17).Within(0))))
		}
		p.AsSheet(env.Say("yutnori.story"), rows)
		p.Footer = ending.SaveButton(env).Styled(controls.Main)
	})
}
