package yutgame

import (
	"fmt"

	"madang/gamecore/room"
	"madang/gamecore/yutnori"
)

// These are yutnori's own fields on the wire, as docs/rooms.md gives them.
type (
	ownPicture struct {
		Marks     []mark   `json:"marks,omitempty"`
		Bank      []string `json:"bank,omitempty"`
		Opening   bool     `json:"opening,omitempty"`
		BestOf    int      `json:"bestOf,omitempty"`
		Champion  bool     `json:"champion,omitempty"`
		Decider   bool     `json:"decider,omitempty"`
		LastRound bool     `json:"lastRound,omitempty"`
		TimedOut  bool     `json:"timedOut,omitempty"`
	}
	mark struct {
		At    string `json:"at"`
		Kind  string `json:"kind"`
		To    string `json:"to,omitempty"`
		Text  string `json:"text,omitempty"`
		Ready string `json:"ready,omitempty"`
	}
	ownStep struct {
		Throw  string   `json:"throw,omitempty"`
		From   string   `json:"from,omitempty"`
		To     string   `json:"to,omitempty"`
		Route  []string `json:"route,omitempty"`
		Count  int      `json:"count,omitempty"`
		Caught int      `json:"caught,omitempty"`
		Effect string   `json:"effect,omitempty"`
		Mark   *mark    `json:"mark,omitempty"`
		Again  bool     `json:"again,omitempty"`
		Passed bool     `json:"passed,omitempty"`
	}
)

func pictureOf(game *yutnori.Record) room.Picture {
	state := game.State()
	picture := room.Picture{Position: state.String()}
	own := ownPicture{Bank: names(state.Bank.Throws()), Opening: state.InOpening()}
	own.BestOf = game.Options().Series.BestOf
	for seat := range state.Sides {
		var places []string
		for _, piece := range state.Side(seat) {
			places = append(places, piece.At.String())
		}
		picture.Pieces = append(picture.Pieces, places)
	}
	for station := range yutnori.Finished {
		if mark := markAt(game.Options(), station); mark != nil {
			own.Marks = append(own.Marks, *mark)
		}
	}
	for _, seat := range state.Places() {
		picture.Places = append(picture.Places, int(seat))
	}
	if state.Decided() {
		winner := int(state.Winner())
		picture.Winner = &winner
	}
	score := Score(game)
	picture.Score = score[:state.Sides]
	_, own.Champion = Champion(game)
	own.Decider = IsDecider(game)
	own.LastRound = state.InLastRound()
	own.TimedOut = state.TimedOut()
	picture.Stake = game.Options().Stake
	for _, seat := range Debtors(game) {
		picture.Debtors = append(picture.Debtors, int(seat))
	}
	picture.Own = room.Encode(own)
	return picture
}

func names[T fmt.Stringer](items []T) []string {
	var texts []string
	for _, item := range items {
		texts = append(texts, item.String())
	}
	return texts
}

// markAt returns nil for a plain station.
func markAt(options yutnori.Options, station yutnori.Station) *mark {
	kind := options.MarkAt(station)
	if kind == "" {
		return nil
	}
	mission, _ := options.MissionAt(station)
	marked := &mark{At: station.String(), Kind: string(kind), Text: mission.Text, Ready: mission.Ready}
	if kind == yutnori.OnJump {
		marked.To = options.Rules.MarkAt(station).To.String()
	}
	return marked
}

func stepOf(options yutnori.Options, before yutnori.State, move yutnori.Move) room.Step {
	if move.ByHost() {
		return room.Step{Kind: "referee"}
	}
	did := before.Outcome(move, options.Missions)
	step := ownStep{Throw: move.Throw.String(), Again: did.Again}
	if move.IsThrow() {
		step.Passed = did.Wasted
		return room.Step{Kind: "throw", Own: room.Encode(step)}
	}
	step.From, step.To, step.Route = move.From.String(), move.To.String(), names(did.Path)
	step.Count, step.Caught, step.Effect = did.Moved, did.Caught, string(did.Effect)
	if did.Mark != "" {
		step.Mark = markAt(options, move.To)
	}
	if did.Mark == yutnori.OnJump { // the mark has the jump's end
		step.Route = step.Route[:len(step.Route)-1]
	}
	return room.Step{Kind: "move", Own: room.Encode(step)}
}
