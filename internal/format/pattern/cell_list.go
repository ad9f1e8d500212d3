package pattern

import (
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
)

// position is one [x, y] of a list of cells.
type position [2]int64

// UnmarshalJSON insists on two numbers, where the default would pad or cut.
func (p *position) UnmarshalJSON(data []byte) error { return p.parse(string(data)) }

func (p *position) parse(pair string) error {
	x, y, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(pair, "["), "]"), ",")
	for i, text := range [...]string{x, y} {
		text = strings.TrimSpace(text)
		number, err := strconv.ParseInt(text, 10, 57)
		if err != nil { // Cypher gives coordinates as 3.0
			var fraction float64
			if fraction, err = strconv.ParseFloat(text, 64); fraction != math.Trunc(fraction) || math.Abs(fraction) > 2*life.Farthest {
				err = strconv.ErrRange
			}
			number = int64(fraction)
		}
		if err != nil {
			return badPosition(strings.Clone(pair[:min(len(pair), 40)])) // a copy lets pair stay on the stack
		}
		p[i] = number
	}
	return nil
}

type badPosition string

func (b badPosition) Error() string { return string(b) + " is not a pair of whole numbers" }

// ParseCells reads a list such as [[1,2],[3,4]].
func ParseCells(text string) ([]life.Cell, error) {
	var positions []position
	err := json.Unmarshal([]byte(text), &positions)
	if _, isType := errors.AsType[*json.UnmarshalTypeError](err); isType || err == nil && positions == nil {
		err = errors.New("it is not a list")
	}
	if err != nil {
		return nil, life.Invalidf(`the cells cannot be read: %v; write them like "[[1,2],[3,4]]"`, err)
	}
	cells := make([]life.Cell, len(positions))
	for i, p := range positions {
		cells[i] = life.Cell{X: int(p[0]), Y: int(p[1])}
	}
	return cells, nil
}
