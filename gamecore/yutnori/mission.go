package yutnori

import (
	"encoding/json"
	"fmt"
	"slices"
)

// MaxMission is the most letters in a mission, typed or read from a file.
const MaxMission = 80

// Mission is a line of text that is shown when a move ends on a station. It changes nothing in the game.
type Mission struct {
	At   Station `json:"at"`
	Text string  `json:"text,omitempty"`
	// Ready is the key of a ready-made line, which is shown in the reader's language.
	Ready string `json:"ready,omitempty"`
}

// UnmarshalJSON implements json.Unmarshaler. It cuts the text to MaxMission.
func (m *Mission) UnmarshalJSON(data []byte) error {
	type plain Mission
	err := json.Unmarshal(data, (*plain)(m))
	m.Text = fmt.Sprintf("%.*s", MaxMission, m.Text)
	m.Ready = fmt.Sprintf("%.*s", MaxMission, m.Ready)
	return err
}

// MissionAt returns a station's mission, if it has one.
func (o Options) MissionAt(station Station) (Mission, bool) {
	i := slices.IndexFunc(o.Missions, func(m Mission) bool { return m.At == station })
	if i < 0 {
		return Mission{}, false
	}
	return o.Missions[i], true
}

func (o Options) checkMissions() error {
	taken := map[Station]bool{}
	for _, mission := range o.Missions {
		err := checkMarkable(mission.At)
		if taken[mission.At] || o.Rules.MarkAt(mission.At).Kind != Unmarked {
			err = ErrTwoMarks
		}
		if err != nil {
			return fmt.Errorf("the mission on %d: %w", mission.At, err)
		}
		taken[mission.At] = true
	}
	return nil
}
