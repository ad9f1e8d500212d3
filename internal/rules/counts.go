package rules

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/text/lazy"
)

// Open is the upper end of a range of counts that has none.
const Open = math.MaxInt32

// A Range is the neighbour counts from Low to High, both included.
type Range struct{ Low, High int }

func (r Range) has(n int) bool { return r.Low <= n && n <= r.High }

// Counts is a set of neighbour counts.
type Counts struct {
	ranges []Range // rising, and not touching
}

// CountsIn is the union of the ranges.
func CountsIn(ranges ...Range) Counts {
	var merged []Range
	for _, r := range slices.SortedFunc(slices.Values(ranges), func(a, b Range) int { return a.Low - b.Low }) {
		if last := len(merged) - 1; last >= 0 && r.Low-1 <= merged[last].High {
			merged[last].High = max(merged[last].High, r.High)
		} else if r.Low <= r.High {
			merged = append(merged, r)
		}
	}
	return Counts{merged}
}

// CountsOf is the set of single counts.
func CountsOf(counts ...int) Counts {
	ranges := make([]Range, len(counts))
	for i, n := range counts {
		ranges[i] = Range{n, n}
	}
	return CountsIn(ranges...)
}

// Ranges gives the set as rising ranges that do not touch, for reading only.
func (c Counts) Ranges() []Range { return c.ranges }

// Has reports whether n is in the set.
func (c Counts) Has(n int) bool {
	for _, r := range c.ranges {
		if r.has(n) {
			return true
		}
	}
	return false
}

// List gives the counts up to most, in rising order. It is never nil.
func (c Counts) List(most int) []int {
	counts := []int{}
	for _, r := range c.ranges {
		for n := r.Low; n <= min(r.High, most); n++ {
			counts = append(counts, n)
		}
	}
	return counts
}

// highest is the largest number that it takes to write the set, or -1.
func (c Counts) highest() int {
	if len(c.ranges) == 0 {
		return -1
	}
	last := c.ranges[len(c.ranges)-1]
	if last.High == Open {
		return last.Low
	}
	return last.High
}

// String is plain digits where those will do, and else a list such as 3,10..12,20+.
func (c Counts) String() string {
	var parts []string
	if c.highest() <= 9 && !c.Has(Open) {
		for _, n := range c.List(9) {
			parts = append(parts, strconv.Itoa(n))
		}
		return strings.Join(parts, "")
	}
	for _, r := range c.ranges {
		switch {
		case r.High == Open:
			parts = append(parts, fmt.Sprintf("%d+", r.Low))
		case r.Low < r.High || len(c.ranges) == 1: // alone, 10 would be read as 1 and 0
			parts = append(parts, fmt.Sprintf("%d..%d", r.Low, r.High))
		default:
			parts = append(parts, strconv.Itoa(r.Low))
		}
	}
	return strings.Join(parts, ",")
}

var rangeSyntax = lazy.Regexp(`^(\d{1,9})(?:(\+)|\.\.(\d{1,9}))?$`)

// parseCounts reads one side of a rule. Plain digits are a count each.
func parseCounts(side string) (_ Counts, ok bool) {
	parts := strings.Split(side, "")
	if strings.ContainsAny(side, ",.+") {
		parts = strings.Split(side, ",")
	}
	var ranges []Range
	for _, part := range parts {
		match := rangeSyntax().FindStringSubmatch(part)
		if match == nil {
			return Counts{}, false
		}
		low, _ := strconv.Atoi(match[1]) // nine digits fit
		high, _ := strconv.Atoi(cmp.Or(match[3], match[1]))
		if match[2] != "" {
			high = Open
		}
		if high < low {
			return Counts{}, false
		}
		ranges = append(ranges, Range{low, high})
	}
	return CountsIn(ranges...), true
}
