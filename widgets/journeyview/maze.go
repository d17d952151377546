package journeyview

import (
	"fmt"
	"time"

	"madang/gamecore/journey"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Today is the day's maze.
func (g *game) Today() catalog.Challenge {
	return catalog.Challenge{Title: g.env.Say("journey.maze"), Art: drawMazeSign, Open: g.openMaze}
}

// drawMazeSign is plain enough to be read at the size of a word.
func drawMazeSign(c paint.Canvas) {
	c.Box(paint.Pt(0, 0), 1, 1, .2, hill)
	c.Line(.08, ridge, paint.Pt(.16, .84), paint.Pt(.16, .16), paint.Pt(.84, .16),
		paint.Pt(.84, .84), paint.Pt(.42, .84))
	c.Star(paint.Pt(.5, .52), .28, gold)
}

// openMaze goes on with the day's maze, or starts it at the difficulty and the pace that were last chosen.
func (g *game) openMaze() {
	day := g.env.Today().Day(name, g.env.Now())
	options, err := atlas().Maze(day, g.chosen().Difficulty)
	if err != nil {
		panic(fmt.Sprintf("journeyview: the embedded mazes are broken: %v", err))
	}
	options.Slow = g.isSlow()
	g.env.Replace(name, func() {
		if g.Unfinished() && atlas().IsMazeOf(day, g.run.Slot.Saved().Options()) {
			g.Open()
		} else {
			g.run.Start(options)
		}
	})
}

// shareItem offers a day's cleared maze as a line of text, or as a game to beat.
func (g *game) shareItem(played *journey.Record, when time.Time) screen.MenuItem {
	return g.item("today.share", func() {
		s := played.State()
		result := g.env.Say("journey.maze-result", words.With{
			"Pace": g.paceName(played.Options()), "Grade": s.Grade().String(), "Time": seconds(s, s.Steps()),
		})
		g.env.ShareResult(name, when, result, played)
	})
}
