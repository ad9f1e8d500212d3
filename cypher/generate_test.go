package cypher_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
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
		code := awayFromCell.ReplaceAllString(towardsCell.ReplaceAllString(plain.Code(), "$1>(cell"), "(cell)<$1(")
		if code == plain.Code() || undirected.MatchString(code) {
			t.Errorf("%s has a relationship that does not touch (cell), or none at all", plain)
		}
		wanted[string(plain.Directed())] = variant(plain, "with arrows", code)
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
