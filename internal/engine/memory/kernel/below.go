package kernel

import "gol-neo4j/internal/life"

func belowPortable(values []uint32, odds uint32) (found uint64) {
	for i := len(values) - 1; i >= 0; i-- {
		found = 2*found + life.OneIf(values[i] < odds)
	}
	return found
}
