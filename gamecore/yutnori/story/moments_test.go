package story

import (
	"slices"
	"testing"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/internal/testing/games"
)

func TestAMomentIsAThrowWithWhatItWentOnToDo(t *testing.T) {
	options := yutnori.Options{Rules: yutnori.Rules{Pieces: 1}, Sides: make([]yutnori.Side, 2), RealSticks: true}
	game := games.Played(t, options, "mo geol mo:w-5 geol:5-23 mo geol mo:w-5 geol:5-23")
	review, err := coach.Analyse(t.Context(), game, nil)
	if err != nil {
		t.Fatal(err)
	}
	moments := MomentsOf(game, &review)
	catch := Moment{Index: 5, Helped: 1, Spent: 7, Effect: yutnori.Catches}
	if len(moments) != 3 || !slices.Contains(moments, catch) || moments[0].Helped != 0 {
		t.Errorf("the moments are %+v", moments)
	}
}
