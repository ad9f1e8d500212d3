package english

import (
	"errors"
	"math/big"
	"regexp"
	"strings"
)

// Why a text is no whole number.
var (
	ErrNotANumber = errors.New("it is not a whole number; write it like 30, 1,000,000, 1e9 or 2^30")
	ErrTooLarge   = errors.New("it is too large; give a smaller number")
)

var (
	grouped  = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)
	decimal  = regexp.MustCompile(`^\d+(_\d+)*((\.\d+)?e\+?\d{1,3})?$`) // not 1.000, which is a thousand to some
	prefixed = regexp.MustCompile(`^0[box]`)
	power    = regexp.MustCompile(`^(\d{1,20})\^(\d{1,3})$`)
)

// ParseNumber reads a whole number as people write it: 30, 1,000,000, 1_000, 1e9, 2^30
// or 0x10. A leading zero changes nothing, where Go would read 010 as eight.
func ParseNumber[N int | int64 | uint64](text string) (N, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	digits, negative := strings.CutPrefix(text, "-")
	if !negative {
		digits = strings.TrimPrefix(text, "+")
	}
	number, ok := parseUnsigned(digits)
	if !ok {
		return 0, ErrNotANumber
	}
	result := N(number.Uint64())
	if !number.IsUint64() || result < 0 || uint64(result) != number.Uint64() {
		return 0, ErrTooLarge
	}
	if !negative {
		return result, nil
	}
	if -result > 0 {
		return 0, errors.New("it cannot be negative; leave out the minus")
	}
	return -result, nil
}

func parseUnsigned(text string) (*big.Int, bool) {
	if grouped.MatchString(text) {
		text = strings.ReplaceAll(text, ",", "")
	}
	switch {
	case prefixed.MatchString(text):
		return new(big.Int).SetString(text, 0)
	case power.MatchString(text):
		parts := power.FindStringSubmatch(text)
		base, _ := new(big.Int).SetString(parts[1], 10) // both are digits
		exponent, _ := new(big.Int).SetString(parts[2], 10)
		return base.Exp(base, exponent, nil), true
	case decimal.MatchString(text):
		exact, _ := new(big.Rat).SetString(strings.ReplaceAll(text, "_", "")) // the syntax is one that it takes
		return exact.Num(), exact.IsInt()
	}
	return nil, false
}
