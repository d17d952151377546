package rating

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

func afterGames(t testing.TB, count int) *device {
	d := newDevice(t)
	for range count {
		d.file(d.play(between(yutnori.Side{}, rival), yutnori.Random))
	}
	return d
}

func (d *device) stored() string {
	data, _ := d.files.Read(file.Name) // none is the empty text
	return string(data)
}

func (d *device) write(content string) {
	if err := d.files.Write(file.Name, []byte(content)); err != nil {
		d.Fatal(err)
	}
}

func waitingIn(ledgers []*Ledger) (counts []int) {
	for _, ledger := range ledgers {
		counts = append(counts, ledger.Waiting)
	}
	return counts
}

func TestEachGameIsJudgedOnceThoughTheWorkIsStopped(t *testing.T) {
	d := afterGames(t, 3)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	NewKeeper(d.store).Refresh(ctx, func(l *Ledger) {
		if l.Waiting == 2 {
			stop()
		}
	})
	next, last := waitingIn(d.ledgers()), waitingIn(d.ledgers())
	if !slices.Equal(next, []int{2, 1, 0}) || !slices.Equal(last, []int{0}) {
		t.Errorf("the next start waits for %v, and the one after for %v", next, last)
	}
	mistakes := d.ledger().Mistakes()
	if !slices.IsSortedFunc(mistakes, func(a, b Mistake) int { return b.When.Compare(a.When) }) ||
		!mistakes[0].When.Equal(d.now) {
		t.Errorf("the mistakes are not newest first: %v", mistakes)
	}
}

func TestNoRankIsGivenFromAPartOfItsGames(t *testing.T) {
	d := afterGames(t, fewestGames+1)
	for _, ledger := range d.ledgers() {
		if people := ledger.People(); (len(people) > 0) != ledger.Complete {
			t.Errorf("with %d games to go, the people are %v", ledger.Waiting, people)
		}
	}
	d.file(d.play(between(yutnori.Side{}, rival), yutnori.Random))
	if people := d.ledgers()[0].People(); len(people) != 1 || people[0].Games != fewestGames+1 {
		t.Errorf("while a new game waits, the people are %v", people)
	}
}

func TestWhatLeavesHistoryLeavesTheFile(t *testing.T) {
	d := afterGames(t, 2)
	d.ledger()
	gone := d.shelf().Entries(t.Context())[0]
	d.store.Remove(gone.Name)
	if people := d.ledger().People(); people[0].Needed != fewestGames-1 || strings.Contains(d.stored(), gone.Name) {
		t.Errorf("%v, from %s", people, d.stored())
	}
	NewKeeper(d.store).Clear()
	if d.stored() != "" {
		t.Errorf("clearing leaves %s", d.stored())
	}
}

func TestARecordThatDoesNotOpenIsPassedOver(t *testing.T) {
	d := afterGames(t, 1)
	d.shelf().Add(history.Entry{Ended: d.now.Add(time.Hour)},
		[]byte(`{"format":"madang-record","version":99,"game":"yutnori"}`))
	ledger := d.ledger()
	if !ledger.Complete || len(ledger.People()) != 1 || strings.Count(d.stored(), `"entry"`) != 1 {
		t.Errorf("%+v, and %s is stored", ledger, d.stored())
	}
}

func TestAFileThatCannotBeUsedCostsOnlyTime(t *testing.T) {
	sound := afterGames(t, 1)
	want := sound.ledger().Mistakes()
	for name, content := range map[string]string{
		"cut short":   sound.stored()[:100],
		"no choices":  `{"version":1,"data":[{"parts":[{"seat":0}]}]}`,
		"no seat":     `{"version":1,"data":[{"parts":[{"seat":4,"choices":1}]}]}`,
		"no position": strings.Replace(sound.stored(), `"position":"`, `"position":"?`, 1),
		"newer":       `{"version":2,"data":{}}`,
	} {
		d := afterGames(t, 1)
		d.write(content)
		if got := d.ledger().Mistakes(); !slices.Equal(got, want) || len(d.problems) != 1 {
			t.Errorf("%s: %v, after %v", name, got, d.problems)
		}
		NewKeeper(d.store).Clear()
		if isKept := d.stored() == content; isKept != (name == "newer") {
			t.Errorf("%s: the file is now %q", name, d.stored())
		}
	}
}

func TestTheFileIsBoundedAndKeepsTheRankedGames(t *testing.T) {
	d := afterGames(t, 1)
	model := d.ledger().games[0].verdict
	keeper, entries := NewKeeper(d.store), make([]history.Entry, 2*mostGames)
	for i := range entries {
		entries[i] = history.Entry{Name: fmt.Sprint(i), Help: record.Help{Hints: i < mostGames}}
		keeper.judged[endingOf(entries[i])] = verdict{
			Entry: entries[i].Name, Parts: model.Parts, Rules: model.Rules, Slips: slices.Repeat(model.Slips, 5),
		}
	}
	keeper.save(choose(entries, history.Span{}, keeper.judged))
	kept, mistakes := file.Load(d.store, func() verdicts { return nil }), 0
	for _, v := range kept {
		mistakes += len(v.Slips)
	}
	if size := len(d.stored()); len(kept) != mostGames || mistakes != mostMistakes || size > 250_000 {
		t.Errorf("%d games and %d mistakes in %d bytes", len(kept), mistakes, size)
	}
	NewKeeper(d.store).Update(t.Context(), entries, history.Span{}, func(l *Ledger) {
		if !l.Complete || l.People()[0].Games != formGames {
			t.Errorf("from the file, %d games wait and the people are %v", l.Waiting, l.People())
		}
	})
}

func TestVersion1Opens(t *testing.T) {
	sample, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	var all verdicts
	if err := file.Decode(sample, &all); err != nil {
		t.Fatal(err)
	}
	if again, err := file.Encode(all); err != nil || string(again) != string(sample) {
		t.Errorf("the sample is read as %s: %v", again, err)
	}
	mistake, err := all[0].mistake(all[0].Slips[0])
	got := fmt.Sprint(mistake.Position, mistake.Played, mistake.Lost)
	if err != nil || got != "10,10,f/1,3,f/5,5,20:19 1 geol,yut move geol:10-13 0.21704" {
		t.Errorf("its first mistake is %q: %v", got, err)
	}
}

func BenchmarkJudgeAGame(b *testing.B) {
	const games = 20
	d := afterGames(b, games)
	for b.Loop() {
		NewKeeper(d.store).Clear()
		d.ledger()
	}
	b.ReportMetric(float64(b.Elapsed().Milliseconds())/float64(b.N*games), "ms/game")
}

func TestTheMovesOfAStandInRankNobody(t *testing.T) {
	d := newDevice(t)
	game := d.play(between(yutnori.Side{Name: "Away"}, yutnori.Side{Name: "Here"}), yutnori.Beginner)
	saves.NewSlot(d.store, func() time.Time { return d.now }, yutgame.Definition).File(game, nil, 0)
	seats, _ := d.ledger().Seats(d.shelf().Entries(t.Context())[0])
	if seats[0].Choices != 0 || seats[1].Choices == 0 {
		t.Errorf("the choices that count are %+v", seats)
	}
}
