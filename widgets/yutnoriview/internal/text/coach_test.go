package text

import (
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// inBothLanguages runs a test with the app's font, on the narrowest phone.
func inBothLanguages(t *testing.T, run func(env *screen.Env)) {
	test.NewTempApp(t).Settings().SetTheme(look.SystemTheme)
	for _, language := range []words.Language{words.English, words.Korean} {
		run(&screen.Env{Book: words.Open(language)})
	}
}

// expectWhole checks that a title and a sentence exist, and fit a status on the narrowest phone at each size of text.
func expectWhole(t *testing.T, title, said string) {
	t.Helper()
	if said == "" || strings.Contains(title+said, words.Missing) || strings.Contains(title+said, "<") {
		t.Errorf("no sentence: %q, %q", title, said)
	}
	phone := fyne.NewSize(320, 568)
	defer look.SetScale(look.ScaleFor(phone, look.NormalText))
	for _, size := range []look.TextSize{look.NormalText, look.LargeText, look.LargestText} {
		look.SetScale(look.ScaleFor(phone, size))
		status := controls.NewStatus(16, 52)
		status.Set(title, said)
		status.Box.Resize(fyne.NewSize(phone.Width-2*look.Margin, look.Enlarged(52)))
		for _, o := range test.LaidOutObjects(status.Box) {
			if label, isLabel := o.(*controls.Label); isLabel && label.Cut() {
				t.Errorf("%s text is cut: %s", size, label.Text())
			}
		}
	}
}

func TestEveryReasonHasItsSentences(t *testing.T) {
	inBothLanguages(t, func(env *screen.Env) {
		for _, reason := range coach.Reasons() {
			title, line := PlainHint(env, reason)
			expectWhole(t, title, line)
			if strings.ContainsFunc(title+line, unicode.IsDigit) {
				t.Errorf("a figure in %q, %q", title, line)
			}
			for placed := range 2 {
				claim := guide.Claim{Advice: coach.Advice{Chance: .88, Placed: placed}, Reason: reason}
				expectWhole(t, "Title", adviceNote(env, claim))
			}
		}
	})
}

// longest returns the differences of an aspect that take most words.
func longest(aspect coach.Aspect) (all []coach.Difference) {
	d := coach.Difference{Aspect: aspect, Worse: .888, Better: .888, Pieces: 3}
	switch aspect {
	case coach.Misses, coach.MissesLater, coach.Catches:
		return []coach.Difference{{Aspect: aspect, Worse: 3, Better: 3}, {Aspect: aspect, Worse: 3, Better: 5}}
	case coach.SetsBack, coach.Hastens, coach.Stacks, coach.StacksLater:
		d.Worse, d.Better = 28.8, 28.8
	case coach.Finishes, coach.Exposes, coach.ExposesTop, coach.Threatens:
		d.Early = true
	case coach.Explained:
		for _, d.Reason = range coach.Reasons() {
			all = append(all, d)
		}
		return all
	}
	return []coach.Difference{d}
}

func TestEveryDifferenceHasItsSentence(t *testing.T) {
	inBothLanguages(t, func(env *screen.Env) {
		for _, aspect := range coach.Aspects() {
			for _, d := range longest(aspect) {
				expectWhole(t, "Title", DifferenceNote(env, d, "coach.this", "coach.the-better"))
				expectWhole(t, "Title", DifferenceNote(env, d, "coach.the-played", "coach.this-one"))
				expectWhole(t, "Title", DifferenceNote(env, d, "coach.the-second", "coach.this-one"))
			}
		}
		if said := DifferenceNote(env, coach.Difference{}, "coach.this", "coach.the-better"); said != "" {
			t.Errorf("of no difference: %s", said)
		}
	})
}

func TestASentenceGivesARiskAsTheBoardDoes(t *testing.T) {
	env := &screen.Env{Book: words.Open(words.English)}
	d := coach.Difference{Aspect: coach.Exposes, Worse: .3, Better: .002, Pieces: 1}
	const want = "This leaves a piece 30% likely to be caught; the better move, 0%."
	if said := DifferenceNote(env, d, "coach.this", "coach.the-better"); said != want {
		t.Errorf("got %q, want %q", said, want)
	}
}

func TestEveryCauseHasItsSentence(t *testing.T) {
	inBothLanguages(t, func(env *screen.Env) {
		names := NewNamer(env, yutnori.DefaultOptions())
		for winner := range uint8(2) {
			for _, cause := range []coach.Cause{coach.ByLuck, coach.BySkill, coach.ByRival, coach.ByRivals} {
				expectWhole(t, "Title", Conclusion(names, cause, winner))
			}
		}
	})
	names := NewNamer(&screen.Env{Book: words.Open(words.English)}, yutnori.DefaultOptions())
	if said := Conclusion(names, coach.ByRival, 0); said != "The other side’s mistakes decided it." {
		t.Errorf("got %q", said)
	}
}
