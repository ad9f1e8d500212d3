package rules_test

import (
	"errors"
	"strings"
	"testing"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
)

func TestSpreadingRulesHaveOneSpelling(t *testing.T) {
	for text, want := range map[string]string{
		"Majority": "majority", "threshold:30%": "threshold:0.3", "THRESHOLD: 2/6": "threshold:1/3", "threshold:0": "threshold:0",
		"si:.5": "si:0.5", "si:1e-3": "si:0.001", "sis:10%,1/5": "sis:0.1,0.2", "sir:0.1,100%": "sir:0.1", "sir:0.1, 0": "sir:0.1,0",
		"seir:1,0.50,010/30": "seir:1,0.5,1/3", "si:0.3333333333333333": "si:0.3333333333333333",
		"si:1W": "si:w", "sir:10%w,1": "sir:0.1w", "seir:2w,0.5,0.2": "seir:2w,0.5,0.2",
	} {
		for _, spelling := range []string{text, want} {
			if rule, err := rules.Parse(spelling); err != nil || rule.String() != want {
				t.Errorf("%q gives %v, %v; want %s", spelling, rule, err, want)
			}
		}
	}
	for text, want := range map[string]string{
		"si:1.5": "not from 0 to 1", "si:-0.1": "not from 0 to 1", "threshold:30": "not from 0 to 1", "si:1/0": "not from 0 to 1",
		"sir:101%": "not from 0 to 1", "sis:0.1": "as in sis:0.1,0.2", "sir": "as in sir:0.1,0.2", "majority:1": "no number",
		"sir:0.1,w": "not a number", "si:-1w": "not from 0", "si:nan": "not a number", "seir:0.1,,0.2": "not a number", "threshold:0.3333333333": "nine decimals",
	} {
		if _, err := rules.Parse(text); !errors.Is(err, life.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

// These were worked out in Python. Stored boards depend on them.
func TestDrawsNeverChange(t *testing.T) {
	for words, want := range map[[4]int]uint32{
		{0, 0, 0, 0}: 1182860304, {1, 0, 0, 1}: 1638380381, {1, 0, 1, 0}: 7565931, {1, 1, 0, 1}: 1159843972,
		{42, 1000, 33, 33}: 576267062, {8e8, 8e8, 8e8, 8e8}: 1962000134, {8e8 + 2, 8e8 + 1, 0, 1}: 1638380381,
	} {
		if got := rules.NewDice(uint64(words[0]), int64(words[1])).Draw(words[2], words[3]); got != want {
			t.Errorf("%v gives %d, want %d", words, got, want)
		}
	}
}
