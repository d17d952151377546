package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
)

var quiet = log.New(io.Discard, "", 0)

func studyOf(t *testing.T, position string) study {
	return newStudy(newSearcher(), yuttest.Parse(t, yutnori.Standard(), position), yutsearch.Full())
}

func TestASeedFixesASetThatVerifies(t *testing.T) {
	if testing.Short() {
		t.Skip("the rollouts are slow under the race detector")
	}
	set, err := mine(1, 1, quiet)
	again, errAgain := mine(1, 1, quiet)
	if err != nil || errAgain != nil || len(set) != 1 || !reflect.DeepEqual(set, again) {
		t.Fatalf("mined %v (%v), and then %v (%v)", set, err, again, errAgain)
	}
	var report strings.Builder
	if err := verify(&report, set, 1, 1); err != nil || !strings.Contains(report.String(), "0 of 1 under 3") {
		t.Errorf("%v, after:\n%s", err, &report)
	}
}

func TestTheShippedFileIsWhatTheMinerWrites(t *testing.T) {
	path := filepath.Join(t.TempDir(), "set.gz")
	if err := write(path, puzzle.All()); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(unzip(t, path), unzip(t, "../../yutnori/puzzle/puzzles.tsv.gz")) {
		t.Error("the lines differ")
	}
}

func unzip(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(unzipped)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestLabels(t *testing.T) {
	for position, want := range map[string]kind{
		"w,w,w,3/w,w,w,2 1 gae move":         {puzzle.Easy, puzzle.CatchOrRun, true},
		"w,w,w,3/w,w,4,7 1 geol move":        {puzzle.Easy, puzzle.StackOrSpread, true},
		"w,w,w,3/w,w,24,24 1 gae,yut move":   {puzzle.Medium, puzzle.ThrowOrder, false},
		"7,27,27,27/w,w,17,f 1 geol move":    {puzzle.Easy, puzzle.Shortcut, false},
		"w,1,1,5/w,2,10,10 1 geol move":      {puzzle.Medium, puzzle.Safety, false},
		"5,18,18,f/29,29,29,f 1 geol move":   {puzzle.Medium, puzzle.FinishOrStay, false},
		"w,w,4,10/w,w,8,8 1 backdo,mo move":  {puzzle.Hard, puzzle.BackDo, false},
		"2,2,2,5/18,f,f,f 1 gae,yut,mo move": {puzzle.Hard, puzzle.WhichPiece, false},
	} {
		if got := studyOf(t, position).kind(); got != want {
			t.Errorf("%s: %v, want %v", position, got, want)
		}
	}
}

func TestVerifyNamesWhatIsWrong(t *testing.T) {
	s := studyOf(t, "w,w,w,3/w,w,w,2 1 gae move")
	level := studyOf(t, "w,w,1,2/w,w,w,w 1 do move")
	for want, p := range map[string]puzzle.Puzzle{
		"the best answer is [gae:w-2]": {Position: s.position, Solution: s.answers[1].Moves},
		"it is easy and catch":         {Position: s.position, Solution: s.best().Moves, Grade: puzzle.Hard},
		"leads by only":                {Position: level.position, Solution: level.best().Moves},
	} {
		if err := verify(io.Discard, []puzzle.Puzzle{p}, 1, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRolloutsFindASolvedLeadAndRefuteItsReverse(t *testing.T) {
	s := studyOf(t, "6,23:22,f,f/14,f,f,f 1 gae move")
	if l := s.rollOut(newSearcher(), 1); !l.clears() || math.Abs(l.Mean()-s.gap()) > 2*l.StandardError() {
		t.Errorf("a lead of %.4f ± %.4f, where the table has %.4f", l.Mean(), 2*l.StandardError(), s.gap())
	}
	s.answers = []puzzle.Answer{s.answers[1], s.answers[0]}
	if l := s.rollOut(newSearcher(), 1); l.clears() || l.refutation() == nil {
		t.Errorf("the worse answer leads by %.4f", l.Mean())
	}
}

func TestBadFlagsAreRefused(t *testing.T) {
	for args, want := range map[string]string{
		"":                 "either -to FILE or -verify",
		"-verify -to x":    "either -to FILE or -verify",
		"-verify extra":    "either -to FILE or -verify",
		"-verify -every 0": "a number from 1",
		"-to x -puzzles 0": "a number from 1",
		"-to none/x":       "none",
	} {
		if err := run(strings.Fields(args), io.Discard, quiet); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", args, err)
		}
	}
}
