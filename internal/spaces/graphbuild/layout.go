package graphbuild

import (
	"cmp"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces"
)

// Layout gives each node a place of its own, with whole coordinates. The same
// adjacency always gets the same places.
//
// Each connected part is laid out alone, so that distances in the drawing follow
// those in the graph, and the parts are then set in rows.
func Layout(adjacency *life.Adjacency) []spaces.Place {
	random := rand.New(rand.NewPCG(1, 1))
	local := slices.Repeat([]int32{-1}, adjacency.Cells())
	var parts []*part
	area := 0.0
	for node := range adjacency.Cells() {
		if local[node] < 0 {
			p := newPart(adjacency, int32(node), local)
			p.spread(random)
			p.snap(random)
			parts = append(parts, p)
			area += (real(p.size) + gap) * (imag(p.size) + gap)
		}
	}
	slices.SortStableFunc(parts, func(a, b *part) int { return cmp.Compare(imag(b.size), imag(a.size)) })
	places := make([]spaces.Place, adjacency.Cells())
	var x, y, rowHeight float64
	for _, p := range parts {
		if x > 0 && x+real(p.size) > 1.2*math.Sqrt(area) {
			x, y, rowHeight = 0, y+rowHeight+gap, 0
		}
		for i, node := range p.nodes {
			places[node] = spaces.Place{X: x + real(p.at[i]), Y: y + imag(p.at[i])}
		}
		x = x + real(p.size) + gap
		rowHeight = max(rowHeight, imag(p.size))
	}
	return places
}

const gap = 2

// part is a connected part of a graph, whose nodes it numbers afresh.
type part struct {
	adjacency *life.Adjacency
	nodes     []int32
	local     []int32 // a node's number in its part
	at        []complex128
	size      complex128
}

func newPart(adjacency *life.Adjacency, first int32, local []int32) *part {
	p := &part{adjacency: adjacency, nodes: []int32{first}, local: local}
	local[first] = 0
	for i := 0; i < len(p.nodes); i++ {
		for _, next := range adjacency.Neighbours(int(p.nodes[i])) {
			if local[next] < 0 {
				local[next] = int32(len(p.nodes))
				p.nodes = append(p.nodes, next)
			}
		}
	}
	p.at = make([]complex128, len(p.nodes))
	return p
}

func (p *part) distancesFrom(start int) []float32 {
	distances := slices.Repeat([]float32{-1}, len(p.nodes))
	distances[start] = 0
	for queue := []int32{int32(start)}; len(queue) > 0; queue = queue[1:] {
		for _, node := range p.adjacency.Neighbours(int(p.nodes[queue[0]])) {
			if next := p.local[node]; distances[next] < 0 {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

// spread is stress majorisation against each node's neighbours and some pivots that
// stand for the rest, starting from where the first pivots put it.
func (p *part) spread(random *rand.Rand) {
	const work = 4e7 // pairs in all, which bounds the time
	count := len(p.nodes)
	if count == 1 {
		return
	}
	var pivots []int
	var distances [][]float32
	nearest := slices.Repeat([]float32{math.MaxFloat32}, count)
	for next := count - 1; len(pivots) < min(count, max(6, min(200, work/40/count))); {
		pivots = append(pivots, next)
		distances = append(distances, p.distancesFrom(next))
		for node, d := range distances[len(pivots)-1] {
			nearest[node] = min(nearest[node], d)
		}
		// The first are far apart, to unfold the graph, and the rest a fair sample.
		next = slices.Index(nearest, slices.Max(nearest))
		if len(pivots) >= 6 {
			for next = random.IntN(count); nearest[next] == 0 && len(pivots) < count; {
				next = (next + 1) % count
			}
		}
	}
	for node := range p.at {
		d := func(pivot int) float64 { return float64(distances[pivot%len(pivots)][node]) }
		p.at[node] = complex((d(0)-d(1))/2+random.Float64(), (d(2)-d(3))/2+random.Float64())
	}
	stands := float64(count) / float64(len(pivots))
	for range min(200, max(3, work/(count*len(pivots)))) {
		for node, here := range p.at {
			var sum complex128
			var weights float64
			pull := func(other complex128, distance, weight float64) {
				apart := here - other
				scale := distance / max(1e-9, math.Sqrt(real(apart)*real(apart)+imag(apart)*imag(apart)))
				sum += complex(weight*(real(other)+scale*real(apart)), weight*(imag(other)+scale*imag(apart)))
				weights += weight
			}
			for _, neighbour := range p.adjacency.Neighbours(int(p.nodes[node])) {
				pull(p.at[p.local[neighbour]], 1, 1)
			}
			for i, pivot := range pivots {
				if d := float64(distances[i][node]); d > 1 {
					pull(p.at[pivot], d, min(stands, d*d)/(d*d))
				}
			}
			p.at[node] = complex(real(sum)/weights, imag(sum)/weights)
		}
	}
}

func (p *part) bounds() (corner, size complex128) {
	low, high := p.at[0], p.at[0]
	for _, z := range p.at {
		low = complex(min(real(low), real(z)), min(imag(low), imag(z)))
		high = complex(max(real(high), real(z)), max(imag(high), imag(z)))
	}
	return low, high - low
}

// snap moves each node to a free point of a lattice, so that none hides another.
func (p *part) snap(random *rand.Rand) {
	_, size := p.bounds()
	scale := max(3, 3*math.Sqrt(float64(len(p.at)))/max(1, real(size), imag(size)))
	taken := make(map[complex128]bool, len(p.at))
	for node, z := range p.at {
		for reach := 0.0; ; reach = 1.2*reach + 0.5 {
			near := z*complex(scale, 0) + cmplx.Rect(reach, 2*math.Pi*random.Float64())
			if point := complex(math.Round(real(near)), math.Round(imag(near))); !taken[point] {
				taken[point], p.at[node] = true, point
				break
			}
		}
	}
	var corner complex128
	corner, p.size = p.bounds()
	for node := range p.at {
		p.at[node] -= corner
	}
}
