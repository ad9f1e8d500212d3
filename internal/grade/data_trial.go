package grade

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gol-neo4j/internal/query/cyphertext"
)

// A DataTrial is one run of an answer on one of a teacher's graphs, or on a part of one.
type DataTrial struct {
	on         *dataCase
	got        attempt
	difference *difference
}

// kind says in what way it is wrong. It is empty if it is right.
func (t *DataTrial) kind() string {
	switch {
	case t.got.failure != "":
		return "failure"
	case t.difference != nil:
		return t.difference.of
	}
	return ""
}

// Wrong reports whether the answer did anything but what the model does.
func (t *DataTrial) Wrong() bool { return t.kind() != "" }

// Summary says in one sentence how the trial went.
func (t *DataTrial) Summary() string {
	if t.difference != nil {
		return t.difference.summary
	}
	return cmp.Or(failsAsItRuns(t.got.failure), "it does what the model does")
}

// Result shows how the answer differs, or else its first rows.
func (t *DataTrial) Result() string {
	if t.difference != nil {
		return t.difference.String()
	}
	if t.got.columns == nil {
		return ""
	}
	return (&difference{of: "columns", extra: strictness{}.lines(t.got.rows), headers: [2][]string{nil, t.got.columns}}).String()
}

// Picture has the graph as a statement to paste into an empty database.
func (t *DataTrial) Picture() string {
	return fmt.Sprintf("on this graph:\n%s\n\n%s", t.on.create(), cmp.Or(t.Result(), t.Summary()+"\n"))
}

// namingKeys are those by which people tell nodes apart.
var namingKeys = []string{"name", "title", "id"}

// MarshalJSON gives the graph as a statement, and as captions to draw.
func (t *DataTrial) MarshalJSON() ([]byte, error) {
	nodes, relationships := []any{}, []any{}
	for _, n := range t.on.nodes {
		var name any
		for _, key := range slices.Concat(namingKeys, slices.Sorted(maps.Keys(n.Props))) {
			if name == nil {
				name = n.Props[key]
			}
		}
		caption, isText := name.(string)
		if !isText && name != nil {
			caption = cyphertext.Literal(name)
		}
		nodes = append(nodes, map[string]any{"labels": append([]string{}, n.Labels...), "caption": caption})
	}
	for _, l := range t.on.links {
		relationships = append(relationships, map[string]any{"start": l.from, "end": l.to, "type": l.Type})
	}
	fields := map[string]any{
		"create": t.on.create(), "nodes": nodes, "relationships": relationships, "picture": strings.TrimSuffix(t.Picture(), "\n"),
	}
	cmp.Or(t.difference, &difference{}).addTo(fields)
	return json.Marshal(fields)
}
