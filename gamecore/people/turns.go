package people

import "slices"

// nobody stands in a rota for a turn that no present member took.
const nobody = -1

// PlayerAt returns who takes one of the side's turns, counted from 0, or nobody if the side as a whole does.
func (s Side) PlayerAt(turn int) Person {
	for _, leaver := range s.Left {
		if slices.Contains(leaver.Turns, turn) {
			return leaver.Person
		}
	}
	if member := s.memberAt(turn); member != nobody {
		return s.Members[member]
	}
	return Person{}
}

func (s Side) memberAt(turn int) int {
	last := len(s.Rota) - 1
	switch {
	case len(s.Members) == 0:
		return nobody
	case last < 0:
		return turn % len(s.Members)
	case turn <= last:
		return s.Rota[turn]
	}
	return (s.Rota[last] + turn - last) % len(s.Members)
}

// WithMembers returns the side with other members after so many turns. Past turns stay with those
// who took them, and whoever was next still is, or else the next of those who stay.
func (s Side) WithMembers(members []Person, turns int) Side {
	changed := Side{Computer: s.Computer, Name: s.Name, Members: slices.Clone(members)}
	indexOf := func(person Person) int {
		if person.ID == "" {
			return nobody
		}
		return slices.IndexFunc(members, person.Is)
	}
	var rota []int
	for turn := range turns {
		player := s.PlayerAt(turn)
		rota = append(rota, indexOf(player))
		if indexOf(player) == nobody && player.ID != "" {
			changed.noteLeaver(player, turn)
		}
	}
	next := nobody
	for later := 0; next == nobody && later < len(s.Members); later++ {
		next = indexOf(s.PlayerAt(turns + later))
	}
	rota = append(rota, max(next, 0))
	for turn, member := range rota {
		if len(members) > 0 && member != turn%len(members) { // plain rotation would not give the same
			changed.Rota = rota
		}
	}
	return changed
}

func (s *Side) noteLeaver(person Person, turn int) {
	i := slices.IndexFunc(s.Left, func(leaver Leaver) bool { return leaver.Person.Is(person) })
	if i < 0 {
		i = len(s.Left)
		s.Left = append(s.Left, Leaver{Person: person})
	}
	s.Left[i].Turns = append(s.Left[i].Turns, turn)
}

// Afresh returns sides as they begin another game.
func Afresh(sides []Side) []Side {
	sides = Clone(sides)
	for i := range sides {
		sides[i].Rota, sides[i].Left = nil, nil
		sides[i].Members = sides[i].Named()
	}
	return sides
}
