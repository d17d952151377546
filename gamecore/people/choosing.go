package people

import "slices"

// Smallest returns the seat of the first of the smallest teams, or NoSeat if all are a computer's or of a size.
func Smallest(sides []Side, size int) int {
	smallest := NoSeat
	for seat, side := range sides {
		if side.IsPerson() && len(side.Members) < size {
			smallest = seat
			size = len(side.Members)
		}
	}
	return smallest
}

// RarestFace returns the face to offer a newcomer: the first that fewest have, of those that are no opponent's.
func RarestFace(some []Person) Face {
	counts := map[Face]int{}
	for _, person := range some {
		counts[person.Face]++
	}
	return slices.MinFunc(given, func(a, b Face) int { return counts[a] - counts[b] })
}

// Seated returns stored sides with their members as they are called today. An older set-up may have a
// blank for a member, or members on a computer's side: those are left out.
func (l *List) Seated(sides []Side) []Side {
	sides = Clone(sides)
	for seat, side := range sides {
		sides[seat].Members = nil
		for _, member := range side.Named() {
			if side.IsPerson() {
				sides[seat].Members = append(sides[seat].Members, l.Current(member))
			}
		}
	}
	return sides
}
