package classic

// A pairing gives each line that the attacker can still complete two free cells
// of its own. The defender answers either with the other, so the attacker cannot
// win even when moving first. Finding one is a bipartite matching.
type pairing struct {
	// needs holds, for each pair, the cells that it may be made of.
	needs [maxCells / 2]cellSet
	count int
	// owner is the pair that each used cell belongs to.
	owner [maxCells]uint8
	used  cellSet
	tried cellSet
}

// canPair tells whether it found a pairing against the attacker.
func canPair(lines []cellSet, attacker, defender cellSet) bool {
	var p pairing
	for _, line := range lines {
		if line&defender == 0 && !p.require(line&^attacker) {
			return false
		}
	}
	for i := range 2 * p.count {
		p.tried = 0
		if !p.claimCell(i / 2) {
			return false
		}
	}
	return true
}

// require asks for a pair among cells. Lines that overlap enough use the same one.
func (p *pairing) require(cells cellSet) bool {
	for i, need := range p.needs[:p.count] {
		if (need & cells).count() >= 2 {
			p.needs[i] &= cells
			return true
		}
	}
	if p.count == len(p.needs) {
		return false
	}
	p.needs[p.count] = cells
	p.count++
	return true
}

// claimCell gives a pair one more cell, if need be from another that can find a new one.
func (p *pairing) claimCell(pair int) bool {
	for cell := range (p.needs[pair] &^ p.used).all {
		p.owner[cell], p.used = uint8(pair), p.used|setOf(cell)
		return true
	}
	for cell := range p.needs[pair].all {
		if rival := int(p.owner[cell]); rival != pair && !p.tried.has(cell) {
			if p.tried |= setOf(cell); p.claimCell(rival) {
				p.owner[cell] = uint8(pair)
				return true
			}
		}
	}
	return false
}
