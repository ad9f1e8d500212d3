package layout

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

// A rule table is stored twice: as the graph that the tick walks, and packed in the property ruleTable, from
// which the cross-check works and doctor mends the graph.

// mostStoredBranches are built in one transaction, and written in one statement of a script.
const mostStoredBranches = 100_000

// CheckTable refuses one that is too large to be stored.
func CheckTable(rule life.Rule) error {
	if table := rules.TableOf(rule); table != nil && table.Branches() > mostStoredBranches {
		const large = "the decision graph of rule %s has %s branches, over the limit of %s in Neo4j; use the in-memory engine"
		return life.Invalidf(large, table, english.Thousands(table.Branches()), english.Thousands(mostStoredBranches))
	}
	return nil
}

// A ruleNode is one as it is stored. Its branches are the numbers of others.
type ruleNode struct {
	properties params
	branches   []int64
}

// ruleNodes are numbered level by level, and end in one for each state.
func ruleNodes(table *rules.Table) (nodes []ruleNode) {
	add := func(properties params, branches []int64) {
		properties["number"] = int64(len(nodes))
		nodes = append(nodes, ruleNode{properties, branches})
	}
	for level, branches := range table.Levels {
		firstBelow := int64(len(nodes) + len(branches)/table.StateCount)
		for own := range slices.Chunk(branches, table.StateCount) {
			numbers := make([]int64, len(own))
			for state, branch := range own {
				numbers[state] = firstBelow + int64(branch)
			}
			add(params{"asks": table.Order[level]}, numbers)
		}
	}
	for state := range table.StateCount {
		add(params{"becomes": int64(state)}, []int64{})
	}
	nodes[0].properties["order"] = table.Order
	return nodes
}

// tableParams are those of [cypher.TableBuild], or nil under any other rule.
func (l Layout) tableParams() params {
	table := rules.TableOf(l.board.Rule)
	if table == nil {
		return nil
	}
	var nodes []any
	for _, node := range ruleNodes(table) {
		nodes = append(nodes, []any{node.properties, node.branches})
	}
	return params{"board": l.board.Board, "nodes": nodes}
}

// WriteTable gives the board's node the graph of its rule, if that is a table, in place of any that it has had.
func (l Layout) WriteTable(ctx context.Context, tx *bolt.Tx) error {
	err := tx.Exec(ctx, cypher.TableForget, params{"board": l.board.Board})
	if values := l.tableParams(); err == nil && values != nil {
		tx.Slack += mostStoredBranches * SlackPerCell
		return tx.Exec(ctx, cypher.TableBuild, values)
	}
	return err
}

// isTableWrong compares the stored graph with the table.
func (l Layout) isTableWrong(ctx context.Context, tx *bolt.Tx) (wrong bool, err error) {
	table := rules.TableOf(l.board.Rule)
	if table == nil {
		return false, nil
	}
	unseen := map[any]ruleNode{}
	for _, node := range ruleNodes(table) {
		unseen[node.properties["number"]] = node
	}
	err = tx.Stream(ctx, cypher.TableRead, params{"board": l.board.Board}, func(row bolt.Row) {
		number, _ := row[0].(int64)
		want, found := unseen[number]
		delete(unseen, number)
		wrong = wrong || !found || Literal(row[1]) != Literal(want.properties["becomes"]) ||
			fmt.Sprint(row[2]) != fmt.Sprint(want.properties["order"]) || row[3] != (number == 0) || !want.hasBranches(row[4].([]any))
	})
	return wrong || len(unseen) > 0, err
}

func (n ruleNode) hasBranches(stored []any) bool {
	found := slices.Repeat([]int64{-1}, len(stored))
	for _, branch := range stored {
		if state, ok := branch.([]any)[0].(int64); ok && state >= 0 && state < int64(len(found)) {
			found[state], _ = branch.([]any)[1].(int64)
		}
	}
	return slices.Equal(found, n.branches)
}

// lastTable spares each transaction of a run the unpacking.
var lastTable atomic.Pointer[unpackedTable]

type unpackedTable struct {
	packed string
	table  *rules.Table
}

// table is nil unless the board's rule is one.
func (b BoardNode) table() (*rules.Table, error) {
	packed, last := b.Text("ruleTable"), lastTable.Load()
	if packed == "" {
		return nil, nil
	}
	if last == nil || last.packed != packed {
		table, err := rules.UnpackTable(packed)
		if err != nil {
			return nil, err
		}
		last = &unpackedTable{packed, table}
		lastTable.Store(last)
	}
	if last.table.Name != b.Text("rule") { // which was changed by hand
		return nil, nil
	}
	return last.table, nil
}
