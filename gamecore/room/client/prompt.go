package client

import (
	"cmp"

	"madang/gamecore/room"
)

// PromptKind is something that a device can do to keep a room's game going.
type PromptKind string

// The kinds of prompt, the most pressing first.
const (
	NoPrompt PromptKind = ""
	LetIn    PromptKind = "let-back-in"
	Return   PromptKind = "come-back"
	ThrowFor PromptKind = "throw-for"
	MoveFor  PromptKind = "move-for"
)

// Prompt is one tap that a device offers, about someone.
type Prompt struct {
	Kind  PromptKind
	About room.Person
	// Orders do it, unless the owner has to say how the sticks fell.
	Orders []Order
}

// Prompt returns what is most worth offering. A guest who is there is acted for only once they have been slow.
func (t Ticket) Prompt(v room.View, slow bool) Prompt {
	for _, person := range v.Everyone() {
		if person.Claimed && t.Owner != "" {
			return Prompt{LetIn, person, []Order{HandOver(person.ID)}}
		}
	}
	if me, _ := v.Find(t.Guest.Person); me.StandIn {
		return Prompt{Return, me, []Order{ComeBack(me.ID)}}
	}
	guest, isGuests := v.InTurn()
	switch {
	case !isGuests || t.Owner == "" || guest.ID == t.Guest.Person || v.Lobby || v.Covered:
	case guest.Present && !slow:
	case v.Suggested != "":
		return Prompt{MoveFor, guest, []Order{ActFor(v.Revision, v.Suggested, *v.Turn)}}
	case len(v.Actions) == 1:
		return Prompt{ThrowFor, guest, []Order{ActFor(v.Revision, v.Actions[0], *v.Turn)}}
	default: // real sticks, whose fall the owner enters
		return Prompt{Kind: ThrowFor, About: guest}
	}
	return Prompt{}
}

// Token returns the token with the most say.
func (t Ticket) Token() string { return cmp.Or(t.Owner, t.Guest.Token) }

// HasLostPlace tells whether the guest's token is void: they were removed, or another device has their place.
func (t Ticket) HasLostPlace(v room.View) bool {
	me, isIn := v.Find(t.Guest.Person)
	return t.Guest.Person != 0 && (!isIn || me.Handovers > t.Guest.Handovers)
}

// Acting returns the order, and the token, with which this device plays an action for the seat in turn.
func (t Ticket) Acting(v room.View, action string) (order Order, token string, allowed bool) {
	switch {
	case v.GuestActs(t.Guest.Person):
		return Act(v.Revision, action), t.Guest.Token, true
	case v.OwnerActs() || v.Turn == nil:
		return Act(v.Revision, action), t.Owner, t.Owner != ""
	}
	return ActFor(v.Revision, action, *v.Turn), t.Owner, t.Owner != ""
}
