package yutnoriview

import (
	"madang/gamecore/yutnori/roomrules"
	"madang/widgets/internal/together"
)

// Together implements together.Sharer.
func (g *game) Together() together.Game {
	return together.NewGame(roomrules.New(), g.model.table, g.Play)
}

// isElsewhere tells whether the side in turn plays at another device.
func (s standing) isElsewhere() bool { return s.company.Seat(int(s.state.Seat)).Elsewhere }

// showsChances is the player's choice in a game, but for a room, where the coach is silent.
func (m *model) showsChances() bool {
	return m.use == analysing || m.use == playing && m.preferences.Now().Chances && !m.Company().InRoom
}
