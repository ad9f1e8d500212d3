package pattern

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/textfile"
)

// position is one [x, y] of a list of cells.
type position [2]int32

// UnmarshalJSON insists on two numbers, where the default would pad or cut.
func (p *position) UnmarshalJSON(data []byte) error {
	x, y, _ := bytes.Cut(bytes.TrimSuffix(bytes.TrimPrefix(data, []byte("[")), []byte("]")), []byte(","))
	for i, text := range [][]byte{x, y} {
		// Cypher gives coordinates as 3.0.
		number, err := strconv.ParseFloat(string(bytes.TrimSpace(text)), 64)
		if err != nil || number != math.Trunc(number) || math.Abs(number) >= math.MaxInt32 {
			return badPosition(data[:min(len(data), 40)])
		}
		p[i] = int32(number)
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

// parseJSON reads what --json and export print.
func (f *file) parseJSON() error {
	var board struct {
		Width, Height  int
		Rule, Topology string
		Generation     json.Number
		Cells          []position
	}
	f.text = strings.ReplaceAll(f.text, "\u00a0", " ") // as copied from a web page
	if err := json.Unmarshal([]byte(f.text), &board); err != nil {
		return f.jsonFault(err)
	}
	if board.Cells == nil {
		return f.invalid(1, 1, `this JSON has no "cells"; give a board that export or --json wrote`)
	}
	if board.Topology == "" && (board.Width != 0 || board.Height != 0) {
		board.Topology = fmt.Sprintf("P%d,%d", board.Width, board.Height)
	}
	line, column := f.locate(strings.Index(f.text, `"rule"`))
	if err := f.setRule(line, column, board.Rule+":"+board.Topology); err != nil {
		return err
	}
	line, column = f.locate(strings.Index(f.text, `"generation"`))
	if err := f.setGeneration(line, column, cmp.Or(board.Generation.String(), "0")); err != nil {
		return err
	}
	if f.Grid != nil {
		if declared := (life.Size{Width: board.Width, Height: board.Height}); declared != (life.Size{}) && declared != f.Grid.Size {
			line, column = f.locate(strings.Index(f.text, `"topology"`))
			return f.invalid(line, column, "the size is %s but the topology is %s; make them agree", declared, f.Grid)
		}
		f.frame = extent(f.Grid.Size)
		f.origin = new(point{}.minus(f.frame.half()))
	}
	err := f.measure(func(paint brush) error {
		for _, p := range board.Cells {
			paint(point{int64(p[0]), int64(p[1])}, 1)
		}
		return nil
	})
	f.framed = f.live.start.x >= 0 && f.live.start.y >= 0
	return err
}

func (f *file) jsonFault(err error) error {
	offset, problem := 0, err.Error()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = int(syntax.Offset) - 1
	} else if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, problem = int(mistyped.Offset)-1, fmt.Sprintf("%q cannot be a JSON %s", strings.ToLower(mistyped.Field), mistyped.Value)
	} else if bad, ok := errors.AsType[badPosition](err); ok {
		offset = strings.Index(f.text, string(bad))
	}
	line, column := f.locate(offset)
	return f.invalid(line, column, "%s; give a board that export or --json wrote", problem)
}

// locate turns a byte offset into a line and column.
func (f *file) locate(offset int) (line, column int) {
	line, column = 1, 1
	for number, text := range textfile.Lines(f.text[:min(max(0, offset)+1, len(f.text))]) {
		line, column = number, max(1, utf8.RuneCountInString(text))
	}
	return line, column
}
