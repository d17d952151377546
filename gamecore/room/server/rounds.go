package server

import (
	"encoding/json"
	"fmt"
	"net/http"

	"madang/gamecore/store"
)

// keptRounds is how many of a room's past games are there for a device that was away.
const keptRounds = 100

// roundFile holds the room as it was last told in a round. It is written once, so a move's write stays small.
func (r *session) roundFile(round int) store.Document[json.RawMessage] {
	return store.Document[json.RawMessage]{Name: fmt.Sprintf("%s/past/%s-%d.json", folder, r.code, round), Version: 1}
}

// keepRound comes before the next game takes the place of one with a result.
func (r *session) keepRound() error {
	if r.view.Turn != nil && r.view.Winner == nil {
		return nil
	}
	file := r.roundFile(r.Round)
	data, err := file.Encode(r.told)
	if err == nil {
		err = r.server.config.Files.Write(file.Name, data)
	}
	if err != nil {
		r.server.config.Log.Error("a game could not be written", "cause", err)
		return errUnsaved
	}
	r.removeRound(r.Round - keptRounds)
	return nil
}

func (r *session) removeRound(round int) {
	_ = r.server.config.Files.Remove(r.roundFile(round).Name) // one that stays holds no token
}

func (r *session) removeRounds() {
	for round := max(1, r.Round-keptRounds); round <= r.Round; round++ {
		r.removeRound(round)
	}
}

// pastRound answers with the room as a round left it.
func (r *session) pastRound(c call) ([]byte, error) {
	round, err := c.number("round")
	if err != nil {
		return nil, err
	}
	var told json.RawMessage
	file := r.roundFile(round)
	data, err := r.server.config.Files.Read(file.Name)
	if round >= r.Round || err != nil || file.Decode(data, &told) != nil {
		return nil, refuse(http.StatusNotFound, "the room has no past game %d", round)
	}
	return told, nil
}
