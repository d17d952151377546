package main

import (
	"slices"
	"strings"
	"testing"
)

func TestTheKindsAnswer(t *testing.T) {
	for question, want := range map[string]string{
		"vanish value - - x":                  "dwdwdwdwd",
		"vanish value 2 - o":                  "l-lllllll",
		"vanish value 1,2,6 4,5,9 x":          "--l---ll-",
		"Vanish Value - 2 X":                  "l-lllllll",
		"vanish best perfect 1,2 4,5 x":       "3",
		"vanish best medium 1,2 4 o":          "3",
		"ultimate moves 55":                   "51,52,53,54,56,57,58,59",
		"ultimate moves 11,12,21,14,41,17,71": "13,15,16,18,19",

		"vanish value 1,2,3 4,5 o":     "error: the game is over",
		"vanish value 1,2,3 4,5,7 x":   "error: play went on after a win",
		"vanish value 1,2 - o":         "error: with 2 x and 0 o it cannot be o's turn",
		"vanish value 1 1 x":           "error: both sides have cell 1",
		"vanish value 1,1 2 o":         "error: cell 1 is listed twice",
		"vanish value 1,2,4,6 5,7,8 o": "error: a side has at most three marks",
		"vanish value 10 - o":          `error: "10" is not a cell from 1 to 9`,
		"vanish value - - 1":           `error: the turn is x or o, not "1"`,
		"vanish best hard - - x":       `error: level "hard" is not easy, medium or perfect`,
		"ultimate moves 55,11":         `error: move 2, "11": the move must be in board 5`,
		"ultimate moves 55,55":         `error: move 2, "55": cell 55 is taken`,
		"ultimate moves 50":            `error: move 1, "50", is not two digits from 1 to 9`,
		"ultimate moves 55,":           `error: move 2, "", is not two digits from 1 to 9`,
		"ultimate best perfect -":      `error: level "perfect" is not easy, medium or hard`,
	} {
		if got := ask(t, question); !slices.Equal(got, []string{want}) {
			t.Errorf("%s\n got %s\nwant %s", question, got, want)
		}
	}
}

func TestAScriptPlaysUltimateToItsEnd(t *testing.T) {
	moves := ask(t, "ultimate best hard -", "--seed", "1")
	for {
		game := strings.Join(moves, ",")
		level := []string{"medium", "easy"}[len(moves)%2]
		answers := ask(t, "ultimate moves "+game+"\nultimate best "+level+" "+game, "--seed", "1")
		if legal := strings.Split(answers[0], ","); !slices.Contains(legal, answers[1]) {
			if want := []string{"x", "error: the game is over"}; !slices.Equal(answers, want) {
				t.Errorf("after %s: %q", game, answers)
			}
			return
		}
		moves = append(moves, answers[1])
	}
}
