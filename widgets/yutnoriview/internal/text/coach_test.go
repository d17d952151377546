package text

import (
	"strings"
	"testing"

	"madang/gamecore/yutnori/coach"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

func TestEveryDifferenceHasItsSentence(t *testing.T) {
	for _, language := range []words.Language{words.English, words.Korean} {
		env := &screen.Env{Book: words.Open(language)}
		for _, aspect := range []coach.Aspect{
			coach.Finishes, coach.Catches, coach.SetsBack, coach.Exposes, coach.ExposesTop,
			coach.Stacks, coach.Hastens, coach.Threatens, coach.Overall,
		} {
			d := coach.Difference{Aspect: aspect, Worse: 1, Better: 2, Pieces: 2, Early: true}
			said := DifferenceNote(env, d, "coach.this", "coach.the-better")
			if strings.Contains(said, words.Missing) || strings.Contains(said, "<") {
				t.Errorf("%s in %s: %s", aspect, language, said)
			}
		}
	}
}
