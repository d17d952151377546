package tictactoeview

import (
	"cmp"

	"madang/gamecore/people"
	"madang/gamecore/tictactoe"
	"madang/gamecore/turnbased"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/turns"
	"madang/widgets/internal/words"
	"madang/widgets/tictactoeview/internal/board"
	"madang/widgets/tictactoeview/internal/stage"
)

// ownFace is that of whoever plays the computer, and has given no name.
const ownFace people.Face = "rabbit"

var marks = [2]tictactoe.Mark{tictactoe.X, tictactoe.O}

// standing is the game as far as it has been shown.
type standing struct {
	board.Move
	options           tictactoe.Options
	tally             tictactoe.Tally
	canUndo, practice bool
	// debtor is the mark to which the stake has fallen.
	debtor tictactoe.Mark
	remote turns.RemoteSeats
}

func standingOf(game *tictactoe.Record) standing {
	s := standing{
		Move: board.At(game.State()), options: game.Options(), debtor: tictactoe.Debtor(game),
		tally: tictactoe.TallyOf(game), canUndo: tictactoe.Definition.UndoPoint(game) >= 0, practice: game.Practice,
	}
	if moves := game.Moves(); len(moves) > 0 {
		s.Latest = moves[len(moves)-1]
	}
	return s
}

func (s standing) seat(mark tictactoe.Mark) turns.Seat { return s.remote.Seat(mark.Seat()) }

func (s standing) isComputer(mark tictactoe.Mark) bool {
	return s.options.Computer != tictactoe.Person && mark == s.options.ComputerMark
}

// isHere tells whether a mark is played by a person at this device.
func (s standing) isHere(mark tictactoe.Mark) bool {
	return !s.isComputer(mark) && !s.seat(mark).Elsewhere
}

// isYou tells whether a mark is the only one played here, so that its player can be spoken to.
func (s standing) isYou(mark tictactoe.Mark) bool {
	return s.isHere(mark) && s.isHere(tictactoe.X) != s.isHere(tictactoe.O)
}

// isRival tells whether a mark's win is nothing for those at this device to cheer.
func (s standing) isRival(mark tictactoe.Mark) bool {
	return s.isComputer(mark) || s.seat(mark).Elsewhere && s.remote.Plays
}

func (s standing) awaitsHand() bool { return !s.Position.Over() && s.isHere(s.Position.Turn()) }

func opponentFace(level tictactoe.Level) people.Face {
	return turnbased.OpponentFace(tictactoe.Definition.Levels(), level)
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
	face := s.options.Players[mark.Seat()].Face
	switch {
	case s.isComputer(mark):
		return opponentFace(s.options.Computer)
	case s.isYou(mark):
		return cmp.Or(face, ownFace)
	}
	return face
}

// moodOf follows who has won the game, or has just won a small board.
func (s standing) moodOf(mark tictactoe.Mark) cast.Mood {
	winner := s.Position.Winner()
	if s.Claims() && !s.Position.Over() {
		winner = s.Position.At(s.Latest)
	}
	switch {
	case winner == mark:
		return cast.Glad
	case winner != tictactoe.None:
		return cast.Sulking
	case !s.Position.Over() && s.Position.Turn() == mark && !s.isYou(mark):
		return cast.Thinking
	}
	return cast.Calm
}

// upMark returns the mark in turn, or at the end the winner.
func (s standing) upMark() tictactoe.Mark {
	if s.Position.Over() {
		return s.Position.Winner()
	}
	return s.Position.Turn()
}

// players returns the cards of X and O, with their wins so far.
func (s standing) players(env *screen.Env) (players [2]stage.Player) {
	wins := [2]int{s.tally.X, s.tally.O}
	for seat, mark := range marks {
		player := stage.Player{
			Name: s.nameOf(env, mark), Detail: markName(mark) + " · " + env.Count("tictactoe.wins", wins[seat]),
			Face: s.faceOf(mark), Mood: s.moodOf(mark), IsUp: s.upMark() == mark,
		}
		switch {
		case player.Name != "":
		case s.isYou(mark):
			player.Name = env.Say("app.you")
		default:
			player.Name, player.Detail = markName(mark), env.Count("tictactoe.wins", wins[seat])
		}
		players[seat] = player
	}
	return players
}
