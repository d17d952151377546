package tictactoeview

import (
	"cmp"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/gamecore/tictactoe"
	"madang/gamecore/turnbased"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

func markIn(seat int) tictactoe.Mark { return tictactoe.X + tictactoe.Mark(seat) }

func opponentFace(level tictactoe.Level) people.Face {
	return turnbased.OpponentFace(tictactoe.Definition.Levels(), level)
}

func levelName(env *screen.Env, level tictactoe.Level) string {
	if level == tictactoe.Person || level == tictactoe.People {
		return env.Say("tictactoe.level-people")
	}
	return cast.Name(env.Book, opponentFace(level))
}

// nameOf names who has a mark, if that is known.
func (s standing) nameOf(env *screen.Env, mark tictactoe.Mark) string {
	if s.isComputer(mark) {
		return levelName(env, s.options.Computer)
	}
	return cmp.Or(words.Name(s.seat(mark).Guest), words.Name(s.options.Players[mark.Seat()].Name))
}

// faceOf returns the face of who has a mark, if that is known.
func (s standing) faceOf(mark tictactoe.Mark) people.Face {
	if s.isComputer(mark) {
		return opponentFace(s.options.Computer)
	}
	return s.options.Players[mark.Seat()].Face
}

func (s standing) moodOf(mark tictactoe.Mark) cast.Mood {
	switch winner := s.board.Winner(); {
	case winner == mark:
		return cast.Glad
	case winner != tictactoe.None:
		return cast.Sulking
	case !s.board.Over() && s.board.Turn() == mark:
		return cast.Thinking
	}
	return cast.Calm
}

// betweenFaces puts the tally between the faces of X and O, where it is wide enough.
func betweenFaces(p *screen.Page, shown screen.Value[standing], tally fyne.CanvasObject) fyne.CanvasObject {
	portrait := func(mark tictactoe.Mark) fyne.CanvasObject {
		picture := controls.NewPicture(func(c paint.Canvas) {
			if s := shown.Now(); s.faceOf(mark) != "" {
				cast.InMood(s.faceOf(mark), s.moodOf(mark))(c)
			}
		})
		p.Bind(picture.Repaint, shown)
		return layout.Sized(44, 0, picture)
	}
	x, o := portrait(tictactoe.X), portrait(tictactoe.O)
	row := layout.Row(0, x, layout.Grow(tally), o)
	heightFor := func(width float32) float32 {
		for _, face := range []fyne.CanvasObject{x, o} {
			layout.SetVisible(face, width >= look.Zoom(280))
		}
		return layout.HeightFor(row, width)
	}
	return layout.Fitted(heightFor, layout.Arrange(func(size fyne.Size) {
		heightFor(size.Width)
		row.Resize(size)
	}, row))
}
