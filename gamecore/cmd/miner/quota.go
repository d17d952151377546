package main

import "math"

// The largest shares of a set. They leave some slack, since play gives few of some kinds.
const (
	gradeShare  = 0.35
	themeShare  = 0.15
	cellShare   = 0.07 // one grade of one theme
	greedyShare = 0.25 // what greedy can solve
)

// quota keeps any kind of puzzle from crowding out the others.
type quota struct {
	size  int
	taken []kind
}

func (q *quota) take(k kind) { q.taken = append(q.taken, k) }

func (q *quota) allows(k kind) bool {
	return q.under(gradeShare, func(other kind) bool { return other.grade == k.grade }) &&
		q.under(themeShare, func(other kind) bool { return other.theme == k.theme }) &&
		q.under(cellShare, func(other kind) bool { return other.grade == k.grade && other.theme == k.theme }) &&
		(!k.greedyFinds || q.under(greedyShare, func(other kind) bool { return other.greedyFinds }))
}

func (q *quota) under(share float64, alike func(kind) bool) bool {
	count := 0
	for _, other := range q.taken {
		if alike(other) {
			count++
		}
	}
	return count < int(math.Ceil(share*float64(q.size)))
}
