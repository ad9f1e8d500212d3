package grade

import (
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

// strictness says which orders matter.
type strictness struct {
	anyListOrder bool
	// orderedColumns must have their values in the model's order.
	orderedColumns []int
}

func (s strictness) text(value any) string { return cyphertext.Literal(s.sorted(value)) }

// sorted puts in order the lists whose order does not matter. A list within one, such as [x, y], keeps its own.
func (s strictness) sorted(value any) any {
	if !s.anyListOrder {
		return value
	}
	switch value := value.(type) {
	case []any:
		items := make([]cyphertext.Code, len(value))
		for i, item := range value {
			if _, isList := item.([]any); !isList {
				item = s.sorted(item)
			}
			items[i] = cyphertext.Code(cyphertext.Literal(item))
		}
		slices.Sort(items)
		return items
	case map[string]any:
		entries := map[string]any{}
		for key, item := range value {
			entries[key] = s.sorted(item)
		}
		return entries
	case bolt.Node:
		return bolt.Node{Labels: value.Labels, Props: s.sorted(value.Props).(map[string]any)}
	case bolt.Relationship:
		return bolt.Relationship{Type: value.Type, Props: s.sorted(value.Props).(map[string]any)}
	}
	return value
}

// lines part their values with tabs, which no literal has.
func (s strictness) lines(rows [][]any) []string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		values := make([]string, len(row))
		for column, value := range row {
			values[column] = s.text(value)
		}
		lines[i] = strings.Join(values, "\t")
	}
	return lines
}

// inOrderOf has its columns in the order of some names, if those are its own.
func (o outcome) inOrderOf(names []string) outcome {
	if !slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(slices.Values(o.columns))) {
		return o
	}
	rows := make([][]any, len(o.rows))
	for i, row := range o.rows {
		for _, name := range names {
			rows[i] = append(rows[i], row[slices.Index(o.columns, name)])
		}
	}
	o.columns, o.rows = names, rows
	return o
}

// compare is nil if the outcomes are the same. If the model returns nothing, what else is returned does not matter.
func (s strictness) compare(want, got outcome) *difference {
	if want.changed || got.changed {
		if d := differenceOf("graph", want.graph(s), got.graph(s)); d != nil {
			d.summary = "it leaves another graph than the model does: " + d.counts("part")
			return d
		}
	}
	if want.columns == nil {
		return nil
	}
	got = got.inOrderOf(want.columns)
	d := s.compareRows(want, got)
	if d == nil {
		return nil
	}
	if d.headers = [2][]string{want.columns, got.columns}; got.results > 1 {
		d.summary += fmt.Sprintf("; of its %d results, only the last counts", got.results)
	}
	return d
}

func (s strictness) compareRows(want, got outcome) *difference {
	wantRows, gotRows := s.lines(want.rows), s.lines(got.rows)
	if len(want.columns) != len(got.columns) {
		summary := fmt.Sprintf("it returns %s, and the model %d", english.Count(len(got.columns), "column"), len(want.columns))
		return &difference{summary: summary, of: "columns", missing: wantRows, extra: gotRows}
	}
	if d := differenceOf("rows", wantRows, gotRows); d != nil {
		d.summary = "it returns other rows than the model does: " + d.counts("row")
		if differenceOf("rows", wantRows, slices.Compact(slices.Sorted(slices.Values(gotRows)))) == nil {
			d.summary += ", as it repeats some that the model gives once"
		}
		return d
	}
	for _, column := range s.orderedColumns {
		for i := range want.rows {
			if s.text(want.rows[i][column]) != s.text(got.rows[i][column]) {
				const summary = "it returns the right rows in another order"
				return &difference{summary: summary, of: "order", missing: wantRows[i:], extra: gotRows[i:]}
			}
		}
	}
	return nil
}
