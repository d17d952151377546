package journey

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"madang/gamecore/backup"
	"madang/gamecore/grid"
	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/gamecore/store"
)

// runBook has the moves of each best run, a letter to a step, under an ID and a difficulty.
type runBook map[string]string

var runsFile = store.Document[runBook]{Name: "journey.runs.json", Version: 1}

// moveLetters are in the order of the directions, and then again with a wall.
const moveLetters, wallOffset = "-urdl?URDL", 5

func spell(moves []Move) string {
	letters := make([]byte, len(moves))
	for i, move := range moves {
		index := int(move.Direction)
		if move.Wall {
			index += wallOffset
		}
		letters[i] = moveLetters[index]
	}
	return string(letters)
}

// readRun returns nil for letters that do not clear a game, as after its level has changed.
func readRun(o Options, letters string) *Record {
	moves := make([]Move, len(letters))
	for i := range moves {
		index := strings.IndexByte(moveLetters, letters[i])
		if index < 0 {
			return nil
		}
		moves[i] = Move{grid.Direction(index % wallOffset), index >= wallOffset}
	}
	return replayWin(o, moves)
}

func runKey(o Options) string { return fmt.Sprintf("%02d/%s", o.id(), o.Difficulty()) }

// add keeps a win unless the book has one that is as quick.
func (b *runBook) add(win *Record) (kept bool) {
	options := win.Options()
	if known := readRun(options, (*b)[runKey(options)]); known != nil && len(known.Moves()) <= len(win.Moves()) {
		return false
	}
	if *b == nil {
		*b = runBook{}
	}
	(*b)[runKey(options)] = spell(win.Moves())
	return true
}

// Runs are the player's quickest clears of the levels and the mazes. They outlive the clearing of History.
type Runs struct {
	Store *store.Store
	Atlas Atlas
}

// Best returns the quickest clear of the game that options start, or nil.
func (r Runs) Best(o Options) *Record {
	if _, found := r.Atlas.shipped(o); !found {
		return nil
	}
	return readRun(o, runsFile.Load(r.Store, store.Zero)[runKey(o)])
}

// Add keeps those of some games that are the player's quickest clears, and tells whether any was.
func (r Runs) Add(games ...*Record) (isBest bool) {
	var wins []*Record
	for _, game := range games {
		if _, found := r.Atlas.shipped(game.Options()); found && !game.Practice && game.State().outcome == Cleared {
			wins = append(wins, game)
		}
	}
	if len(wins) == 0 {
		return false
	}
	runsFile.Update(r.Store, store.Zero, func(book *runBook) {
		for _, win := range wins {
			kept := book.add(win)
			isBest = isBest || kept
		}
	})
	return isBest
}

// InHistory returns each level's quickest clear that History still has, for the wins of releases that kept no runs.
func (r Runs) InHistory(ctx context.Context) (wins []*Record) {
	shelf, scores := history.Shelf{Store: r.Store, Game: Options{}.Game()}, map[string]int{}
	quickest := map[string]*Record{}
	for _, entry := range shelf.Entries(ctx) {
		if entry.Result != history.Won || !entry.Counts() || entry.Score <= scores[entry.Kind] {
			continue
		}
		game, err := record.DecodeStored[Options, *State, Move](shelf.Record(entry))
		if err == nil && r.Atlas.holds(game.Options()) { // its map may have changed since
			scores[entry.Kind], quickest[entry.Kind] = entry.Score, game
		}
	}
	for _, win := range quickest {
		wins = append(wins, win)
	}
	return wins
}

// RunsBackupRule keeps the quicker of two runs. It counts none, as the best scores are counted.
func (a Atlas) RunsBackupRule() backup.Rule {
	return backup.Join(runsFile, func(ours *runBook, theirs runBook) backup.Tally {
		for key, letters := range theirs {
			number, _, _ := strings.Cut(key, "/")
			id, _ := strconv.Atoi(number) // nothing has the ID 0
			for _, d := range Difficulties() {
				if l, found := a.level(id, d); found && runKey(l.optionsAt(d)) == key {
					if win := readRun(l.optionsAt(d), letters); win != nil {
						ours.add(win)
					}
				}
			}
		}
		return nil
	})
}

// Trail returns the player's cell at the start of a game, and after each step.
func Trail(game *Record) []grid.Point {
	trail := []grid.Point{game.Prefix(0).State().player}
	for i, move := range game.Moves() {
		trail = append(trail, trail[i].Step(move.Direction))
	}
	return trail
}
