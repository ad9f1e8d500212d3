package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gol-neo4j/internal/analysis"
	"gol-neo4j/internal/bench"
	"gol-neo4j/internal/doctor"
	"gol-neo4j/internal/engine/neo4j"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/format/pattern"
	"gol-neo4j/internal/grade"
	"gol-neo4j/internal/history"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/setup"
	"gol-neo4j/internal/sim"
	"gol-neo4j/internal/spaces"
	"gol-neo4j/internal/spaces/graphbuild"
	"gol-neo4j/internal/view/render"
)

// hintedError brings the next steps that only its command can know.
type hintedError struct {
	error
	hints []string
}

func (e *hintedError) Unwrap() error { return e.error }

func withHints(err error, hints ...string) error { return &hintedError{err, hints} }

// notedError says what state things were left in.
type notedError struct {
	error
	note string
}

func (e *notedError) Unwrap() error { return e.error }

// withNote leaves alone an error that is nil, or has no note.
func withNote(err error, note string) error {
	if err == nil || note == "" {
		return err
	}
	return &notedError{err, note}
}

// blamingOwnTick is for a run whose generations a statement of the user's computes.
func blamingOwnTick(err error) error {
	if _, isMismatch := errors.AsType[*sim.MismatchError](err); isMismatch || errors.Is(err, neo4j.ErrOwnTick) {
		return withHints(
			err,
			"your tick passed on the test boards, but not on this one; look for a LIMIT, a fixed bound or a board's name in it",
		)
	}
	return err
}

// hints names the next step for errors whose own text cannot know it.
func (a *app) hints(ctx context.Context, err error) []string {
	if hinted, ok := errors.AsType[*hintedError](err); ok {
		return hinted.hints
	}
	var hints []string
	if errors.Is(err, bolt.ErrOutcomeUnknown) {
		hints = append(hints, "the change was stored whole or not at all; once the server is back, 'gol-neo4j list' shows which")
	}
	if a.privateDied && errors.Is(err, bolt.ErrUnreachable) {
		hints = append(hints, "start the private Neo4j again with 'gol-neo4j db start'")
	} else if a.connection != nil {
		hints = append(hints, serverHints(a.connection, err)...)
	}
	return slices.Concat(hints, inputHints(err), a.boardHints(ctx, err))
}

func inputHints(err error) []string {
	if _, asks := errors.AsType[*graphbuild.Questions](err); asks {
		return []string{"nothing was changed; add the flag of one choice for each question"}
	}
	if errors.Is(err, pattern.ErrNeedsRoom) {
		return []string{"choose a larger --size, or --topology endless, which has no edge"}
	}
	for kind, hint := range map[error]string{
		life.ErrNoFit:           "choose a larger --size, or a smaller seed",
		setup.ErrGunDoesNotFit:  "choose a larger --size or --topology endless, or give --cells, --pattern or --random",
		setup.ErrNeedsEdges:     "choose its edges with --size and --topology, as in --size 40x40 --topology torus",
		grade.ErrCrowded:        "grade on an empty database, such as the private one that --start-db starts",
		grade.ErrBlindModel:     "the test boards are of (:Cell)-[:NEIGHBOUR_OF]-(:Cell); for a homework on other data, give that with --data",
		spaces.ErrNoAttribute:   "give the nodes their attributes with --nodes FILE, or --nodes-query",
		graphbuild.ErrNoPattern: "seed it with --alive or --random instead",
		life.ErrNeedsGrid:       "a graph can be exported as graphml, csv, cypher, json or png, and copied under another --rule",
		analysis.ErrChance:      "run 'gol-neo4j spread' with the same flags, which makes many runs and says how far they reach",
		pattern.ErrUnknownName:  "'gol-neo4j patterns' lists the built-in ones",
		pattern.ErrOffItsGrid:   "place it with --at X,Y, or use --topology endless, which has no edge",
		life.ErrTooManyToList:   "tick can still give its population with -q, a part of it with --window, and all of it with --format mc",
		render.ErrTooLarge:      "choose a smaller --scale or board",
		neo4j.ErrNotAdoptable:   "mend any such cells and try again, or make a board with 'gol-neo4j new'",
	} {
		if errors.Is(err, kind) {
			return []string{hint}
		}
	}
	return nil
}

