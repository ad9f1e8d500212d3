package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gol-neo4j/internal/engine/memory"
	"gol-neo4j/internal/grade"
	"gol-neo4j/internal/grade/handin"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/query/cyphertext"
	"gol-neo4j/internal/rules"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
)

// modelFlags are those that set another homework than the tick, for check and for the lab.
type modelFlags struct {
	against, start string
	data           []string
	vary           bool
}

func newModelFlags(command *cobra.Command) *modelFlags {
	m, flags := &modelFlags{}, command.Flags()
	flags.StringVar(&m.against, "against", "", "grade against the model answer in this `file`, in place of the rule")
	flags.StringVar(&m.start, "start", "", "`what` a statement finds with --against: board (the default), cells or empty")
	flags.Var(listValue{&m.data}, "data", "test on the graph that this Cypher `file` builds, or on this pattern too; it may be repeated")
	flags.BoolVar(&m.vary, "vary", true, "also test on parts of the --data, so that typed-in answers fail")
	complete(command, "start", choices(grade.Starts()...))
	return m
}

// homework has no rule and no space yet. A pattern is given the surface and the rule of the request.
func (m *modelFlags) homework(ctx context.Context, flags *pflag.FlagSet, boards setup.Request) (homework grade.Homework, err error) {
	switch {
	case flags.Changed("against"):
		homework.Model, homework.Question, err = handin.ReadModel(m.against)
	case flags.Changed("start"):
		err = life.Invalidf("--start says what a model answer finds; add --against FILE, or leave it out")
	}
	homework.Start, homework.Whole = grade.Start(m.start), !m.vary
	for i := 0; i < len(m.data) && err == nil; i++ {
		err = addData(ctx, &homework, m.data[i], boards)
	}
	switch {
	case err != nil:
	case homework.Data == nil && flags.Changed("vary"):
		err = life.Invalidf("--vary is about the graph of a Cypher script; add --data FILE, or leave it out")
	case homework.Data == nil:
	case homework.Model == nil:
		err = life.Invalidf("--data needs a model answer to say what is right; add --against FILE")
	case homework.Boards != nil || flags.Changed("start"):
		err = life.Invalidf("a script in --data takes the place of the Life boards; leave out --start, and any pattern")
	}
	return homework, err
}

// addData takes a file for a pattern if it reads as one, and else for a script.
func addData(ctx context.Context, homework *grade.Homework, file string, boards setup.Request) error {
	boards.Board, boards.Patterns, boards.Topology = life.DefaultBoard, []string{file}, cmp.Or(boards.Topology, spaces.Plane.String())
	request, noPattern := boards.Open(ctx, setup.Sources{Stdin: strings.NewReader("")}, life.MemoryLimit())
	if noPattern == nil && !handin.IsCypher(file) {
		board, err := request.Build(life.MemoryLimit())
		homework.Boards = append(homework.Boards, board)
		return err
	}
	statements, err := handin.ReadFile(file)
	builds := func(s cyphertext.Statement) bool {
		return s.Tokens().Has("CREATE") || s.Tokens().Has("MERGE") || s.Tokens().Has("INSERT")
	}
	if err == nil && !handin.IsCypher(file) && !slices.ContainsFunc(statements, builds) {
		return fmt.Errorf("--data takes a Cypher script that creates nodes, or a pattern, and this is neither: %w", noPattern)
	}
	homework.Data = append(homework.Data, grade.DataScript{Name: file, Statements: statements})
	return err
}

// homeworkFlags are all of check's that say what is right.
type homeworkFlags struct {
	*modelFlags
	rule, topology, graph string
	graphOptions          graphbuild.Options
	params                bolt.Params
}

func newHomeworkFlags(command *cobra.Command) *homeworkFlags {
	h := &homeworkFlags{modelFlags: newModelFlags(command), params: paramFlag(command)}
	flags := command.Flags()
	flags.StringVar(&h.rule, "rule", "", "the `rule` to grade against (default B3/S23)")
	flags.StringVar(&h.topology, "topology", "", "the test boards' `surface`: plane (the default), torus, klein, cross or sphere")
	flags.StringVar(&h.graph, "graph", "", "grade on a `graph`: a file, or karate, penrose:4 and others")
	addReadingFlags(flags, &h.graphOptions)
	complete(command, "rule", choices(rules.Names()...))
	complete(command, "topology", choices(spaces.SurfaceNames()...))
	complete(command, "orientation", choices(graphbuild.Orientations()...))
	complete(command, "graph", completeGraphs)
	return h
}

// gradersOwn are the parameters that describe each test board.
var gradersOwn = []string{"board", "width", "height", "birth", "survival", "generations"}

func (a *app) readHomework(ctx context.Context, h *homeworkFlags, flags *pflag.FlagSet) (grade.Homework, error) {
	homework, err := h.homework(ctx, flags, setup.Request{Rule: h.rule, Topology: h.topology})
	if err != nil {
		return homework, err
	}
	homework.Params = h.params
	switch {
	case homework.Data != nil && (h.rule+h.topology+h.graph != "" || h.graphOptions != graphbuild.Options{}):
		return homework, life.Invalidf("a script in --data takes the place of the Life boards; leave out --rule, --topology and --graph")
	case homework.Data != nil:
		return homework, nil
	case homework.Boards != nil && h.graph != "":
		return homework, life.Invalidf("a pattern in --data needs a grid; leave out --graph")
	}
	for _, name := range slices.Sorted(maps.Keys(h.params)) {
		if slices.Contains(gradersOwn, name) {
			a.console.note(fmt.Sprintf("--param %s is not used, since the grader sets $%[1]s for each test board", name))
		}
	}
	var named *spaces.Grid
	if homework.Rule, named, err = spaces.ParseRuleAndGrid(h.rule); err != nil {
		return homework, err
	}
	if homework.Space, err = a.testSpace(ctx, h, named); err != nil {
		return homework, err
	}
	return homework, homework.Check()
}

func (a *app) testSpace(ctx context.Context, h *homeworkFlags, named *spaces.Grid) (grade.TestSpace, error) {
	switch {
	case h.graph != "" && (h.topology != "" || named != nil), h.topology != "" && named != nil:
		return nil, life.Invalidf("--graph, --topology and a grid after the rule each give the test boards; keep one")
	case h.graph != "":
		const sameGraphForAll = 1
		request := setup.Request{GraphName: h.graph, Reading: h.graphOptions, Rule: h.rule, RandomSeed: sameGraphForAll}
		source, err := request.OpenGraph(ctx, a.sources(), life.MemoryLimit())
		if err != nil {
			return nil, err
		}
		a.console.notes(source.Notes)
		rule, _, err := spaces.ParseRuleAndGrid(h.rule)
		if err != nil {
			return nil, err
		}
		graph, err := source.Graph.Under(rule)
		return grade.OnGraph(graph), err
	case h.graphOptions != graphbuild.Options{}:
		return nil, setup.ErrNeedsGraph
	case named != nil:
		return grade.OnGrid(*named), nil
	case strings.EqualFold(h.topology, spaces.Endless{}.String()):
		return nil, life.Unsupportedf("an endless board is stored as a part of a plane, so grade on a plane; leave out --topology")
	}
	surface, err := spaces.ParseSurface(cmp.Or(h.topology, spaces.Plane.String()))
	return grade.OnGrid(spaces.NewGrid(surface, life.Size{Width: 1, Height: 1})), err
}

// grader is for a command that has connected.
func (a *app) grader() *grade.Grader {
	return &grade.Grader{Client: a.store.Client, Reference: memory.NewStepper}
}
