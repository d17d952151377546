package history

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"madang/gamecore/store"
)

func TestShelf(t *testing.T) {
	files := store.Memory()
	var problems []store.Problem
	shelf := Shelf{store.New(files, func(p store.Problem) { problems = append(problems, p) }), "game"}
	for _, score := range []int{1, 3, 2, 3, 4} {
		shelf.Add(Entry{Ended: time.Unix(int64(score), 0), Score: score}, fmt.Appendf(nil, "[%d]", score))
	}
	shelf.Remove([]byte("[4]"))
	const newer = `{"version":3,"data":[]}`
	if err := files.Write("history/game/newer.json", []byte(newer)); err != nil {
		t.Fatal(err)
	}

	var records []string
	for _, entry := range shelf.Entries(t.Context()) {
		records = append(records, string(shelf.Record(entry)))
	}
	if want := []string{"[3]", "[2]", "[1]"}; !slices.Equal(records, want) {
		t.Errorf("records %v, want %v", records, want)
	}

	shelf.Clear()
	left, _ := files.List("history/game")
	if !slices.Equal(left, []string{"history/game/newer.json"}) || len(problems) != 1 {
		t.Errorf("after clearing: files %v, problems %v", left, problems)
	}
}

func TestTotals(t *testing.T) {
	var entries []Entry
	for i, result := range []Result{Won, "", Won, Lost, Won, Won, Won, Drawn} {
		entries = append(entries, Entry{Kind: "b", Result: result, Score: i})
	}
	got := ByKind(append(entries, Entry{Kind: "a"}))
	want := []Totals{{Kind: "a", Games: 1}, {Kind: "b", Games: 8, Won: 5, Drawn: 1, Lost: 1, Streak: 2, BestStreak: 3, BestScore: 7}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
