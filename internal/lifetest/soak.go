package lifetest

import "testing"

// NeedSoak skips an exhaustive or large test unless the build tag soak is set.
func NeedSoak(tb testing.TB) {
	tb.Helper()
	if !soaking {
		tb.Skip("is long; run it with -tags soak")
	}
}

// Rounds is how often to repeat something: usually, or with the build tag soak.
func Rounds(usual, soak int) int {
	if soaking {
		return soak
	}
	return usual
}
