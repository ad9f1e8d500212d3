package rules

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
)

// Pack gives all of a table as one short text: its JSON, deflated, in base64.
func (t *Table) Pack() string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed) // the level is valid, and a buffer takes any write
	_ = json.NewEncoder(w).Encode(t)
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// UnpackTable undoes that. Anyone can edit a stored one, so it checks that every walk ends in a state.
func UnpackTable(packed string) (*Table, error) {
	const longest = 1 << 24
	var t Table
	text := flate.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	if err := json.NewDecoder(io.LimitReader(text, longest)).Decode(&t); err != nil || !t.isSound() {
		return nil, errors.New("the stored table cannot be read")
	}
	return &t, nil
}

func (t *Table) isSound() bool {
	if !IsTableName(t.Name) || t.StateCount < 2 || t.StateCount > life.MaxStates || t.Colours != nil && len(t.Colours) != t.StateCount {
		return false
	}
	if len(t.Levels) != len(t.Order) || !slices.Contains(t.Order, Centre) || len(t.Steps()) != len(t.Order)-1 {
		return false
	}
	targets := t.StateCount
	for _, level := range slices.Backward(t.Levels) {
		if len(level) == 0 || slices.Min(level) < 0 || int(slices.Max(level)) >= targets {
			return false
		}
		targets = len(level) / t.StateCount
	}
	return targets == 1
}
