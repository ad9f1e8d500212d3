package graph

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
)

// A Generator makes a family of graphs from a few numbers.
type Generator struct {
	Name string `json:"name"`
	// Form shows its numbers, and Example gives some that suit a first look.
	Form    string `json:"form"`
	Example string `json:"example"`
	// Pattern names the glider or oscillator that is known for it, if any.
	Pattern string `json:"pattern,omitempty"`

	build func(b *Builder, numbers []int, random *rand.Rand) error
}

// Generators lists them all, the tilings first.
func Generators() []Generator {
	return []Generator{
		{"triangle", "WxH", "60x30", "glider", triangles},
		{"hex", "WxH", "40x40", "glider", hexagons},
		{"penrose", "N", "6", "oscillator", penrose},
		{"hyperbolic", "P,Q,RINGS", "7,3,5", "", hyperbolic},
		{"small-world", "N", "200", "", smallWorld},
		{"scale-free", "N", "200", "", scaleFree},
		{"karate", "", "", "", karate},
	}
}

func (g Generator) with(numbers string) string { return strings.TrimSuffix(g.Name+":"+numbers, ":") }

func findGenerator(spec string) (g Generator, numbers string, found bool) {
	name, numbers, _ := strings.Cut(strings.ToLower(strings.TrimSpace(spec)), ":")
	for _, g := range Generators() {
		if g.Name == name {
			return g, numbers, true
		}
	}
	return Generator{}, "", false
}

func isGenerator(spec string) bool {
	_, _, found := findGenerator(spec)
	return found
}

var betweenNumbers = regexp.MustCompile(`[x×, ]+`)

// Generate makes a graph such as penrose:6. It never reads a file.
func Generate(spec string, randomSeed uint64, limit life.Limit) (*Source, error) {
	g, text, found := findGenerator(spec)
	if !found {
		var forms []string
		for _, g := range Generators() {
			forms = append(forms, g.with(g.Form))
		}
		return nil, life.Invalidf("there is no graph or file called %.80q; the built-in ones are %s", spec, strings.Join(forms, ", "))
	}
	parts := strings.Fields(betweenNumbers.ReplaceAllString(text, " "))
	numbers, ok := make([]int, len(parts)), len(parts) == len(strings.Fields(betweenNumbers.ReplaceAllString(g.Example, " ")))
	for i, part := range parts {
		number, err := strconv.ParseUint(part, 10, 30) // one that is too large comes back as the largest
		numbers[i], ok = int(number), ok && !errors.Is(err, strconv.ErrSyntax)
	}
	if !ok {
		return nil, life.Invalidf("graph %.80q is not %s; write it like %s", spec, g.with(g.Form), g.with(g.Example))
	}
	b := NewBuilder(g.with(text), limit)
	if err := g.build(b, numbers, rand.New(rand.NewPCG(randomSeed, 1))); err != nil {
		return nil, fmt.Errorf("%s: %w", b.Name, err)
	}
	b.edges, b.loops = distinct(b.edges), 0 // a generator's repeats are no news
	return b.Finish()
}

// numbered adds the nodes first to last, whose count must have been checked.
func (b *Builder) numbered(first, last int) {
	for n := first; n <= last; n++ {
		_, _ = b.Node(strconv.Itoa(n))
	}
}

func (b *Builder) startNetwork(nodes, least, edgesEach int) error {
	if b.Random = true; nodes < least {
		return life.Invalidf("it needs at least %d nodes", least)
	}
	if err := life.CheckGraphSize(float64(nodes), float64(nodes)*float64(edgesEach), b.limit); err != nil {
		return err
	}
	b.numbered(0, nodes-1)
	return nil
}

// smallWorld is Watts and Strogatz's ring: six neighbours each, with one edge in ten moved at random.
func smallWorld(b *Builder, numbers []int, random *rand.Rand) error {
	const reach = 3
	nodes := numbers[0]
	if err := b.startNetwork(nodes, 2*reach+2, reach); err != nil {
		return err
	}
	moved := map[life.Edge]bool{}
	for from := range nodes {
		for step := 1; step <= reach; step++ {
			to := (from + step) % nodes
			if far := (from + reach + 1 + random.IntN(nodes-2*reach-1)) % nodes; random.IntN(10) == 0 {
				if edge := (life.Edge{A: int32(min(from, far)), B: int32(max(from, far))}); !moved[edge] {
					to, moved[edge] = far, true
				}
			}
			_ = b.join(int32(from), int32(to)) // the count was checked
		}
	}
	return nil
}

// scaleFree is Barabási and Albert's: each new node joins three others, chosen by their degree.
func scaleFree(b *Builder, numbers []int, random *rand.Rand) error {
	const each = 3
	if err := b.startNetwork(numbers[0], each+1, each); err != nil {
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
			_ = b.join(node, other) // the count was checked
			ends = append(ends, node, other)
		}
		chosen = chosen[:0]
	}
	return nil
}

// karate is the club of Wayne Zachary's study of 1977, with its members numbered from 0.
func karate(b *Builder, _ []int, _ *rand.Rand) error {
	b.numbered(0, 33)
	for member, friends := range [][]int32{
		0: {1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 17, 19, 21, 31}, 1: {2, 3, 7, 13, 17, 19, 21, 30}, 2: {3, 7, 8, 9, 13, 27, 28, 32},
		3: {7, 12, 13}, 4: {6, 10}, 5: {6, 10, 16}, 6: {16}, 8: {30, 32, 33}, 9: {33}, 13: {33}, 14: {32, 33}, 15: {32, 33},
		18: {32, 33}, 19: {33}, 20: {32, 33}, 22: {32, 33}, 23: {25, 27, 29, 32, 33}, 24: {25, 27, 31}, 25: {31}, 26: {29, 33},
		27: {33}, 28: {31, 33}, 29: {32, 33}, 30: {32, 33}, 31: {32, 33}, 32: {33},
	} {
		for _, friend := range friends {
			_ = b.join(int32(member), friend) // it is far below the limit
		}
	}
	return nil
}
