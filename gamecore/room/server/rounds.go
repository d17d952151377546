package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"madang/gamecore/cup"
	"madang/gamecore/people"
	"madang/gamecore/room"
	"madang/gamecore/store"
)

// keptRounds is how many of a room's past games are there for a device that was away.
const keptRounds = 100

// roundFile holds the room as it was last told in a round. It is written once, so a move's write stays small.
func (r *session) roundFile(round int) store.Document[json.RawMessage] {
	return store.Document[json.RawMessage]{Name: fmt.Sprintf("%s/past/%s-%d.json", folder, r.code, round), Version: 1}
}

// rematch follows the game in moving people to other seats, as when the start changes hands.
func (r *session) rematch(c call) error {
	if _, err := r.acting(c); err != nil {
		return err
	}
	if err := r.keepRound(); err != nil {
		return err
	}
	if err := r.match.rematch(r.teams()); err != nil {
		return err
	}
	for i, g := range r.Guests {
		r.Guests[i].Seat = people.SeatOf(r.match.sides(), g.member())
	}
	if len(r.Hosted) > 0 {
		r.hostAll()
	}
	r.Fixture = ""
	return r.beginRound(room.Rematched)
}

// nextGame keeps people in their seats where those exist and have space, first come first.
func (r *session) nextGame(c call) error {
	asked, bodyErr := decode[room.NextGame](c.body)
	_, staleErr := r.acting(c)
	game, gameErr := r.server.gameNamed(asked.Game)
	if err := cmp.Or(bodyErr, staleErr, gameErr); err != nil {
		return err
	}
	encoded, err := game.begin(asked.Opening, r.clock().Now())
	if err != nil {
		return refusing(http.StatusBadRequest, err)
	}
	if err := r.keepRound(); err != nil {
		return err
	}
	if err := r.open(game.name, encoded); err != nil {
		return err
	}
	before := slices.Clone(r.Guests)
	for i := range r.Guests {
		r.Guests[i].Seat, r.Guests[i].StandIn = room.Watching, false
	}
	for i, g := range before {
		if exists := g.Seat >= 0 && g.Seat < len(r.match.sides()); exists && !asked.Seated &&
			r.checkSpace(g.Seat) == nil {
			r.Guests[i].Seat = g.Seat
		}
	}
	r.seatMembers()
	r.enrolAll(asked.People)
	r.Game, r.Lobby, r.Started, r.Hosted, r.Opened = game.name, true, false, nil, nil
	r.Tournament = asked.Tournament
	return r.beginRound(room.Changed)
}

// showEvent tells everyone how a tournament stands. The room's game is no fixture of another one.
func (r *session) showEvent(c call) error {
	sheet, err := decode[cup.Sheet](c.body)
	if err := cmp.Or(err, refusing(http.StatusBadRequest, sheet.Validate())); err != nil {
		return err
	}
	if r.Event != nil && r.Event.ID != sheet.ID {
		r.Fixture = ""
	}
	r.Event = &sheet
	return r.commit()
}

// beginRound comes once the next game is in the match, and while the view is still of the last.
func (r *session) beginRound(kind room.NoticeKind) error {
	for i, g := range r.Guests {
		if told, found := r.view.Find(g.ID); found {
			r.Guests[i].Wins = told.Wins
		}
	}
	r.Round++
	r.Aided = nil
	r.timer.covered = nil
	r.keepCredits(0)
	return r.announce(room.Notice{Kind: kind})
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
