package spread

import (
	"fmt"
	"math"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/english"
)

// Terms are the words in which an answer speaks of a board.
type Terms struct {
	// Cell and Generation are singular nouns.
	Cell       string `json:"cell"`
	Generation string `json:"generation"`
	// Alive is empty if all that are reached stay so, and need no count of their own.
	Alive string `json:"alive"`
}

// termsOf gives a graph those of networks and epidemics, and a grid those of Life.
func termsOf(board life.Snapshot) Terms {
	switch {
	case spaces.OwnGraph(board) == nil:
		return Terms{"cell", "generation", "alive"}
	case board.Rule.Needs().Chance:
		return Terms{"node", "step", "infectious"}
	case rules.IsMonotone(board.Rule):
		return Terms{"node", "step", ""}
	}
	return Terms{"node", "step", "active"}
}

// CutShort opens an answer of which some runs could still change after so many generations. For any other it is empty.
func (t Terms) CutShort(unfinished, runs int, generations int64) string {
	after := "cut short after " + english.Count(generations, t.Generation) + ": "
	switch {
	case unfinished == 0:
		return ""
	case runs == 1:
		return after
	}
	return fmt.Sprintf("%s of %s %s", english.Thousands(unfinished), english.Count(runs, "run"), after)
}

// KeyText writes a key as a user would type it.
func KeyText(key any) string {
	if position, onGrid := key.([2]int); onGrid {
		return fmt.Sprintf("%d,%d", position[0], position[1])
	}
	text, _ := key.(string)
	return text
}

// Rounded writes a mean with one decimal, or with none if it is whole or large.
func Rounded(mean float64) string {
	if mean >= 100 {
		return english.Thousands(int64(math.Round(mean)))
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", mean), ".0")
}

// Percent writes a share with three digits.
func Percent(share float64) string {
	if share > 0 && share < 0.001 {
		return "under 0.1%"
	}
	return fmt.Sprintf("%.3g%%", 100*share)
}
