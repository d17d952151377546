package rating

import (
	"context"
	"maps"
	"sync"

	"madang/gamecore/history"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

// recentGames is how many of the newest games are judged unasked, and how many of the newest without help.
const recentGames = 150

// Keeper judges the games in History, and keeps the verdicts in a file. Its methods take
// their time and may be called from any goroutine. It reads nothing until it is used.
type Keeper struct {
	shelf history.Shelf

	mu     sync.Mutex
	judged map[ending]verdict
}

// NewKeeper returns the keeper of a store.
func NewKeeper(s *store.Store) *Keeper {
	return &Keeper{shelf: history.Shelf{Store: s, Game: yutnori.Options{}.Game()}, judged: map[ending]verdict{}}
}

// Refresh reads History, and does an Update.
func (k *Keeper) Refresh(ctx context.Context, publish func(*Ledger)) {
	k.Update(ctx, k.shelf.Entries(ctx), history.Span{}, publish)
}

// Update takes all of History, newest first, and judges the recent games and the listed ones.
// It publishes what is known at once, and again after each game. It stops when ctx ends, and keeps what it has done.
func (k *Keeper) Update(ctx context.Context, entries []history.Entry, listed history.Span, publish func(*Ledger)) {
	const gamesPerSave = 10
	k.mu.Lock()
	defer k.mu.Unlock()
	if ctx.Err() != nil { // the entries may be only a part of History
		return
	}
	unsaved := k.load(entries)
	games := choose(entries, listed, k.judged)
	household := people.Household{Store: k.shelf.Store}.List()
	publish(k.ledger(games, household))
	for _, game := range games {
		if !k.isWaiting(game) {
			continue
		}
		v := k.judge(ctx, game.Entry)
		if ctx.Err() != nil {
			break
		}
		k.judged[v.ending()] = v
		if !v.failed {
			unsaved++
		}
		if unsaved >= gamesPerSave {
			k.save(games)
			unsaved = 0
		}
		publish(k.ledger(games, household))
	}
	if unsaved > 0 {
		k.save(games)
	}
}

// Clear forgets every game.
func (k *Keeper) Clear() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.load(nil) // reading first protects a newer version's file
	k.shelf.Store.Remove(file.Name)
}

// load takes in what any copy of the app has judged, and drops what History
// no longer has. It returns how many of the file's verdicts were dropped.
func (k *Keeper) load(entries []history.Entry) (dropped int) {
	filed := make(map[ending]bool, len(entries))
	for _, entry := range entries {
		filed[endingOf(entry)] = true
	}
	maps.DeleteFunc(k.judged, func(e ending, _ verdict) bool { return !filed[e] })
	for _, v := range file.Load(k.shelf.Store, func() verdicts { return nil }) {
		if filed[v.ending()] {
			k.judged[v.ending()] = v
		} else {
			dropped++
		}
	}
	return dropped
}

// chosen is a game that is judged, or is to be.
type chosen struct {
	history.Entry
	// ranked tells that it counts for a rank, and recent that it is judged whether or not it is listed.
	ranked, recent bool
}

func isUnhelped(entry history.Entry) bool {
	return !entry.Practice && !entry.Refereed && entry.Help == record.Help{} && entry.Kind != "computers"
}

// choose keeps the order of the entries.
func choose(entries []history.Entry, listed history.Span, judged map[ending]verdict) (games []chosen) {
	unhelped := 0
	for i, entry := range entries {
		ranked := isUnhelped(entry) && unhelped < recentGames
		if ranked {
			unhelped++
		}
		recent := ranked || i < recentGames
		if _, known := judged[endingOf(entry)]; known || recent || listed.Holds(i) {
			games = append(games, chosen{entry, ranked, recent})
		}
	}
	return games
}

func (k *Keeper) isWaiting(game chosen) bool {
	_, known := k.judged[endingOf(game.Entry)]
	return !known
}

// judge gives an empty verdict on a game whose record is gone or does not open. History itself tells why.
func (k *Keeper) judge(ctx context.Context, entry history.Entry) verdict {
	var v verdict
	game, err := record.DecodeStored[yutnori.Options, yutnori.State, yutnori.Move](k.shelf.Record(entry))
	if err == nil {
		v, err = judgeGame(ctx, game, k.shelf.Whole(entry).Lineup)
	}
	v.Entry, v.Ended, v.failed = entry.Name, entry.Ended, err != nil
	return v
}

// save writes the ranked games, and as many of the newest others as there is space for.
func (k *Keeper) save(games []chosen) {
	kept, others, mistakes := verdicts{}, 0, 0
	for _, game := range games {
		v, known := k.judged[endingOf(game.Entry)]
		if !known || v.failed || !game.ranked && others == mostGames-recentGames {
			continue
		}
		if !game.ranked {
			others++
		}
		v.Slips = v.Slips[:min(len(v.Slips), mostMistakes-mistakes)]
		mistakes += len(v.Slips)
		kept = append(kept, v)
	}
	file.Save(k.shelf.Store, kept)
}

func (k *Keeper) ledger(games []chosen, household *people.List) *Ledger {
	l := &Ledger{index: make(map[ending]int, len(games)), household: *household}
	for _, game := range games {
		v, known := k.judged[endingOf(game.Entry)]
		if game.ranked {
			l.lacksOldest = !known
		}
		if known {
			l.index[v.ending()] = len(l.games)
			l.games = append(l.games, judgedGame{v, game.ranked})
		} else if game.recent {
			l.Waiting++
		}
	}
	l.Complete = l.Waiting == 0
	return l
}
