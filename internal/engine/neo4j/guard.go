package neo4j

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"maps"
	"slices"
	"strings"
	"time"

	"gol-neo4j/cypher"
	"gol-neo4j/internal/engine/neo4j/layout"
	"gol-neo4j/internal/life"
	"gol-neo4j/internal/server/bolt"
	"gol-neo4j/internal/text/english"
)

// ErrHarmsBoards marks a statement that was rolled back, or never run. It is also a [life.ErrInvalid].
var ErrHarmsBoards = errors.New("the statement names no board, and would harm some")

// A boardPrint changes with any of a board's cells, in whatever order they are read.
type boardPrint struct {
	cells int
	sum   uint64
}

func (t transaction) printBoards(ctx context.Context, seed maphash.Seed) (map[string]boardPrint, error) {
	prints := map[string]boardPrint{}
	err := t.Stream(ctx, cypher.BoardsCells, nil, func(row bolt.Row) {
		name := fmt.Sprint(row[0])
		prints[name] = boardPrint{prints[name].cells + 1, prints[name].sum + maphash.String(seed, fmt.Sprint(row[1]))}
	})
	return prints, err
}

// WriteGuarded runs a user's statement, and commits it unless it has deleted a board's cells or changed those of several boards.
func (s *Store) WriteGuarded(ctx context.Context, text string, values bolt.Params, sink bolt.Sink) (summary bolt.Summary, err error) {
	err = s.Client.Once(ctx, func(tx *bolt.Tx) error {
		t, seed := transaction{tx}, maphash.MakeSeed()
		t.Slack = time.Duration(layout.Limit().Cells) * layout.SlackPerCell
		if _, err := t.Lock(ctx, "every board", cypher.BoardsLock, nil); err != nil {
			return err
		}
		before, err := t.printBoards(ctx, seed)
		if err != nil {
			return err
		}
		if summary, err = t.Try(ctx, text, values, sink); err != nil {
			return err
		}
		after, err := t.printBoards(ctx, seed)
		if err = cmp.Or(err, harmBetween(before, after)); err != nil {
			return err
		}
		return t.Commit(ctx)
	})
	if err != nil {
		summary.Changes = nil
	}
	return summary, err
}

func harmBetween(before, after map[string]boardPrint) error {
	var emptied, changed []string
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if after[name].cells < before[name].cells {
			emptied = append(emptied, name)
		} else if after[name] != before[name] {
			changed = append(changed, name)
		}
	}
	const harms = "it names no board, and would %s %s, so it was rolled back"
	switch {
	case emptied != nil:
		return life.Refusef(ErrHarmsBoards, harms, "delete cells of", boardsNamed(emptied))
	case len(changed) > 1:
		return life.Refusef(ErrHarmsBoards, harms, "change the cells of", boardsNamed(changed))
	}
	return nil
}

func boardsNamed(names []string) string {
	return fmt.Sprintf("%s (%.200s)", english.Count(len(names), "board"), strings.Join(names, ", "))
}
