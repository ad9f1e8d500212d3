package graphfile

import (
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/spaces/graphbuild"
)

// readAPOCTable reads what apoc.export.csv writes: the columns of nodes from _id, and
// then those of relationships from _start. Each row fills in one of the two.
func (r *reader) readAPOCTable() error {
	var header []string
	var start int
	heading := startOf(r.text)
	lines, err := r.tableLines()
	if err != nil {
		return err
	}
	return r.eachRow(lines, heading[strings.IndexAny(heading, separators)], func(next row) error {
		if next.isMarked() {
			return nil
		}
		if header == nil {
			header = next.fields
			if start = slices.Index(header, "_start"); start < 0 {
				return life.Invalidf("this header has no column _start; export the graph again")
			}
			return nil
		}
		var values attributes
		for column, name := range header {
			if text := next.field(column); text != "" && (column < start) == (next.fields[0] != "") {
				values = append(values, attribute{name, text})
			}
		}
		if next.fields[0] != "" {
			return r.node(next.fields[0], values.without("_id", "_labels"))
		}
		return r.edge(values.get("_start"), values.get("_end"), graphbuild.OneWay, values.without("_start", "_end", "_type"))
	})
}
