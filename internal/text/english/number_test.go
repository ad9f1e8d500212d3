package english_test

import (
	"errors"
	"testing"

	"gol-neo4j/internal/text/english"
)

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int64{
		"0": 0, "010": 10, "09": 9, "1e9": 1e9, "2.5E3": 2500, "1e+06": 1e6, "2^30": 1 << 30, "1,000,000": 1e6,
		"0x10": 16, "0b11": 3, "0o17": 15, "1_000": 1000, " +7 ": 7, "-1": -1, "9223372036854775807": 1<<63 - 1,
	} {
		if got, err := english.ParseNumber[int64](text); err != nil || got != want {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for want, texts := range map[error][]string{
		english.ErrNotANumber: {"", "ten", "1.5", "1,5", "1.000", "1,00,000", "0,100", "1e-3", "2^", "1__0", "--1", "0x", "1e99999999"},
		english.ErrTooLarge:   {"2^63", "2^64", "1e999"},
	} {
		for _, text := range texts {
			if got, err := english.ParseNumber[int64](text); !errors.Is(err, want) {
				t.Errorf("%q: got %d, %v; want %v", text, got, err, want)
			}
		}
	}
	if got, err := english.ParseNumber[uint64]("-1"); err == nil {
		t.Errorf("an unsigned -1 is %d", got)
	}
}
