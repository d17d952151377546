package yutnoriview

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/art"
)

// The marks, as the ends of message keys.
const (
	pit     effect = "pit"
	twin    effect = "twin"
	jump    effect = "jump"
	mission effect = "mission"
)

var (
	markEffects = map[yutnori.MarkKind]effect{yutnori.Pit: pit, yutnori.Twin: twin, yutnori.Jump: jump}
	markColours = map[effect]color.NRGBA{pit: art.Water, twin: art.Rose, jump: art.Grass, mission: art.Plum}
	markArts    = map[effect]controls.Art{
		pit: art.Pit, twin: art.Twin, mission: art.Mission, jump: func(c paint.Canvas) { art.Jump(c, -math.Pi/4) },
	}
)

// markAt returns a station's mark, or nothing.
func markAt(options yutnori.Options, station yutnori.Station) effect {
	if _, found := options.MissionAt(station); found {
		return mission
	}
	return markEffects[options.Rules.MarkAt(station).Kind]
}

func drawMarks(c paint.Canvas, options yutnori.Options) {
	var angles [yutnori.Finished]float32
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if markAt(options, station) == jump {
			angles[station] = art.JumpTrail(c, station, options.Rules.MarkAt(station).To)
		}
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		switch mark := markAt(options, station); mark {
		case "":
		case jump:
			art.Jump(art.MarkAt(c, station), angles[station])
		default:
			markArts[mark](art.MarkAt(c, station))
		}
	}
}

// readyMissions are the keys of the ready-made missions. They are stored, so each keeps its meaning.
var readyMissions = []string{
	"song", "dance", "animal", "praise", "bow", "shoulders", "face", "wish", "snack", "hug", "memory", "twister",
}

// missionText reads a mission of a later release, which has no line here, as one still to be agreed.
func missionText(env *screen.Env, m yutnori.Mission) string {
	if slices.Contains(readyMissions, m.Ready) {
		return env.Say("yutnori.mission-" + m.Ready)
	}
	return cmp.Or(words.Line(m.Text), env.Say("yutnori.mission-open"))
}

// markDetail says what the mark on a station does.
func markDetail(env *screen.Env, options yutnori.Options, station yutnori.Station) string {
	if m, found := options.MissionAt(station); found {
		return missionText(env, m)
	}
	return env.Say("yutnori.mark-" + string(markAt(options, station)) + ".detail")
}

// missionSheet keeps a mission in front of the room, and the game waiting, until it is done.
func missionSheet(env *screen.Env, player string, m yutnori.Mission) screen.Screen {
	return func(p *screen.Page) {
		env.Info(p, env.Say("yutnori.mission-for", words.With{"Name": player}),
			layout.Sized(0, 64, controls.NewPicture(art.Mission)), controls.Heading(missionText(env, m), 24).Centred().Within(0))
	}
}
