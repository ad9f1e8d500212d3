package graphgen

import (
	"math/rand/v2"
	"slices"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
)

func startNetwork(b *graphbuild.Builder, nodes, least, edgesEach int) error {
	b.Random = true
	if nodes < least {
		return life.Invalidf("it needs at least %d nodes", least)
	}
	if err := life.CheckGraphSize(float64(nodes), float64(nodes)*float64(edgesEach), b.Limit); err != nil {
		return err
	}
	b.Numbered(0, nodes-1)
	return nil
}

// smallWorld is Watts and Strogatz's ring: six neighbours each, with one edge in ten moved at random.
func smallWorld(b *graphbuild.Builder, numbers []int, random *rand.Rand) error {
	const reach = 3
	nodes := numbers[0]
	if err := startNetwork(b, nodes, 2*reach+2, reach); err != nil {
		return err
	}
	moved := map[life.Edge]bool{}
	for from := range nodes {
		for step := 1; step <= reach; step++ {
			to := (from + step) % nodes
			far := (from + reach + 1 + random.IntN(nodes-2*reach-1)) % nodes
			if random.IntN(10) == 0 {
				if edge := (life.Edge{A: int32(min(from, far)), B: int32(max(from, far))}); !moved[edge] {
					to, moved[edge] = far, true
				}
			}
			_ = b.Join(int32(from), int32(to)) // the count was checked
		}
	}
	return nil
}

// scaleFree is Barabási and Albert's: each new node joins three others, chosen by their degree.
func scaleFree(b *graphbuild.Builder, numbers []int, random *rand.Rand) error {
	const each = 3
	if err := startNetwork(b, numbers[0], each+1, each); err != nil {
		return err
	}
	chosen, ends := []int32{0, 1, 2}, []int32{}
	for node := int32(each); int(node) < numbers[0]; node++ {
		for len(chosen) < each {
			if other := ends[random.IntN(len(ends))]; !slices.Contains(chosen, other) {
				chosen = append(chosen, other)
			}
		}
		for _, other := range chosen {
			_ = b.Join(node, other) // the count was checked
			ends = append(ends, node, other)
		}
		chosen = chosen[:0]
	}
	return nil
}

// karate is the club of Wayne Zachary's study of 1977, with its members numbered from 0.
func karate(b *graphbuild.Builder, _ []int, _ *rand.Rand) error {
	b.Numbered(0, 33)
	for member, friends := range [][]int32{
		0: {1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 17, 19, 21, 31}, 1: {2, 3, 7, 13, 17, 19, 21, 30}, 2: {3, 7, 8, 9, 13, 27, 28, 32},
		3: {7, 12, 13}, 4: {6, 10}, 5: {6, 10, 16}, 6: {16}, 8: {30, 32, 33}, 9: {33}, 13: {33}, 14: {32, 33}, 15: {32, 33},
		18: {32, 33}, 19: {33}, 20: {32, 33}, 22: {32, 33}, 23: {25, 27, 29, 32, 33}, 24: {25, 27, 31}, 25: {31}, 26: {29, 33},
		27: {33}, 28: {31, 33}, 29: {32, 33}, 30: {32, 33}, 31: {32, 33}, 32: {33},
	} {
		for _, friend := range friends {
			_ = b.Join(int32(member), friend) // it is far below the limit
		}
	}
	return nil
}
