package text

import (
	"strings"

	"madang/widgets/internal/podium"
	"madang/widgets/internal/stakes"
	"madang/widgets/yutnoriview/internal/art"
)

// Places returns some seats as they stand on a podium.
func (n Namer) Places(seats []uint8) (places []podium.Place) {
	for _, seat := range seats {
		places = append(places, podium.Place{
			Name: n.Side(seat), Faces: n.Faces(seat), Figure: art.PieceOf(seat), Seat: int(seat),
		})
	}
	return places
}

// Sides names some seats.
func (n Namer) Sides(seats []uint8) (names []string) {
	for _, seat := range seats {
		names = append(names, n.Side(seat))
	}
	return names
}

// Owed says to whom the stake has fallen, or nothing while it has not.
func (n Namer) Owed(debtors []uint8) string {
	if len(debtors) == 0 {
		return ""
	}
	return stakes.Owed(n.Env, n.Options.Stake, n.Sides(debtors)...)
}

// Announcement is what all should know before the first throw, a line for each thing.
func (n Namer) Announcement(isDecider bool) string {
	said := stakes.Line(n.Env, n.Options.Stake)
	if isDecider {
		said = n.Env.Say("podium.decider") + "\n" + said
	}
	return strings.TrimSpace(said)
}
