package nav

import (
	"math"
	"slices"

	"github.com/volley-game/volley/game/move"
)

// Costs of a step. They are whole numbers so that ties break alike everywhere.
const (
	straightCost = 10
	diagonalCost = 14
	laneCost     = 30 // more, for a step into the path of a mover
)

// search is the workings of A*. They are made by the first search, and kept so that no other allocates.
type search struct {
	// number counts the searches. A mark with another number is of a node that this one has not reached.
	number uint16
	marks  []mark
	open   frontier
	path   []int32
}

type mark struct {
	cost, from int32
	search     uint16
	closed     bool
}

func (s *search) begin(nodes int) {
	if s.marks == nil {
		*s = search{marks: make([]mark, nodes), open: make(frontier, 0, nodes), path: make([]int32, 0, nodes)}
	}
	if s.number == math.MaxUint16 {
		s.number = 0
		clear(s.marks)
	}
	s.number++
	s.open = s.open[:0]
}

// find is the nodes of a short way from start to goal, both included, valid until
// the next search. With no way there it leads as near as it can.
func (g *Graph) find(start, goal int32, body move.Mask) []int32 {
	s := &g.search
	s.begin(len(g.nodes))
	s.marks[start] = mark{search: s.number, from: none}
	s.open.push(0, start)
	nearest, least := start, int32(math.MaxInt32)
	for len(s.open) > 0 && nearest != goal {
		n := s.open.pop()
		if s.marks[n].closed {
			continue
		}
		s.marks[n].closed = true
		if left := g.estimate(n, goal); left < least || n == goal {
			nearest, least = n, left
		}
		for turns := range 4 {
			g.reach(n, g.step(n, turns, body), straightCost, goal)
			g.reach(n, g.diagonal(n, turns, body), diagonalCost, goal)
		}
	}
	s.path = s.path[:0]
	for n := nearest; n != none; n = s.marks[n].from {
		s.path = append(s.path, n)
	}
	slices.Reverse(s.path)
	return s.path
}

// reach opens a node, if this is the cheapest way to it so far.
func (g *Graph) reach(from, to, cost, goal int32) {
	if to == none {
		return
	}
	s := &g.search
	cost += s.marks[from].cost
	if g.nodes[to].InLane {
		cost += laneCost
	}
	if m := &s.marks[to]; m.search != s.number || (!m.closed && cost < m.cost) {
		*m = mark{search: s.number, cost: cost, from: from}
		// Overrating what is left gives up a little length for far fewer nodes.
		s.open.push(cost+g.estimate(to, goal)*5/4, to)
	}
}

// step is the node that a body reaches from n by one link.
func (g *Graph) step(n int32, turns int, body move.Mask) int32 {
	if n == none {
		return none
	}
	if to := g.nodes[n].links[turns%4]; to != none && g.nodes[to].Closed&body == 0 {
		return to
	}
	return none
}

// diagonal is the node across a corner, if both ways round the corner lead to it.
func (g *Graph) diagonal(n int32, turns int, body move.Mask) int32 {
	left, right := g.step(n, turns, body), g.step(n, turns+1, body)
	to := g.step(left, turns+1, body)
	if to == none || to != g.step(right, turns, body) || g.nodes[left].Feet.Y != g.nodes[right].Feet.Y {
		return none
	}
	return to
}

// estimate is the cost from one node to another over open ground.
func (g *Graph) estimate(from, to int32) int32 {
	gap := g.nodes[to].Feet.Sub(g.nodes[from].Feet)
	x, z := int32(math.Abs(gap.X)), int32(math.Abs(gap.Z))
	return straightCost*max(x, z) + (diagonalCost-straightCost)*min(x, z)
}

// frontier is a binary heap of nodes, each under its priority in the high half.
// container/heap would allocate for every push.
type frontier []int64

func (f *frontier) push(priority, node int32) {
	*f = append(*f, int64(priority)<<32|int64(node))
	heap := *f
	for i := len(heap) - 1; i > 0 && heap[i] < heap[(i-1)/2]; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
}

func (f *frontier) pop() int32 {
	heap := *f
	top, last := heap[0], len(heap)-1
	heap[0], *f = heap[last], heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1] < heap[child] {
			child++
		}
		if heap[i] <= heap[child] {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	return int32(top)
}
