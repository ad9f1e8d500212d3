package spaces

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// CompareKeys puts keys of digits first, the shorter before the longer, and the rest in byte order.
func CompareKeys(a, b string) int {
	return cmp.Or(cmp.Compare(digitsIn(a), digitsIn(b)), strings.Compare(a, b))
}

// digitsIn is the length of a key that has only digits. For any other it is more than all of those.
func digitsIn(key string) int {
	for i := range len(key) {
		if key[i] < '0' || key[i] > '9' {
			return math.MaxInt
		}
	}
	return len(key)
}

// orderOf lists the places of keys, sorted by their group and then in byte order.
func orderOf(keys []string, group func(string) int) []int32 {
	// Most comparisons are settled by the first eight bytes, with no need to fetch the keys.
	type entry struct {
		group int
		start uint64
		place int32
	}
	entries := make([]entry, len(keys))
	for i, key := range keys {
		var start [8]byte
		copy(start[:], key)
		entries[i] = entry{group(key), binary.BigEndian.Uint64(start[:]), int32(i)}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		switch {
		case a.group != b.group:
			return cmp.Compare(a.group, b.group)
		case a.start != b.start:
			return cmp.Compare(a.start, b.start)
		}
		return strings.Compare(keys[a.place], keys[b.place])
	})
	order := make([]int32, len(keys))
	for i, e := range entries {
		order[i] = e.place
	}
	return order
}

func inOrder[T any](items []T, order []int32) []T {
	if items == nil {
		return nil
	}
	sorted := make([]T, len(items))
	for number, old := range order {
		sorted[number] = items[old]
	}
	return sorted
}

// placesIn says where in an order each item stands.
func placesIn(order []int32) []int32 {
	places := make([]int32, len(order))
	for place, item := range order {
		places[item] = int32(place)
	}
	return places
}

func byNormalForm(keys []string) map[string]string {
	spellings := map[string]string{}
	for _, key := range keys {
		if !norm.NFC.IsNormalString(key) {
			spellings[norm.NFC.String(key)] = key
		}
	}
	return spellings
}

// Origin is what a graph remembers of the query that it was copied from. Any other graph has the zero value.
type Origin struct {
	// CopiedAt is when, as in RFC 3339.
	CopiedAt string
	// IntegerKeys is set if it gave integers. TextKeys, in byte order, are then the keys that only look like those.
	IntegerKeys bool
	TextKeys    []string
}

// Typed gives a key the type that it had in the query.
func (o Origin) Typed(key string) any {
	number, err := strconv.ParseInt(key, 10, 64)
	if _, isText := slices.BinarySearch(o.TextKeys, key); err != nil || isText || !o.IntegerKeys {
		return key
	}
	return number
}
