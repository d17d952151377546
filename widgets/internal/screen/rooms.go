package screen

import "madang/gamecore/room"

// Rooms shares a game with other devices.
type Rooms interface {
	// Host opens a room, or makes this the next game of the app's own. It shows the lobby, or why it could not.
	Host(room.Opening)
	// ShowLobby is for the game of the room that the app is in.
	ShowLobby()
	// NextGame takes that room back to its lobby.
	NextGame()
}
