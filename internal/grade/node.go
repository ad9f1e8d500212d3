package grade

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/server/bolt"
)

// node is all that a statement could change about one.
type node struct {
	labels     []string
	properties map[string]any
	// relationships are those that start here, in the order of their ids, if they were listed.
	relationships []relationship
	// counts sum them up in any case.
	counts [3]any
}

type relationship struct {
	id, kind   string
	end        any
	properties map[string]any
}

// read gives the sandbox's nodes that are left, and some more, by their element ids.
func (s *sandbox) read(ctx context.Context, more []any) (map[any]node, error) {
	nodes := map[any]node{}
	err := s.tx.Stream(
		ctx,
		cypher.CheckRead,
		bolt.Params{"ids": append(s.ids(), more...), "listed": s.listsRelationships},
		func(row bolt.Row) {
			n := node{properties: row[2].(map[string]any), counts: [3]any(row[4].([]any))}
			for _, label := range row[1].([]any) {
				n.labels = append(n.labels, label.(string))
			}
			for _, value := range row[3].([]any) {
				r := value.([]any)
				n.relationships = append(n.relationships, relationship{r[0].(string), r[1].(string), r[2], r[3].(map[string]any)})
			}
			slices.Sort(n.labels)
			slices.SortFunc(n.relationships, func(a, b relationship) int { return strings.Compare(a.id, b.id) })
			nodes[row[0]] = n
		},
	)
	return nodes, err
}

// update sets some properties, and reports whether any had another value.
func (n node) update(properties map[string]any) (changed bool) {
	for key, value := range properties {
		changed = changed || !reflect.DeepEqual(n.properties[key], value)
		n.properties[key] = value
	}
	return changed
}

// harmTo says what was done to a node, apart from changes to some properties.
func (e *effect) harmTo(id any, what string, free ...string) string {
	was := e.before[id]
	now, exists := e.after[id]
	only := ", where a tick changes only " + e.judged
	sameRelationship := func(a, b relationship) bool {
		return a.id == b.id && maps.EqualFunc(a.properties, b.properties, reflect.DeepEqual)
	}
	switch {
	case !exists:
		return "it deletes " + what + only
	case !slices.Equal(now.labels, was.labels):
		return "it changes the labels of " + what + only
	case now.counts != was.counts, !slices.EqualFunc(now.relationships, was.relationships, sameRelationship):
		return "it changes the relationships of " + what + only
	}
	var changed []string
	for _, properties := range []map[string]any{now.properties, was.properties} {
		for key := range properties {
			if !slices.Contains(free, key) && !reflect.DeepEqual(now.properties[key], was.properties[key]) {
				changed = append(changed, key)
			}
		}
	}
	if changed == nil {
		return ""
	}
	key := slices.Min(changed)
	if _, had := was.properties[key]; !had {
		return fmt.Sprintf("it leaves the property %.40s on %s; REMOVE it once it has served", key, what)
	}
	return fmt.Sprintf("it changes the %s of %s%s", key, what, only)
}
