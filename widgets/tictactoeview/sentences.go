package tictactoeview

import (
	"cmp"
	"strconv"
	"strings"

	"madang/gamecore/tictactoe"
	"madang/gamecore/tictactoe/guide"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/stakes"
	"madang/widgets/internal/words"
	"madang/widgets/tictactoeview/internal/board"
	"madang/widgets/tictactoeview/internal/stage"
)

func markName(mark tictactoe.Mark) string { return strings.ToUpper(mark.String()) }

func levelName(env *screen.Env, level tictactoe.Level) string {
	if level == tictactoe.Person || level == tictactoe.People {
		return env.Say("tictactoe.level-people")
	}
	return cast.Name(env.Book, opponentFace(level))
}

// kindKey names a kind in message keys.
func kindKey(kind tictactoe.Kind) string { return cmp.Or(string(kind), "classic") }

func variantName(env *screen.Env, v tictactoe.Variant) string {
	size := strconv.Itoa(v.Size)
	return size + "×" + size + " · " + env.Count("tictactoe.in-a-row", v.Line)
}

// boardName names a kind, or for Classic its board.
func boardName(env *screen.Env, o tictactoe.Options) string {
	if o.Kind == tictactoe.Classic {
		return variantName(env, o.Variant())
	}
	return env.Say("tictactoe.kind-" + kindKey(o.Kind))
}

func title(env *screen.Env, kind tictactoe.Kind) string {
	if kind == tictactoe.Classic {
		return env.Say("tictactoe.title")
	}
	return env.Say("tictactoe.title-" + kindKey(kind))
}

// gameName says on which board a game is played, and what the cards' wins leave out.
func gameName(env *screen.Env, s standing) string {
	parts := []string{boardName(env, s.options)}
	if s.tally.Draws > 0 {
		parts = append(parts, env.Count("tictactoe.draws", s.tally.Draws))
	}
	if s.practice {
		parts = append(parts, env.Say("app.practice"))
	}
	return strings.Join(parts, " · ")
}

// status says whose turn it is, or how the game ended.
func status(env *screen.Env, s standing) string {
	mark := s.upMark()
	if mark == tictactoe.None {
		return env.Say("tictactoe.drawn")
	}
	name, hasWon := s.nameOf(env, mark), s.Position.Over()
	switch {
	case hasWon && s.isYou(mark):
		return env.Say("app.you-win")
	case hasWon && name != "":
		return env.Say("tictactoe.winner", words.With{"Name": name})
	case hasWon:
		return env.Say("tictactoe.mark-wins", words.With{"Mark": markName(mark)})
	case s.isComputer(mark):
		return env.Say("tictactoe.computer-thinks", words.With{"Name": name})
	case s.isYou(mark):
		return env.Say("tictactoe.your-move")
	}
	return env.Say("tictactoe.mark-moves", words.With{"Mark": cmp.Or(name, markName(mark))})
}

// caption is the status over the one note that matters most now.
func caption(env *screen.Env, s standing, pointed board.Choice, tip guide.Tip) stage.Caption {
	said := stage.Caption{Line: status(env, s), Mark: s.upMark()}
	shown, isVanishing := board.Picture{Move: s.Move, Choice: pointed}, s.Position.Kind() == tictactoe.Vanishing
	task := taskOf(env, shown)
	if task != "" && s.isYou(said.Mark) {
		said.Line, task = task, env.Say("tictactoe.tip-sends")
	}
	switch {
	case s.debtor != tictactoe.None:
		said.Note = stakes.Owed(env, s.options.Stake, cmp.Or(s.nameOf(env, s.debtor), markName(s.debtor)))
	case isVanishing && s.Position.Over() && said.Mark == tictactoe.None:
		said.Note = env.Say("tictactoe.repeated")
	case !s.awaitsHand():
		said.Note = aside(env, s, "")
	case shown.Aims():
		said.Note = aimNote(env, shown)
	case pointed.Advice != nil:
		said.Note = hintNote(env, s.Position.Kind(), pointed.Advice[0])
	case isVanishing && s.Position.Repeats() > 1:
		said.Note, said.IsTip = env.Say("tictactoe.repeating"), true
	case tip != guide.NoTip:
		said.Note, said.IsTip = env.Count("tictactoe.tip-"+string(tip), s.options.Line), true
	default:
		said.Note = aside(env, s, task)
	}
	return said
}

// aside tells what is at stake, else reminds of a task, and else names the game.
func aside(env *screen.Env, s standing, task string) string {
	if s.options.Stake.IsSet() && !s.practice {
		return stakes.Line(env, s.options.Stake)
	}
	return cmp.Or(task, gameName(env, s))
}

// taskOf says what to do among the small boards, and is empty for the other kinds.
func taskOf(env *screen.Env, shown board.Picture) string {
	switch len(shown.Lit()) {
	case 0:
		return ""
	case 1:
		return env.Say("tictactoe.play-in-lit")
	}
	return env.Say("tictactoe.pick-a-board")
}

func aimNote(env *screen.Env, shown board.Picture) string {
	switch len(shown.Position.Sends(shown.Cursor)) {
	case 0:
		return env.Say("tictactoe.aim-ends")
	case 1:
		return env.Say("tictactoe.aim-sends")
	}
	return env.Say("tictactoe.aim-frees")
}

// hintNote says what the best cells lead to.
func hintNote(env *screen.Env, kind tictactoe.Kind, best tictactoe.Verdict) string {
	switch {
	case best.Outcome == tictactoe.Unproved:
		return env.Say("tictactoe.hint-estimate")
	case best.Outcome == tictactoe.Win && kind == tictactoe.Vanishing:
		return env.Count("tictactoe.hint-wins-in", best.In)
	}
	return env.Say("tictactoe.hint-" + board.OutcomeKey(best.Outcome))
}
