package yutnoriview

import (
	"slices"

	"madang/gamecore/yutnori/roomrules"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/together"
)

// Together implements together.Sharer.
func (g *game) Together() together.Game {
	return together.NewGame(roomrules.New(), g.model.table, g.Play)
}

// isElsewhere tells whether the side in turn plays at another device.
func (s standing) isElsewhere() bool { return s.company.Seat(int(s.state.Seat)).Elsewhere }

// showsChances is the player's choice, but for a room, where the coach is silent.
func (m *model) showsChances() bool { return m.preferences.Now().Chances && !m.Company().InRoom }

// withoutCoachInRoom leaves the item of a key out of a room's menu.
func (g *game) withoutCoachInRoom(key string, menu []screen.MenuItem) []screen.MenuItem {
	return slices.DeleteFunc(menu, func(item screen.MenuItem) bool { return g.model.Company().InRoom && item.Title == g.env.Say(key) })
}
