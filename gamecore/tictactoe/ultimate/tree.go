package ultimate

import (
	"math"
	"math/bits"

	"madang/gamecore/tictactoe/xo"
)

// exploration weighs doubt against a move's mean score. In self-play both 0.25 and 0.6 did worse.
const exploration = 0.4

// A node is a move in the tree. Its figures are for the side that made it.
type node struct {
	// mean is the score so far, and doubt is promise/√visits. They are read far more often than they change.
	mean, doubt    float32
	promise        float32
	visits, points uint32
	// The replies are count nodes from first, once the move has been visited twice.
	first       uint32
	count       uint8
	small, spot uint8
	outcome     xo.Outcome
}

func (n *node) cell() xo.Cell { return CellOf(int(n.small), int(n.spot)) }

func (n *node) add(points int) {
	n.visits++
	n.points += uint32(points)
	n.mean = float32(n.points) / float32(won*n.visits)
	n.doubt = n.promise / sqrt(float32(n.visits))
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// A tree is a Monte Carlo search that also proves wins, draws and losses. Its root is nodes[0].
type tree struct {
	root  Position
	nodes []node
	dice  dice
}

func newTree(root Position, playouts int, seed uint64) *tree {
	const nodesAPlayout = 3
	t := &tree{root: root, nodes: make([]node, 1, 82+nodesAPlayout*playouts), dice: dice(seed)}
	t.nodes[0] = node{visits: 1, outcome: xo.Unproved}
	t.expand(0, &root)
	return t
}

func (t *tree) replies(index uint32) []node {
	n := &t.nodes[index]
	return t.nodes[n.first : n.first+uint32(n.count)]
}

func (t *tree) isSolved() bool { return t.nodes[0].outcome != xo.Unproved }

// step makes one playout, through a move of the root.
func (t *tree) step(move uint32) {
	p := t.root
	t.nodes[0].visits++
	t.visit(move, &p)
	t.prove(0, move)
}

// visit makes a node's move, goes on to the end of a game, and returns the points of the side that made it.
func (t *tree) visit(index uint32, p *Position) int {
	n := &t.nodes[index]
	p.play(int(n.small), int(n.spot))
	if n.visits == 0 {
		n.outcome = outcomeAtSight(p)
	}
	var points int
	switch {
	case n.outcome != xo.Unproved:
		points = int(n.outcome - xo.Loss)
	case n.visits == 0:
		points = won - p.playOut(&t.dice)
	default:
		if n.count == 0 {
			t.expand(index, p)
		}
		reply := t.mostPromising(index)
		points = won - t.visit(reply, p)
		t.prove(index, reply)
	}
	t.nodes[index].add(points) // not n: the nodes may have moved
	return points
}

// outcomeAtSight judges the move that led to a position, by looking one move on.
func outcomeAtSight(p *Position) xo.Outcome {
	switch {
	case p.canWin():
		return xo.Loss
	case p.lit != 0:
		return xo.Unproved
	case p.Winner() != xo.None:
		return xo.Win
	}
	return xo.Draw
}

func (t *tree) expand(index uint32, p *Position) {
	const untried = 2 // above any score, so that each reply is tried once
	first := len(t.nodes)
	for small := range p.lit.All {
		for spot := range p.free(small).All {
			t.nodes = append(t.nodes, node{
				mean: untried, promise: p.promise(small, spot),
				small: uint8(small), spot: uint8(spot), outcome: xo.Unproved,
			})
		}
	}
	t.nodes[index].first, t.nodes[index].count = uint32(first), uint8(len(t.nodes)-first)
}

// mostPromising applies UCB1 to the replies that are not proved lost. So that a seed gives the same game on every
// processor, its logarithm is a count of bits, and a conversion keeps the product from being fused with the sum.
func (t *tree) mostPromising(index uint32) uint32 {
	weight := exploration * sqrt(float32(bits.Len32(t.nodes[index].visits)))
	best, highest := 0, float32(-1)
	replies := t.replies(index)
	for i := range replies {
		reply := &replies[i]
		if bound := reply.mean + float32(weight*reply.doubt); bound > highest && reply.outcome != xo.Loss {
			best, highest = i, bound
		}
	}
	return t.nodes[index].first + uint32(best)
}

// prove settles a move if a reply that was just visited wins, or was the last to be proved.
func (t *tree) prove(index, visited uint32) {
	best := t.nodes[visited].outcome
	if best == xo.Unproved {
		return
	}
	if best != xo.Win {
		for _, reply := range t.replies(index) {
			if reply.outcome == xo.Unproved {
				return
			}
			best = max(best, reply.outcome)
		}
	}
	t.nodes[index].outcome = xo.Win + xo.Loss - best
}
