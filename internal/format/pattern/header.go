package pattern

import (
	"errors"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/text/lazy"
)

// setRule takes the rule, and any grid, that the file names.
func (f *file) setRule(line, column int, text string) (err error) {
	name, suffix, _ := rules.CutGrid(text)
	f.markedStates = 0
	table, err := f.Tables.Find(name)
	if err != nil && !f.AnyRule {
		return err
	}
	if markingSuffix().MatchString(name) && table == nil {
		match := markingSuffix().FindStringSubmatch(name)
		if base, err := rules.Parse(match[1]); err == nil && base.States() == 2 || f.AnyRule {
			name = match[1]
			f.markedStates = markedStates[strings.ToLower(match[2])]
		}
	}
	if table != nil {
		f.Rule, f.states = table, table.States()
	} else if f.Rule, _, err = spaces.ParseRuleAndGrid(name); err != nil && !f.AnyRule {
		return f.at(line, column, err)
	} else if err == nil {
		f.states = f.Rule.States()
	}
	if _, f.Grid, err = spaces.ParseRuleAndGrid(":" + suffix); err != nil && !f.AnyGrid {
		return f.at(line, column, err)
	}
	// A tube that is given a size keeps its surface.
	if tube, unusable := spaces.ParseGrid(endlessSide().ReplaceAllString(suffix, "${1}2")); err != nil && unusable == nil {
		f.Tube = &tube
	}
	return nil
}

var endlessSide = lazy.Regexp(`(\D)0+\b`)

func (f *file) setGeneration(line, column int, text string) error {
	generation, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil || generation < 0 || generation > life.MaxGeneration {
		return f.invalid(line, column, "generation %.30q is not a number from 0 to 2^53-1; correct or remove it", text)
	}
	f.Generation = generation
	return nil
}

// farthest keeps sums of coordinates from overflowing.
const farthest = 1 << 60

func (f *file) parsePoint(line, column int, x, y string) (point, error) {
	px, errX := strconv.ParseInt(x, 10, 64)
	py, errY := strconv.ParseInt(y, 10, 64)
	if errors.Join(errX, errY) != nil || max(px, py) > farthest || min(px, py) < -farthest {
		return point{}, f.invalid(line, column, "position %.30s,%.30s is not a pair of numbers within 2^60; correct it", x, y)
	}
	return point{px, py}, nil
}

// stateOf reads a numbered state.
func (f *file) stateOf(line, column, state int) (life.State, error) {
	const wall = 6
	most := max(2, f.markedStates, f.states)
	switch {
	case f.markedStates > 0 && state == wall:
		return 0, f.unsupported(line, column, "this LifeHistory pattern has wall cells (state 6), which Life lacks; remove them in Golly")
	case state >= most:
		return 0, f.unsupported(
			line,
			column,
			"a cell has state %d, and the rule has only %d states; name the pattern's own rule",
			state,
			most,
		)
	case f.markedStates > 0:
		return life.State(state % 2), nil
	}
	return life.State(state), nil
}

// Golly adds these to a rule's name for states that only mark cells.
var (
	markingSuffix = lazy.Regexp(`(?i)^(.+?)(history|super|investigator)[\s\p{Zs}]*$`)
	markedStates  = map[string]int{"history": 7, "super": 26}
)
