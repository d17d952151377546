package people

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestADealMakesTwoTeamsAndNoBlankIsDealt(t *testing.T) {
	sides := []Side{{Members: AllNamed("Ann", "", " ", "Bo")}, {Computer: "low"}}
	for _, side := range Deal(sides, Placed(sides), MaxMembers, rand.New(rand.NewPCG(1, 1))) {
		if len(side.Members) != 1 || !side.IsPerson() {
			t.Errorf("dealt %+v", side)
		}
	}
}

func TestEachDealMovesSomeone(t *testing.T) {
	sides, random := []Side{{Members: AllNamed("Ann", "Bo")}, {Members: AllNamed("Cy", "Di")}}, rand.New(rand.NewPCG(1, 1))
	for range 50 {
		before := sides[0]
		sides = Deal(sides, Placed(sides), MaxMembers, random)
		if before.Has(sides[0].Members[0]) && before.Has(sides[0].Members[1]) {
			t.Fatalf("%v were dealt where they stood", before.Members)
		}
	}
}

func TestANewcomerGetsTheSmallestTeamAndTheRarestFace(t *testing.T) {
	sides := []Side{
		{Members: AllNamed("A", "B")}, {Computer: "low"}, {Members: AllNamed("C")}, {Members: AllNamed("D")},
	}
	if got := []int{Smallest(sides, 2), Smallest(sides, 1)}; !slices.Equal(got, []int{2, NoSeat}) {
		t.Errorf("the seats are %v", got)
	}
	if got := RarestFace([]Person{{Face: "rabbit"}, {Face: "dog"}}); got != "pig" {
		t.Errorf("the face is %s", got)
	}
}

func TestATeamNamedForAnAnimalHasItsFace(t *testing.T) {
	for name, want := range map[string]Face{"호랑이 팀": Tiger, "토끼 팀": "rabbit", "Magpies": Magpie} {
		if got := (Side{Name: name}).Everyone()[0].Face; got != want {
			t.Errorf("%s has the face of the %s", name, got)
		}
	}
}