// boardHints offers what keeps the cells first, and says so where a step would not.
func (a *app) boardHints(ctx context.Context, err error) []string {
	_, isMismatch := errors.AsType[*sim.MismatchError](err)
	property, isProperty := errors.AsType[*layout.PropertyError](err)
	name := a.board
	if about, ok := errors.AsType[*life.NamedError](err); ok {
		name = about.Board
	}
	switch {
	case isMismatch:
		return []string{
			"the graph may have been changed by hand: 'gol-neo4j doctor' tells how, and --repair undoes that",
			"to keep your relationships, run 'gol-neo4j rewire keep'; to follow them unchecked, add --no-verify",
		}
	case isProperty:
		value := "..."
		if property.Property == "status" {
			value = "'ready'"
		}
		return []string{fmt.Sprintf("its cells are untouched; correct it in Cypher: MATCH (b:LifeBoard {name: %q}) SET b.%s = %s",
			property.Board, property.Property, value)}
	case errors.Is(err, bench.ErrBoardLeft):
		return []string{fmt.Sprintf("remove it with 'gol-neo4j delete %s'", name)}
	case errors.Is(err, history.ErrUnknown):
		return []string{
			fmt.Sprintf(
				"it was changed by hand or elsewhere about then; 'gol-neo4j history -b %s' lists the generations that are known",
				name,
			),
		}
	case errors.Is(err, life.ErrNeedsBounds):
		return []string{"give a new board a --size; " + boundedCopy(name)}
	case errors.Is(err, life.ErrEdge):
		return []string{"choose its edges with --size and --topology; " + boundedCopy(name)}
	case errors.Is(err, life.ErrOutgrown):
		return []string{"it stopped at a whole generation; export it, and go on with --engine memory or in Golly"}
	case errors.Is(err, life.ErrNoBoard):
		return []string{a.existingBoards(ctx), fmt.Sprintf("'gol-neo4j new -b %s' makes it", name)}
	case errors.Is(err, life.ErrBoardReplaced):
		return []string{"'gol-neo4j list' shows the boards there are now"}
	case errors.Is(err, neo4j.ErrHalfReplaced):
		return []string{fmt.Sprintf("nothing is lost: any command on it, such as 'gol-neo4j show -b %s', completes the replacement", name)}
	case errors.Is(err, neo4j.ErrHalfBuilt):
		return []string{fmt.Sprintf("'gol-neo4j new -b %s' builds it afresh, and 'gol-neo4j delete %[1]s' removes it", name)}
	case errors.Is(err, layout.ErrDamaged):
		return []string{"correct it in Cypher, or see what 'gol-neo4j doctor' would do about it"}
	case errors.Is(err, neo4j.ErrFormatVersion):
		return []string{"use the release of gol-neo4j that made it, or another board with -b"}
	case errors.Is(err, neo4j.ErrStrangers):
		return []string{
			fmt.Sprintf(
				"they were left as they are; choose another name with -b, or look at them with MATCH (c:Cell {board: %q}) RETURN c",
				name,
			),
		}
	case errors.Is(err, neo4j.ErrReshaped):
		return []string{
			"to keep the past, undo that change, tick once, and make it again",
			fmt.Sprintf("to start anew from the board as it is, run 'gol-neo4j copy %s %.62s-2 --rule RULE'", name, name),
		}
	case errors.Is(err, neo4j.ErrOrphans):
		return []string{"choose another name with -b", doctor.OrphanAdvice(name)}
	case errors.Is(err, neo4j.ErrNoRoom):
		return []string{
			fmt.Sprintf("to make room, save it with 'gol-neo4j export -b %s FILE' and run 'gol-neo4j delete %[1]s'", name),
			"if this instance has no such limit, give the new board another name",
		}
	}
	return nil
}

func boundedCopy(name string) string {
	return fmt.Sprintf("for a stored one, use copy --size, as in 'gol-neo4j copy %s %.56s-bounded --size 200x200'", name, name)
}

func (a *app) existingBoards(ctx context.Context) string {
	var names []string
	if a.store != nil {
		var err error
		if names, err = a.store.Names(ctx); err != nil {
			return "'gol-neo4j list' shows the boards there are"
		}
	}
	if len(names) == 0 {
		return "there are no boards yet"
	}
	return "the boards are: " + strings.Join(names, ", ")
}
