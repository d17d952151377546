package tictactoeview

import (
	"time"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/turns"
	"madang/widgets/tictactoeview/internal/art"
	"madang/widgets/tictactoeview/internal/board"
	"madang/widgets/tictactoeview/internal/stage"
)

const (
	markTime  = 280 * time.Millisecond
	claimTime = 380 * time.Millisecond
	lineTime  = 360 * time.Millisecond
	// A person's win is shouted for longer than a computer's.
	cheerTime, gloatTime = 2600 * time.Millisecond, 1500 * time.Millisecond
	// replyDelay lets the player see their own mark before the computer's.
	replyDelay = 230 * time.Millisecond
)

// easel is what is on the stage, in a game or in a puzzle.
type easel struct {
	env      *screen.Env
	standing screen.Value[standing]
	choice   screen.Value[board.Choice]
	progress screen.Value[stage.Progress]
	call     screen.Value[*stage.Call]
}

func newEasel(env *screen.Env) *easel {
	return &easel{
		env: env, standing: screen.NewValue(standing{}), choice: screen.NewValue(board.NoChoice()),
		progress: screen.NewValue(stage.Finished()), call: screen.NewValue[*stage.Call](nil),
	}
}

func (e *easel) picture() board.Picture {
	return board.Picture{Move: e.standing.Now().Move, Choice: e.choice.Now()}
}

// bind keeps a stage's board and shout up to date.
func (e *easel) bind(p *screen.Page, s *stage.Stage) {
	p.Content = s.Container
	p.Bind(func() { s.Board.Update(e.picture()) }, e.standing, e.choice)
	screen.Bind(p, e.call, s.Announce)
	screen.Bind(p, e.progress, s.SetProgress)
}

// rest shows a position with nothing moving.
func (e *easel) rest(shown standing) {
	e.choice.Publish(board.NoChoice())
	e.call.Publish(nil)
	e.standing.Publish(shown)
	e.progress.Publish(stage.Finished())
}

// beat is one part of showing a move, and how far it has got.
type beat struct {
	length   time.Duration
	sound    sound.Effect
	progress *float32
}

// scene shows the move that led to a standing: the mark, a small board that it won, a winning line and the shout.
func (e *easel) scene(shown standing, call *stage.Call) turns.Scene {
	progress := stage.Finished()
	beats := []beat{{markTime, sound.Mark, &progress.Mark}}
	if shown.Claims() {
		beats = append(beats, beat{claimTime, sound.Stack, &progress.Claim})
	}
	if call != nil {
		shout := beat{gloatTime, sound.Lose, &progress.Shout}
		if call.IsGlad {
			shout.length, shout.sound = cheerTime, sound.Revel
		}
		beats = append(beats, beat{lineTime, sound.Sticks, &progress.Line}, shout)
	}
	var length time.Duration
	for _, b := range beats {
		length += b.length
	}
	sounded := -1
	frame := func(fraction float64) {
		now, start, reached := float32(fraction)*float32(length), time.Duration(0), 0
		for i, b := range beats {
			*b.progress = clock.Phase(now, float32(start), float32(start+b.length))
			start += b.length
			if *b.progress > 0 {
				reached = i
			}
		}
		e.progress.Publish(progress)
		if reached > sounded { // of the beats that were hurried past, only the last is heard
			sounded = reached
			e.env.Sound(beats[reached].sound)
		}
	}
	return turns.Scene{Length: e.env.Motion(length), Frame: frame, Begin: func() { e.begin(shown, call) }}
}

// begin clears what was pointed out, but for a cursor that may be wanted for the next move.
func (e *easel) begin(shown standing, call *stage.Call) {
	kept := board.NoChoice()
	if shown.Position.Kind() != tictactoe.Ultimate {
		kept.Cursor = e.choice.Now().Cursor
	}
	e.choice.Publish(kept)
	e.call.Publish(call)
	e.standing.Publish(shown)
}

// callFor returns what is shouted at a win, and nil for any other standing.
func callFor(env *screen.Env, s standing, aside string) *stage.Call {
	winner := s.Position.Winner()
	if winner == tictactoe.None {
		return nil
	}
	call := &stage.Call{Won: s.Position, IsGlad: !s.isRival(winner)}
	call.Shout = courtyard.Shout{Word: env.Say("tictactoe.shout"), Aside: aside, Colour: art.InkOf(winner)}
	if face := s.faceOf(winner); face != "" {
		call.Figure = cast.InMood(face, cast.Glad)
	}
	return call
}
