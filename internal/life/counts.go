package life

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"iter"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Open is the upper end of a range of counts that has none.
const Open = math.MaxInt32

// A Range is the neighbour counts from Low to High, both included.
type Range struct{ Low, High int }

// Counts is a set of neighbour counts. Equal sets compare equal with ==.
type Counts struct {
	packed string // the ends of its ranges, in order, four bytes each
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
	var packed []byte
	for _, r := range merged {
		packed = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(packed, uint32(r.Low)), uint32(r.High))
	}
	return Counts{string(packed)}
}

// CountsOf is the set of single counts.
func CountsOf(counts ...int) Counts {
	ranges := make([]Range, len(counts))
	for i, n := range counts {
		ranges[i] = Range{n, n}
	}
	return CountsIn(ranges...)
}

// Ranges yields the set as rising ranges that do not touch.
func (c Counts) Ranges() iter.Seq[Range] {
	return func(yield func(Range) bool) {
		for rest := c.packed; rest != ""; rest = rest[8:] {
			if !yield(Range{int(binary.BigEndian.Uint32([]byte(rest[:4]))), int(binary.BigEndian.Uint32([]byte(rest[4:8])))}) {
				return
			}
		}
	}
}

// Has reports whether n is in the set.
func (c Counts) Has(n int) bool {
	for r := range c.Ranges() {
		if r.Low <= n && n <= r.High {
			return true
		}
	}
	return false
}

// List gives the counts up to most, in rising order. It is never nil.
func (c Counts) List(most int) []int {
	counts := []int{}
	for r := range c.Ranges() {
		for n := r.Low; n <= min(r.High, most); n++ {
			counts = append(counts, n)
		}
	}
	return counts
}

// highest is the largest number that it takes to write the set, or -1.
func (c Counts) highest() int {
	highest := -1
	for r := range c.Ranges() {
		if highest = r.High; r.High == Open {
			highest = r.Low
		}
	}
	return highest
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
	for r := range c.Ranges() {
		switch {
		case r.High == Open:
			parts = append(parts, fmt.Sprintf("%d+", r.Low))
		case r.Low < r.High || len(c.packed) == 8: // alone, 10 would be read as 1 and 0
			parts = append(parts, fmt.Sprintf("%d..%d", r.Low, r.High))
		default:
			parts = append(parts, strconv.Itoa(r.Low))
		}
	}
	return strings.Join(parts, ",")
}

var rangeSyntax = regexp.MustCompile(`^(\d{1,9})(?:(\+)|\.\.(\d{1,9}))?$`)

// parseCounts reads one side of a rule. Plain digits are a count each.
func parseCounts(side string) (_ Counts, ok bool) {
	parts := strings.Split(side, "")
	if strings.ContainsAny(side, ",.+") {
		parts = strings.Split(side, ",")
	}
	var ranges []Range
	for _, part := range parts {
		match := rangeSyntax.FindStringSubmatch(part)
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
