package kernel

import (
	"slices"

	"gol-neo4j/internal/life"
)

func belowPortable(values []uint32, odds uint32) (found uint64) {
	for _, value := range slices.Backward(values) {
		found = 2*found + life.OneIf(value < odds)
	}
	return found
}
