package life

import (
	"math"
)

// CheckWeight refuses a number that an edge cannot weigh.
func CheckWeight(weight float64) error {
	if weight >= 0 && weight <= math.MaxFloat64 {
		return nil
	}
	return Invalidf("a weight must be a finite number, not below 0, and this one is %v; correct it", weight)
}
