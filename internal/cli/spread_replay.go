package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spread"
)

// replay gives the arguments of the commands that make the median run a stored board.
func (w *spreadRun) replay(report *spread.Report) [][]string {
	given := w.setup.typed("random-seed")
	// No flag sets seeds among cells that have recovered, so a statement does.
	keepsRecovered := w.chosen != nil && spread.Recovered(w.question.Board) > 0
	switch request := w.setup.request; {
	case w.chosen != nil && !keepsRecovered:
		given = w.withSeeds(w.chosen)
	case request.AliveName == "-": // which cannot be read again
		given = w.withSeeds(slices.Collect(w.question.Board.Cells.Live()))
	}
	if at := slices.Index(given, "--immune-file"); at >= 0 && w.setup.request.ImmuneName == "-" {
		given[at], given[at+1] = "--immune", w.keyList(w.question.Board.Traits().ImmuneCells())
	}
	if w.takesUsualRule() && !slices.Contains(given, "--rule") {
		given = append(given, "--rule", spread.UsualRule)
	}
	var seedOfRun []string
	if w.question.IsRandom() || w.hasRandomGraph() {
		seedOfRun = []string{"--random-seed", fmt.Sprint(report.RandomSeed + uint64(report.MedianRun))}
	}
	// Each question gets a name of its own, so that no board is in the way.
	name := "run-" + life.DigestBytes(fmt.Append(nil, w.board, given, seedOfRun, report.RandomSeed))[:6]
	tick := []string{"tick", "-b", name, "-n", fmt.Sprint(report.MedianLength)}
	switch {
	case keepsRecovered && w.isStored():
		return [][]string{slices.Concat([]string{"copy", w.board, name, "-q"}, given, seedOfRun), w.seeding(name), tick}
	case keepsRecovered:
		restart := slices.Concat([]string{"copy", name, name, "-q", "--replace"}, seedOfRun)
		return [][]string{slices.Concat([]string{"new", "-b", name, "-q"}, given), restart, w.seeding(name), tick}
	case w.isStored():
		return [][]string{slices.Concat([]string{"copy", w.board, name, "-q"}, given, seedOfRun), tick}
	case w.hasRandomGraph() && report.MedianRun > 0:
		// The graph was drawn from the first run's seed, and this run has another.
		graph := []string{"new", "-b", name, "-q", "--graph", w.setup.request.GraphName, "--random-seed", fmt.Sprint(report.RandomSeed)}
		if at := slices.IndexFunc(given, func(arg string) bool { return arg == "--nodes" || arg == "--nodes-query" }); at >= 0 {
			graph = append(graph, given[at:at+2]...) // which may add some
		}
		at := slices.Index(given, "--graph")
		restart := slices.Concat([]string{"copy", name, name, "-q", "--replace"}, given[:at], given[at+2:], seedOfRun)
		return [][]string{graph, restart, tick}
	}
	return [][]string{slices.Concat(tick, given, seedOfRun)}
}

func (w *spreadRun) takesUsualRule() bool {
	return !w.isStored() && w.setup.request.Rule == "" && w.question.Board.Rule.String() == spread.UsualRule
}

// seeding is the command that makes the picks the only cases of an outbreak's board.
func (w *spreadRun) seeding(board string) []string {
	var numbers []int
	for _, seed := range w.chosen {
		numbers = append(numbers, life.NumberOf(w.question.Board.Space, seed))
	}
	const statement = "MATCH (c:Cell {board: $board}) WHERE c.state <> 2 SET c.state = toInteger(c.number IN %s)"
	return []string{"query", "--write", "-b", board, fmt.Sprintf(statement, cyphertext.Literal(numbers))}
}

// keyList writes some of a graph's cells as --alive reads them.
func (w *spreadRun) keyList(cells []life.Cell) string {
	var keys []string
	for _, cell := range cells {
		keys = append(keys, spread.KeyText(w.question.Board.Space.Key(cell)))
	}
	var list strings.Builder
	_ = csv.NewWriter(&list).WriteAll([][]string{keys}) // a builder takes any write
	return strings.TrimSuffix(list.String(), "\n")
}

// withSeeds gives the set-up flags, with these seeds in place of any others.
func (w *spreadRun) withSeeds(seeds []life.Cell) []string {
	board := w.question.Board
	given := w.setup.typed(append([]string{"random-seed", "at"}, cellFlags...)...)
	if spaces.OwnGraph(board) != nil {
		if w.setup.request.Patterns != nil && w.setup.request.Rule == "" {
			given = append(given, "--rule", board.Rule.String())
		}
		return append(given, "--alive", w.keyList(seeds))
	}
	var keys []any
	for _, seed := range seeds {
		keys = append(keys, board.Space.Key(seed))
	}
	if setup.OwnEdges(board) == nil { // the grid's size may have come from the cells that are now left out
		given = []string{"--rule", board.Describe().Phrase}
	}
	cells, _ := json.Marshal(keys) // they are numbers
	return append(given, "--cells", string(cells))
}

// connectionFlags repeats those that chose the server.
func (w *spreadRun) connectionFlags() (args []string) {
	for _, name := range []string{"uri", "env-file", "ca-cert"} {
		if w.flags.Changed(name) {
			args = append(args, "--"+name, w.flags.Lookup(name).Value.String())
		}
	}
	if w.startDB {
		args = append(args, "--start-db")
	}
	return args
}
