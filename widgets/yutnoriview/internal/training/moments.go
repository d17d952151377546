package training

import (
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/story"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/board"
)

// moments returns a card for each moment that decided the game, which leads to it on the board.
func (s subject) moments(verdict *coach.Review, open func(index int)) []fyne.CanvasObject {
	var cards []fyne.CanvasObject
	for _, moment := range story.MomentsOf(s.Game, verdict) {
		title, _ := s.Comment(moment.Index, nil)
		picture := layout.Sized(68, 68, controls.NewPicture(func(c paint.Canvas) { s.drawMoment(c, moment) }))
		told := layout.Middle(controls.Titled(title, s.momentNote(moment)))
		content := layout.Pad(6, 6, layout.Row(look.Gap, picture, layout.Grow(told)))
		cards = append(cards, controls.NewCardButton(title, content, func() { open(moment.Spent) }))
	}
	if len(cards) == 0 {
		return nil
	}
	return []fyne.CanvasObject{controls.Captioned(s.Env.Say("coach.moments"), cards...)}
}

func (s subject) momentNote(moment story.Moment) string {
	var sentences []string
	switch {
	case moment.IsMistake:
		sentences = append(sentences, s.Env.Say("coach.moment-mistake"))
	case moment.Effect != "":
		sentences = append(sentences, s.Env.Say("coach.moment-"+string(moment.Effect)))
	}
	helped := s.Env.Say("coach.moment-helped", words.With{"Name": s.names.Side(moment.Helped)})
	if s.names.IsYou(moment.Helped) {
		helped = s.Env.Say("coach.moment-helped-you")
	}
	return strings.Join(append(sentences, helped), " ")
}

func (s subject) drawMoment(c paint.Canvas, moment story.Moment) {
	state, move := s.states[moment.Spent], s.Game.Moves()[moment.Spent]
	board.Draw(c, s.Env, s.Game.Options())
	if move.SpendsThrow() {
		line := []paint.Point{art.Place(move.From)}
		for _, station := range state.Route(move) {
			line = append(line, art.Place(station))
		}
		c.Line(.05, art.Lacquers[state.Seat].Top, line...)
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if seat, count := state.Occupant(station); count > 0 {
			board.DrawPieceAt(c, seat, station)
		}
	}
}
