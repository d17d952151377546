// Package cupview is a tournament on screen: its set-up, its draw, its podium and the hall of fame.
package cupview

import (
	"slices"

	"madang/gamecore/cup"
	"madang/gamecore/room"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/together"
)

// Organiser runs the app's tournaments. It implements together.Events.
type Organiser struct {
	env *screen.Env
	// Rooms is set once they have been made, as they need the organiser first.
	Rooms *together.Rooms
	// games are those that a tournament can be of.
	games []*catalog.Game
	shelf cup.Shelf
	// events are the tournaments that have been opened, so that a screen and a room share one.
	events map[string]*event
}

// New returns an organiser that reads nothing until it is used.
func New(env *screen.Env, games []*catalog.Game) *Organiser {
	games = slices.DeleteFunc(slices.Clone(games), func(g *catalog.Game) bool { return g.Fixtures == nil })
	return &Organiser{env: env, games: games, shelf: cup.Shelf{Store: env.Store}, events: map[string]*event{}}
}

// Links returns the way in from the home screen, if any game has tournaments.
func (o *Organiser) Links() []screen.MenuItem {
	if len(o.games) == 0 {
		return nil
	}
	return []screen.MenuItem{{Title: o.env.Say("cup.title"), Do: o.open}}
}

func (o *Organiser) open() {
	if latest, found := o.shelf.Latest(); found && !latest.IsOver() {
		o.env.Push(o.eventOf(latest).drawScreen)
	} else {
		o.env.Push(o.setUp(o.firstPlan()))
	}
}

func (o *Organiser) gameNamed(name string) *catalog.Game {
	if i := slices.IndexFunc(o.games, func(g *catalog.Game) bool { return g.Name == name }); i >= 0 {
		return o.games[i]
	}
	return nil
}

// eventOf takes a tournament as it is stored now.
func (o *Organiser) eventOf(c cup.Cup) *event {
	e := o.eventFor(c.Sheet())
	e.cup, e.game = c, o.gameNamed(c.Game)
	e.sheet.Publish(c.SheetAmong(o.present()))
	return e
}

func (o *Organiser) eventFor(sheet cup.Sheet) *event {
	if o.events[sheet.ID] == nil {
		o.events[sheet.ID] = &event{Organiser: o, sheet: screen.NewValue(sheet), isCrowned: sheet.IsOver()}
	}
	return o.events[sheet.ID]
}

// inRoom returns a room's tournament, which is run here only if the room is the app's own.
func (o *Organiser) inRoom(view room.View) *event {
	e := o.eventFor(*view.Event)
	if _, isOwner := o.Rooms.Owned(); isOwner && !e.isRunHere() {
		if stored, found := o.shelf.Load(view.Event.ID); found {
			return o.eventOf(stored)
		}
	}
	return e
}

// Hear implements together.Events.
func (o *Organiser) Hear(view room.View) {
	e := o.inRoom(view)
	if _, isOwner := o.Rooms.Owned(); isOwner && e.isRunHere() {
		e.follow(view)
	} else {
		e.game = nil
		e.sheet.Publish(*view.Event)
	}
}

// Draw implements together.Events.
func (o *Organiser) Draw(view room.View) screen.Screen { return o.inRoom(view).drawScreen }

// Title implements together.Events.
func (o *Organiser) Title(view room.View) string { return namer{o.env, *view.Event}.called() }
