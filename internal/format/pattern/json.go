package pattern

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/text/lazy"
	"gol-neo4j/internal/text/textfile"
)

// jsonBoard is a board as package render writes it, but for its lists of cells.
type jsonBoard struct {
	width, height  int
	rule, topology string
	generation     json.Number
	hasCells       bool
}

var statesKey = lazy.Regexp(`"states"\s*:`)

func (f *file) parseJSON() error {
	f.text = strings.ReplaceAll(f.text, "\u00a0", " ") // as copied from a web page
	list := "cells"
	if statesKey().MatchString(f.text) {
		list = "states"
	}
	var board jsonBoard
	if err := f.measure(func(paint brush) error { return f.decodeJSON(&board, list, paint) }); err != nil {
		return err
	}
	if !board.hasCells {
		return f.invalid(1, 1, `this JSON has no "cells"; give a board as this program writes it in JSON`)
	}
	f.ownCoordinates = true
	f.Endless = isEndlessTopology(board.topology)
	declared := life.Size{Width: board.width, Height: board.height}
	if f.Endless {
		board.topology = ""
	} else if board.topology == "" && declared != (life.Size{}) {
		board.topology = fmt.Sprintf("P%d,%d", board.width, board.height)
	}
	line, column := f.locate(strings.Index(f.text, `"rule"`))
	if err := f.setRule(line, column, board.rule+":"+board.topology); err != nil {
		return err
	}
	line, column = f.locate(strings.Index(f.text, `"generation"`))
	if err := f.setGeneration(line, column, cmp.Or(board.generation.String(), "0")); err != nil {
		return err
	}
	if f.Grid != nil {
		if declared != (life.Size{}) && declared != f.Grid.Size && !f.AnyGrid {
			line, column = f.locate(strings.Index(f.text, `"topology"`))
			return f.invalid(line, column, "the size is %s but the topology is %s; make them agree", declared, f.Grid)
		}
		f.frame = extent(f.Grid.Size)
		f.origin = new(point{}.minus(f.frame.half()))
	}
	f.framed = !f.Endless && f.live.start.x >= 0 && f.live.start.y >= 0
	return nil
}

// decodeJSON paints the list of that name a cell at a time, since all of it would take
// several times the file's size.
func (f *file) decodeJSON(board *jsonBoard, list string, paint brush) error {
	fields := map[string]any{
		"width": &board.width, "height": &board.height, "rule": &board.rule, "topology": &board.topology, "generation": &board.generation,
		"randomseed": &f.RandomSeed,
	}
	decoder := &jsonDecoder{Decoder: json.NewDecoder(strings.NewReader(f.text))}
	var key string
	_, err := decoder.Token() // the opening brace
	for err == nil && decoder.More() {
		var token json.Token
		if token, err = decoder.Token(); err != nil {
			break
		}
		key = strings.ToLower(token.(string))
		switch {
		case key == list:
			board.hasCells = true
			err = decodeCells(decoder, list == "states", paint)
		case key == "cells":
			err = decodeCells(decoder, false, func(point, int64, life.State, uint64) {})
		case fields[key] != nil:
			err = decoder.Decode(fields[key])
		default:
			err = decoder.Decode(new(json.RawMessage))
		}
	}
	if err == nil {
		_, err = decoder.Token() // the closing brace
	}
	if err == nil && strings.TrimSpace(f.text[decoder.InputOffset():]) != "" {
		decoder.start = decoder.InputOffset()
		err = errors.New("there is more after the board")
	}
	return f.jsonFault(err, key, int(decoder.start))
}

// jsonDecoder remembers where its last read began, which is where a fault is shown.
type jsonDecoder struct {
	*json.Decoder
	start int64
}

func (d *jsonDecoder) Token() (json.Token, error) {
	d.start = d.InputOffset()
	return d.Decoder.Token()
}

func (d *jsonDecoder) Decode(value any) error {
	d.start = d.InputOffset()
	return d.Decoder.Decode(value)
}

// decodeCells reads a list of [x, y] or, with states, of [x, y, state].
func decodeCells(decoder *jsonDecoder, withStates bool, paint brush) error {
	if token, err := decoder.Token(); err != nil || token != json.Delim('[') {
		return cmp.Or(err, errors.New("the cells are not a list"))
	}
	cell := jsonCell{hasState: withStates, state: 1}
	for decoder.More() {
		if err := decoder.Decode(&cell); err != nil {
			return err
		}
		paint(point{cell.position[0], cell.position[1]}, 1, cell.state, noGaps)
	}
	_, err := decoder.Token() // the closing bracket
	return err
}

type jsonCell struct {
	position position
	hasState bool
	state    life.State
}

func (c *jsonCell) UnmarshalJSON(data []byte) error {
	if comma := bytes.LastIndexByte(data, ','); c.hasState && comma > 0 {
		state, err := strconv.ParseUint(string(bytes.Trim(data[comma+1:], " \t\n]")), 10, 8)
		if err != nil || state == 0 {
			return errors.New("a state is a whole number from 1 to 255")
		}
		c.state = life.State(state)
		data = data[:comma]
	}
	return c.position.UnmarshalJSON(data)
}

// jsonFault explains an error in the value of a key. It passes nil through.
func (f *file) jsonFault(err error, key string, offset int) error {
	if err == nil {
		return nil
	}
	problem := err.Error()
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		problem = fmt.Sprintf("%q cannot be a JSON %s", key, mistyped.Value)
	} else if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		problem = "the file ends too soon"
	}
	line, column := f.locate(len(f.text) - len(strings.TrimLeft(f.text[offset:], " \t\n,:")))
	return f.invalid(line, column, "%s; give a board as this program writes it in JSON", problem)
}

// locate turns a byte offset into a line and column.
func (f *file) locate(offset int) (line, column int) {
	line, column = 1, 1
	for number, text := range textfile.Lines(f.text[:min(max(0, offset)+1, len(f.text))]) {
		line = number
		column = max(1, utf8.RuneCountInString(text))
	}
	return line, column
}
