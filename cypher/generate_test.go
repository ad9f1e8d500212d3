package cypher_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/lifetest"
)

var update = flag.Bool("update", false, "write the folder generated")

// onDirectedGraphs are the statements that can meet one. In each, the node that is acted on is named cell.
var onDirectedGraphs = []cypher.Statement{
	cypher.Tick, cypher.TickSparse, cypher.TickDense,
	cypher.TickGenerations, cypher.TickWireWorld, cypher.TickStatesSparse, cypher.TickStatesDense,
	cypher.TickThreshold, cypher.TickCapacity, cypher.TickMajority, cypher.TickOutbreak, cypher.TickOutbreakStates,
	cypher.LineageTick, cypher.LineageInfect, cypher.GraphCut,
}

var (
	towardsCell  = regexp.MustCompile(`(-\[\w*:NEIGHBOUR_OF\]-)\(cell\b`)
	awayFromCell = regexp.MustCompile(`\(cell\)(-\[\w*:NEIGHBOUR_OF\]-)\(`)
	undirected   = regexp.MustCompile(`[^<]-\[\w*:NEIGHBOUR_OF\]-[^>]`)
)

func withArrows(code string) string {
	return awayFromCell.ReplaceAllString(towardsCell.ReplaceAllString(code, "$1>(cell"), "(cell)<$1(")
}

// onGridsOnly are the other ticks.
var onGridsOnly = []cypher.Statement{
	cypher.TickLarger,
	cypher.TickHensel,
	cypher.TickHenselSparse,
	cypher.TickHenselDense,
	cypher.TickTable,
}

const liveCells = `MATCH (cell:Cell {board: $board, alive: true})
USING INDEX SEEK cell:Cell(board, alive)
RETURN collect(cell.coordinate) AS live`

// eachGeneration runs some statements in turn for each of $generations, and returns the cells that are then alive.
// That spares several round trips for each.
func eachGeneration(codes []string) string {
	forOne := strings.NewReplacer("$from", "leaving", "$generations", "1", "\n", "\n    ")
	var all strings.Builder
	all.WriteString("UNWIND range($from, $from + $generations - 1) AS leaving\nCALL (leaving) {\n")
	for _, code := range codes {
		if strings.Contains(code, "$from") {
			code = strings.ReplaceAll(code, "CALL ()", "CALL (leaving)")
		}
		all.WriteString("  CALL (leaving) {\n    " + forOne.Replace(code) + "\n  }\n")
	}
	return all.String() + "  " + strings.ReplaceAll(liveCells, "\n", "\n  ") + "\n}\nRETURN leaving + 1 AS generation, live"
}

func variant(of cypher.Statement, how, code string) string {
	return fmt.Sprintf("// Code generated from %s, %s. DO NOT EDIT.\n%s\n", of, how, code)
}

func TestTheGeneratedStatementsAreFresh(t *testing.T) {
	weighted := strings.Replace(cypher.CellsBuild.Code(), "[:NEIGHBOUR_OF]", "[:NEIGHBOUR_OF {weight: $weights[i]}]", 1)
	if weighted == cypher.CellsBuild.Code() {
		t.Errorf("%s has no relationship to weigh", cypher.CellsBuild)
	}
	wanted := map[string]string{string(cypher.CellsBuildWeighted): variant(cypher.CellsBuild, "with $weights", weighted)}
	for _, plain := range onDirectedGraphs {
		code := withArrows(plain.Code())
		if code == plain.Code() || undirected.MatchString(code) {
			t.Errorf("%s has a relationship that does not touch (cell), or none at all", plain)
		}
		wanted[string(plain.Directed())] = variant(plain, "with arrows", code)
	}
	for _, plain := range slices.Concat(onDirectedGraphs, onGridsOnly) {
		if !strings.HasPrefix(string(plain), "tick") {
			continue
		}
		before, after := cypher.Statement(""), cypher.LineageTick
		if plain == cypher.TickOutbreak || plain == cypher.TickOutbreakStates {
			before, after = cypher.LineageInfect, cypher.LineageOutbreak
		}
		parts := slices.DeleteFunc([]cypher.Statement{before, plain, after}, func(part cypher.Statement) bool { return part == "" })
		codes, directed := make([]string, len(parts)), make([]string, len(parts))
		for i, part := range parts {
			codes[i], directed[i] = part.Code(), withArrows(part.Code())
		}
		wanted[string(plain.Recorded())] = variant(plain, "with its family tree", eachGeneration(codes))
		if slices.Contains(onDirectedGraphs, plain) {
			wanted[string(plain.Directed().Recorded())] = variant(plain, "with arrows and its family tree", eachGeneration(directed))
		}
	}
	for name, want := range wanted {
		path := filepath.Join("generated", name)
		if *update {
			lifetest.Must(t, os.WriteFile(path, []byte(want), 0o600))
		}
		if got, _ := os.ReadFile(path); strings.ReplaceAll(string(got), "\r\n", "\n") != want {
			t.Errorf("%s is stale; run go generate ./cypher", path)
		}
	}
	if files, _ := filepath.Glob("generated/*"); len(files) != len(wanted) {
		t.Errorf("%d files are generated, and the folder has %d", len(wanted), len(files))
	}
}
