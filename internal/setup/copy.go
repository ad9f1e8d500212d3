package setup

import (
	"context"
	"fmt"

	"gol-neo4j/internal/life"
	"gol-neo4j/internal/sim"
)

// Original is a board to copy.
type Original struct {
	Boards life.Catalog
	Name   string
	// Generation is nil for the present, and Reference replays any other.
	Generation *int64
	Reference  life.Reference
}

// Copy makes the requested board from another. If the request changes nothing, it
// has the same generation, seed and past; otherwise it is as [Request.Restart] makes it.
// The notes say what a user should know of the copy.
func (r Request) Copy(ctx context.Context, from Original, replace bool, limit life.Limit) (board life.Snapshot, notes []string, err error) {
	boards := from.Boards
	runner := sim.Runner{Engine: from.Boards.Open(from.Name), Reference: from.Reference}
	if r.Size+r.Rule+r.Topology == "" && !r.RandomSeedGiven && !r.GivesCells() && !r.describesNodes() {
		switch {
		case from.Name == r.Board:
			err = life.Invalidf("board %q would be copied onto itself; choose another name for the copy", from.Name)
		case from.Generation != nil:
			board, err = runner.Fork(ctx, boards, *from.Generation, r.Board, replace)
		default:
			board, err = boards.Copy(ctx, from.Name, r.Board, replace)
		}
		return board, nil, err
	}
	original, err := runner.At(ctx, from.Generation)
	if err != nil {
		return life.Snapshot{}, nil, err
	}
	if board, err = r.Restart(original, limit); err != nil {
		return life.Snapshot{}, nil, err
	}
	notes = r.Notes(board)
	if r.UsesChance(board) && !r.RandomSeedGiven {
		notes = append(notes, RepeatNote(r.RandomSeed, board))
	}
	if OwnEdges(original) != nil && OwnEdges(board) == nil {
		notes = append(
			notes,
			fmt.Sprintf(
				"board %q is rewired, and a new size or surface drops that wiring; a copy under another rule alone keeps it",
				from.Name,
			),
		)
	}
	return board, notes, boards.Create(ctx, board, replace)
}
