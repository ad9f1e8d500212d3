// Package graphgen generates tilings and networks from a few numbers. Start at [Generators].
package graphgen

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
)

// A Generator makes a family of graphs from a few numbers.
type Generator struct {
	Name string `json:"name"`
	// Form shows its numbers, and Example gives some that suit a first look.
	Form    string `json:"form"`
	Example string `json:"example"`
	// Pattern names the glider or oscillator that is known for it, if any.
	Pattern string `json:"pattern,omitempty"`

	build func(b *graphbuild.Builder, numbers []int, random *rand.Rand) error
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

// IsGenerator reports whether a text names one, rightly or not.
func IsGenerator(spec string) bool {
	_, _, found := findGenerator(spec)
	return found
}

var betweenNumbers = regexp.MustCompile(`[x×, ]+`)

// Generate makes a graph such as penrose:6. It never reads a file.
func Generate(spec string, randomSeed uint64, limit life.Limit) (*graphbuild.Source, error) {
	g, text, found := findGenerator(spec)
	if !found {
		var forms []string
		for _, g := range Generators() {
			forms = append(forms, g.with(g.Form))
		}
		return nil, life.Invalidf("there is no graph or file called %.80q; the built-in ones are %s", spec, strings.Join(forms, ", "))
	}
	parts := strings.Fields(betweenNumbers.ReplaceAllString(text, " "))
	numbers := make([]int, len(parts))
	ok := len(parts) == len(strings.Fields(betweenNumbers.ReplaceAllString(g.Example, " ")))
	for i, part := range parts {
		number, err := strconv.ParseUint(part, 10, 30) // one that is too large comes back as the largest
		numbers[i] = int(number)
		ok = ok && !errors.Is(err, strconv.ErrSyntax)
	}
	if !ok {
		return nil, life.Invalidf("graph %.80q is not %s; write it like %s", spec, g.with(g.Form), g.with(g.Example))
	}
	b := graphbuild.New(g.with(text), graphbuild.Options{Weight: graphbuild.NoWeight}, limit)
	if err := g.build(b, numbers, rand.New(rand.NewPCG(randomSeed, 1))); err != nil {
		return nil, fmt.Errorf("%s: %w", b.Name, err)
	}
	return b.Finish()
}
