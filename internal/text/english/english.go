// Package english writes numbers as they stand in a sentence, and reads them as people type them.
// Start at [Count] and [ParseNumber].
package english

import "strconv"

// Thousands writes a count with commas, as in 1,600.
func Thousands[N int | int64](n N) string {
	if n < 0 {
		return strconv.FormatInt(int64(n), 10)
	}
	digits := strconv.FormatInt(int64(n), 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Count writes a count with its noun, as in "1 cell" and "1,600 cells".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Thousands(n) + " " + noun
}
