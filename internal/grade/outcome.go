package grade

import (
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
	results int
	columns []string
	rows    [][]any
	// graph gives a line for each node and each relationship.
	graph func(strictness) []string
	// changed is set if that is not the graph that it found.
	changed bool
}

// rowsOf is an outcome with no graph yet.
func rowsOf(e *effect, name string) outcome {
	o := outcome{results: e.results, columns: e.columns}
	for _, row := range e.rows {
		o.rows = append(o.rows, normalised(row, name).([]any))
	}
	return o
}

func outcomeOf(e *effect, board life.Snapshot, name string) outcome {
	o := rowsOf(e, name)
	o.changed = !reflect.DeepEqual(e.before, e.after)
	var graph []string
	o.graph = func(strictness) []string { return graph }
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
		graph = append(graph, literal(bolt.Node{Labels: n.labels, Props: n.properties}))
		for _, r := range n.relationships {
			from, arrow, to := short(id), "->", short(r.end)
			if r.kind == "NEIGHBOUR_OF" && !board.Describe().Directed {
				from, arrow, to = min(from, to), "-", max(from, to)
			}
			graph = append(graph, from+"-"+literal(bolt.Relationship{Type: r.kind, Props: r.properties})+arrow+to)
		}
	}
	return o
}

// checkComparable refuses a model's outcome that is not all there.
func (o outcome) checkComparable() error {
	isStandIn := func(line string) bool { return strings.Contains(line, unreadable) }
	switch {
	case len(o.rows) > mostRows:
		return refuse("it returns over %s rows", english.Thousands(mostRows))
	case slices.ContainsFunc(append(strictness{}.lines(o.rows), o.graph(strictness{})...), isStandIn):
		return refuse("it gives a value that the driver cannot decode, such as a vector, and so cannot compare; turn it into a list")
	}
	return nil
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
