package puzzle

import (
	"testing"
	"time"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/store"
	"madang/gamecore/today"
	"madang/gamecore/yutnori/rating"
)

func TestOnlyAnAnswerThatWasNotShownIsCredited(t *testing.T) {
	p, now := NewProgress(gametest.Store(t, store.Memory())), time.Date(2027, 2, 7, 9, 0, 0, 0, time.UTC)
	task := p.DailyTask(now)
	for _, shown := range []bool{true, false} {
		task.Shown = shown
		p.Credit(task)
		if (today.Log{Store: p.store}).IsDone("yutnori", now) == shown || p.Solved(task.Position) == shown {
			t.Errorf("shown is %v, and so is solved", shown)
		}
	}
}

func TestMistakesComeRoundUntilTheyAreSolved(t *testing.T) {
	p := NewProgress(gametest.Store(t, store.Memory()))
	mistakes := []rating.Mistake{{Name: "a"}, {Name: "b"}, {Name: "c"}}
	for i := range mistakes {
		mistakes[i].Position = shipped()[i].Position
	}
	p.Credit(MistakeTask(mistakes[2]))
	left := p.MistakesLeft(mistakes, MistakeTask(mistakes[0]))
	if len(left) != 2 || left[0].By != "b" || left[1].By != "a" {
		t.Errorf("left are %+v", left)
	}
}
