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

// Respelt returns sides with their members as they are called today.
func (l *List) Respelt(sides []Side) []Side {
	sides = Clone(sides)
	for _, side := range sides {
		for i, member := range side.Members {
			side.Members[i] = l.Current(member)
		}
	}
	return sides
}
