package grade

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

// An outcome is an effect in a form that another transaction's can be compared with: it has
// no element ids, and $board in place of the board's name.
type outcome struct {
	columns int
	rows    [][]any
	// graph has a line for each node and each relationship.
	graph []string
	// changed is set if that is not the graph that it found.
	changed bool
}

func outcomeOf(e *effect, board life.Snapshot, name string) outcome {
	o := outcome{columns: e.columns, changed: !reflect.DeepEqual(e.before, e.after)}
	for _, row := range e.rows {
		o.rows = append(o.rows, normalised(row, name).([]any))
	}
	literal := func(value any) string { return cyphertext.Literal(normalised(value, name)) }
	short := func(id any) string {
		n, known := e.after[id]
		switch {
		case !known:
			return "(another node)"
		case n.properties["key"] != nil:
			return "(" + literal(n.properties["key"]) + ")"
		case n.properties["coordinate"] != nil:
			return "(" + literal(n.properties["coordinate"]) + ")"
		}
		return literal(bolt.Node{Labels: n.labels, Props: n.properties})
	}
	for id, n := range e.after {
		if slices.Contains(e.decoy, id) {
			continue
		}
		o.graph = append(o.graph, literal(bolt.Node{Labels: n.labels, Props: n.properties}))
		for _, r := range n.relationships {
			from, arrow, to := short(id), "->", short(r.end)
			if r.kind == "NEIGHBOUR_OF" && !board.Describe().Directed {
				from, arrow, to = min(from, to), "-", max(from, to)
			}
			o.graph = append(o.graph, from+"-"+literal(bolt.Relationship{Type: r.kind, Props: r.properties})+arrow+to)
		}
	}
	return o
}

// holdsUnreadable reports whether the driver gave a stand-in for a value, which says nothing of what that is.
func (o outcome) holdsUnreadable() bool {
	return slices.ContainsFunc(append(strictness{}.lines(o.rows), o.graph...), func(line string) bool {
		return strings.Contains(line, unreadable)
	})
}

// unreadable is also what a server puts in the map that it sends for a type that is newer than the driver.
const unreadable = "reason: 'UNKNOWN_TYPE'"

// normalised makes values alike that Cypher takes for equal, or that differ only by rounding.
func normalised(value any, board string) any {
	switch value := value.(type) {
	case string:
		if value == board {
			return cyphertext.Code("$board")
		}
		return withUsualNames(value, board)
	case float64:
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 12, 64), 64) // it reads what it wrote
		if rounded == math.Trunc(rounded) && math.Abs(rounded) < 1e12 {
			return int64(rounded)
		}
		return rounded
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = normalised(item, board)
		}
		return items
	case map[string]any:
		entries := map[string]any{}
		for key, item := range value {
			entries[key] = normalised(item, board)
		}
		return entries
	case bolt.Node:
		return bolt.Node{Labels: usualLabels(value.Labels), Props: normalised(value.Props, board).(map[string]any)}
	case bolt.Relationship:
		return bolt.Relationship{Type: value.Type, Props: normalised(value.Props, board).(map[string]any)}
	case *bolt.InvalidValue:
		return cyphertext.Code("{" + unreadable + "}")
	case bolt.Path:
		return cyphertext.Code(withUsualNames(cyphertext.Literal(value), board))
	}
	return value
}

func withUsualNames(text, board string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, board, "$board"), unindexedLabel, cellLabel)
}

// strictness says which orders matter.
type strictness struct {
	anyListOrder bool
	// orderedColumns must have their values in the model's order.
	orderedColumns []int
}

func (s strictness) text(value any) string {
	list, isList := value.([]any)
	if !isList {
		return cyphertext.Literal(value)
	}
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = cyphertext.Literal(item) // a list within it, such as [x, y], keeps its order
	}
	if s.anyListOrder {
		slices.Sort(items)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (s strictness) lines(rows [][]any) []string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		values := make([]string, len(row))
		for column, value := range row {
			values[column] = s.text(value)
		}
		lines[i] = strings.Join(values, "  ")
	}
	return lines
}

// compare is nil if the outcomes are the same.
func (s strictness) compare(want, got outcome) *difference {
	wantRows, gotRows := s.lines(want.rows), s.lines(got.rows)
	if d := differenceOf("graph", want.graph, got.graph); d != nil {
		d.summary = "it leaves another graph than the model does: " + d.counts("part")
		return d
	}
	if want.columns != got.columns {
		summary := fmt.Sprintf("it returns %s, and the model %d", english.Count(got.columns, "column"), want.columns)
		return &difference{summary: summary, of: "rows", missing: wantRows, extra: gotRows}
	}
	if d := differenceOf("rows", wantRows, gotRows); d != nil {
		d.summary = "it returns other rows than the model does: " + d.counts("row")
		return d
	}
	for _, column := range s.orderedColumns {
		for i := range want.rows {
			if s.text(want.rows[i][column]) != s.text(got.rows[i][column]) {
				const summary = "it returns the right rows in another order; check its ORDER BY"
				return &difference{summary: summary, of: "order", missing: wantRows[i:], extra: gotRows[i:]}
			}
		}
	}
	return nil
}
