package backup

import (
	"encoding/json"
	"maps"

	"madang/gamecore/store"
)

// roomMemory is read by key alone, so that a key which is added later stays on its device.
type roomMemory map[string]json.RawMessage

var roomMemoryFile = store.Document[roomMemory]{Name: "together.json", Version: 1}

// dropTokens keeps only the server and the name of what the app remembers of rooms.
func (c Contents) dropTokens() {
	var memory roomMemory
	readErr := roomMemoryFile.Decode(c[roomMemoryFile.Name], &memory)
	delete(c, roomMemoryFile.Name)
	maps.DeleteFunc(memory, func(key string, _ json.RawMessage) bool { return key != "server" && key != "name" })
	if data, err := roomMemoryFile.Encode(memory); readErr == nil && err == nil && len(memory) > 0 {
		c[roomMemoryFile.Name] = data
	}
}

func joinRoomMemory(ours *roomMemory, theirs roomMemory) Tally {
	maps.Copy(theirs, *ours)
	*ours = theirs
	return nil
}
